name: Unusual Room Shape
description: Table 13. Where the source leaves the choice to the referee, the room is a cave.
icon: icons/svg/cave.svg
formula: 1d100
next: room-height
rows:
  - { range: 1-30, text: A circle, means: { shape: circle } }
  - { range: 31-50, text: A triangle, means: { shape: triangle } }
  - { range: 51-60, text: A trapezoid, means: { shape: trapezoid } }
  - { range: 61-70, text: An oval, means: { shape: oval } }
  - { range: 71-80, text: A hexagon, means: { shape: hexagon } }
  - { range: 81-90, text: An octagon, means: { shape: octagon } }
  - { range: 91-100, text: A natural cave, means: { shape: cave } }
