name: Room Exits
description: Table 14. Left and right are as seen on entering. Each door rolls for what lies beyond it.
icon: icons/svg/door-open-outline.svg
formula: 1d100
next: beyond-door pause
rows:
  - { range: 1-30, text: No other way out, means: { doors: [] }, next: [] }
  - { range: 31-40, text: One door ahead, means: { doors: [ahead] } }
  - { range: 41-50, text: One door to the left, means: { doors: [left] } }
  - { range: 51-60, text: One door to the right, means: { doors: [right] } }
  - { range: 61-63, text: "One door ahead, one to the left", means: { doors: [ahead, left] } }
  - { range: 64-66, text: "One door ahead, one to the right", means: { doors: [ahead, right] } }
  - { range: 67-69, text: "One door to the left, one to the right", means: { doors: [left, right] } }
  - { range: 70-72, text: "One door ahead, one to the left, one to the right", means: { doors: [ahead, left, right] } }
  - { range: 73-74, text: "One door ahead, two to the left", means: { doors: [ahead, left, left] } }
  - { range: 75-76, text: "One door ahead, two to the right", means: { doors: [ahead, right, right] } }
  - { range: 77-78, text: "One door to the left, two ahead", means: { doors: [left, ahead, ahead] } }
  - { range: 79-80, text: "One door to the left, two to the right", means: { doors: [left, right, right] } }
  - { range: 81-82, text: "One door to the right, two ahead", means: { doors: [right, ahead, ahead] } }
  - { range: 83-84, text: "One door to the right, two to the left", means: { doors: [right, left, left] } }
  - { range: 85-86, text: "One door to the left, one to the right, two ahead", means: { doors: [left, right, ahead, ahead] } }
  - { range: 87-88, text: "One door ahead, two to the left, two to the right", means: { doors: [ahead, left, left, right, right] } }
  - { range: 89-93, text: "A second door beside the way in, and another roll", means: { doors: [behind] }, again: 1 }
  - { range: 94-96, text: A trapdoor or chute underfoot, means: { way: down } }
  - { range: 97-99, text: A trapdoor or chute overhead, means: { way: up } }
  - { range: 100, text: "Two more rolls, counting a repeat once", means: { doors: [] }, again: 2, next: [] }
