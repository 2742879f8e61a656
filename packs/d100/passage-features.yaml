name: Passage Features
description: Table 3. What comes next along a passage. Leave 10 ft between features.
icon: icons/svg/eye.svg
formula: 1d100
measure: ft
rows:
  - { range: 1-10, text: Runs on for 10 ft, next: passage-features pause }
  - { range: 11-20, text: Runs on for 20 ft, next: passage-features pause }
  - { range: 21-30, text: Runs on for 30 ft, next: passage-features pause }
  - { range: 31-40, text: Runs on for 50 ft, next: passage-features pause }
  - { range: 41-50, text: Another passage branches off, means: { move: junction }, next: side-passage }
  - { range: 51-60, text: The passage bends, means: { move: turn }, next: turn }
  - { range: 61-65, text: The floor changes level, means: { move: elevation }, next: elevation-change }
  - { range: 66-70, text: A recess, means: { move: alcove }, next: alcove }
  - { range: 71-80, text: A way out, means: { move: door }, next: door }
  - { range: 81-95, text: An archway opens on a room, means: { move: room }, next: room-width pause }
  - { range: 96-100, text: The passage ends in blank wall, means: { move: end } }
