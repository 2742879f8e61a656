name: Dungeon Names
description: "What the locals call a dungeon."
icon: icons/svg/hanging-sign.svg
original: true
rows:
  - The Hollow Stair
  - Gallowdeep
  - The King’s Mistake
  - The Halls of Unn
  - The Ninth Cellar
  - Wormgate
  - The Sunken Assize
  - The House Under the Hill
  - Candlewaste
  - The Locksmith’s Folly
  - The Weeping Vaults
  - Nether Harrow
  - The Long Oubliette
  - The Unfinished Palace
  - Knucklebone Deep
  - The Quiet Floors
