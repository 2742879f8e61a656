name: Lair Names
description: "What travellers call a lair."
icon: icons/svg/cave.svg
original: true
rows:
  - The Gnawing
  - Bonepick Hollow
  - The Warm Cave
  - Scratch Hill
  - The Larder
  - Howler’s Gap
  - The Midden
  - Lost Boot Hole
  - The Red Sett
  - Nobody’s Barn
  - The Throat
  - Shepherd’s Regret
