name: Unusual Room Size
description: Table 12. The floor area of a room that is not a rectangle, at most 9,000 sq ft.
icon: icons/svg/ruins.svg
formula: 1d100
measure: sq ft
next: unusual-shape
rows:
  - { range: 1-10, text: 500 sq ft of floor }
  - { range: 11-30, text: "1,000 sq ft of floor" }
  - { range: 31-40, text: "1,500 sq ft of floor" }
  - { range: 41-60, text: "2,000 sq ft of floor" }
  - { range: 61-70, text: "2,500 sq ft of floor" }
  - { range: 71-90, text: "3,000 sq ft of floor" }
  - { range: 91-100, text: "3,000 sq ft, plus another roll on this table", again: 1, limit: 2 }
