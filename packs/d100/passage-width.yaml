name: Passage Width
description: Table 1. Every new passage starts here, and runs 10 ft before its first feature.
icon: icons/svg/wall-direction.svg
formula: 1d100
measure: ft
rows:
  - { range: 1-20, text: 5 ft wide, next: passage-height -20 }
  - { range: 21-70, text: 10 ft wide, next: passage-height -10 }
  - { range: 71-85, text: 15 ft wide, next: passage-height }
  - { range: 86-95, text: 20 ft wide, next: passage-height +10 }
  - { range: 96-100, text: 25 ft wide, next: passage-height +20 }
