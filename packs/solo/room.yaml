name: Room Exits
description: "The ways on from a square, as the party faces on entering. The edge of the grid is a wall."
icon: icons/svg/door-exit.svg
formula: 2d6
rows:
  - { range: 2, text: A dead end, means: { exits: [] } }
  - { range: 3, text: A crossroads, means: { exits: [left, ahead, right] } }
  - { range: 4, text: Ways left and ahead, means: { exits: [left, ahead] } }
  - { range: 5, text: Ways left and right, means: { exits: [left, right] } }
  - { range: 6, text: A way left, means: { exits: [left] } }
  - { range: 7, text: A way ahead, means: { exits: [ahead] } }
  - { range: 8, text: A way right, means: { exits: [right] } }
  - { range: 9, text: Ways right and left, means: { exits: [right, left] } }
  - { range: 10, text: Ways right and ahead, means: { exits: [right, ahead] } }
  - { range: 11, text: A crossroads, means: { exits: [left, ahead, right] } }
  - { range: 12, text: A dead end, means: { exits: [] } }
