name: Room Width
description: Table 9. Every room starts here. Width runs along the wall by which it is entered.
icon: icons/svg/castle.svg
formula: 1d100
measure: ft
rows:
  - { range: 1-45, text: 30–40 ft wide, next: room-depth -20 }
  - { range: 46-65, text: 45–55 ft wide, next: room-depth -10 }
  - { range: 66-80, text: 60–70 ft wide, next: room-depth }
  - { range: 81-90, text: 75–85 ft wide, next: room-depth +10 }
  - { range: 91-95, text: 90–100 ft wide, next: room-depth +20 }
  - { range: 96-100, text: Not a rectangle, means: { unusual: true }, next: unusual-size }
