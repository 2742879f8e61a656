name: Door
description: Table 8. Each door rolls for what lies beyond it.
icon: icons/svg/door-closed-outline.svg
formula: 1d100
rows:
  - { range: 1-30, text: A door to the left, means: { doors: [left] }, next: [beyond-door pause, passage-features pause] }
  - { range: 31-60, text: A door to the right, means: { doors: [right] }, next: [beyond-door pause, passage-features pause] }
  - { range: 61-80, text: The passage finishes at a door, means: { doors: [ahead] }, next: beyond-door pause }
  - { range: 81-90, text: Two doors face each other, means: { doors: [left, right] }, next: [beyond-door pause, passage-features pause] }
  - { range: 91-95, text: A trapdoor or chute underfoot, means: { way: down }, next: [beyond-door pause, passage-features pause] }
  - { range: 96-100, text: A trapdoor or chute overhead, means: { way: up }, next: [beyond-door pause, passage-features pause] }
