name: Room Height
description: Table 11. Deep rooms tend to be tall.
icon: icons/svg/up.svg
formula: 1d100
measure: ft
next: room-exits
rows:
  - { range: 1-50, text: Ceiling at 10 ft }
  - { range: 51-70, text: Ceiling at 20 ft }
  - { range: 71-85, text: Ceiling at 30 ft }
  - { range: 86-95, text: Ceiling at 40 ft }
  - { range: 96-100, text: Ceiling at 50 ft }
