name: Secret Door Chance
description: >-
  For the end wall of a dead end, and each far wall of a 10 ft cell.
icon: icons/svg/door-secret-outline.svg
formula: 1d8
rows:
  - { range: 1, text: "A secret door", means: { secret: true }, next: passage pause }
  - { range: 2-8, text: "Solid wall", means: { secret: false } }
