name: Dungeon Feature
description: "Treasure comes with one other feature."
icon: icons/svg/statue.svg
formula: 1d6
rows:
  - { text: A staircase down, means: { kind: stairs } }
  - { text: An obstacle, means: { kind: obstacle }, next: obstacles pause }
  - { text: A sign or clue, means: { kind: clue }, next: clues pause }
  - { text: Furniture or a structure, means: { kind: furniture }, next: furniture pause }
  - { text: A trap, means: { kind: trap }, next: trap-attribute pause }
  - { text: Treasure, means: { kind: treasure }, next: treasure pause, again: 1 }
