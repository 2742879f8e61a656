name: Station Names
description: What a station is called on the charts.
icon: icons/svg/hanging-sign.svg
original: true
rows:
  - Halcyon Station
  - Tether Nine
  - Kessler’s Rest
  - Perihelion Depot
  - Cold Harbour Orbital
  - Relay K-77
  - Port Meridian
  - Anchorage Zero
  - Lagrange Terminal
  - The Okonkwo Ring
  - Farside Transfer
  - Platform Tantalus
  - Dry Dock Thirteen
  - New Valparaíso Highport
  - Outpost Vesper
  - Waystation Juniper
  - Apogee Freeport
  - The Sato-Brandt Array
  - Long Haul Junction
  - Terminator Station
