name: Target Location
description: "Where an adventure’s target is. Any other square is a d66."
icon: icons/svg/direction.svg
formula: 1d6
rows:
  - { range: 1-2, text: In a dungeon on the starting square, means: { where: start } }
  - { range: 3-4, text: In a known dungeon elsewhere, means: { where: known } }
  - { range: 5-6, text: In a dungeon that only a guide can find, means: { where: unknown }, next: guides pause }
