name: Settlement Names
description: "A settlement, or a city to be explored."
icon: icons/svg/city.svg
original: true
rows:
  - Tollen Cross
  - Little Mercy
  - Ashby Stilts
  - Second Chance
  - Harrowmarket
  - Saint Odo’s Rest
  - Threewells
  - Pennyford
  - Upper Grudge
  - Lantern End
  - Caddow
  - Widow’s Acre
  - Fallowgate
  - Stopgap
  - Old Tarry
  - Marrowick
