name: Room Depth
description: Table 10. Wide rooms tend to be deep.
icon: icons/svg/castle.svg
formula: 1d100
measure: ft
rows:
  - { range: 1-50, text: 30–40 ft deep, next: room-height -20 }
  - { range: 51-70, text: 45–55 ft deep, next: room-height -10 }
  - { range: 71-85, text: 60–70 ft deep, next: room-height }
  - { range: 86-95, text: 75–85 ft deep, next: room-height +10 }
  - { range: 96-100, text: 90–100 ft deep, next: room-height +20 }
