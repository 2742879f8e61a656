name: Trap Attribute
description: "What a trap tests, in a saving roll at the dungeon’s level."
icon: icons/svg/trap.svg
formula: 1d6
rows:
  - { range: 1-2, text: Dexterity, means: { attribute: DEX }, next: traps-dex pause }
  - { range: 3-4, text: Constitution, means: { attribute: CON }, next: traps-con pause }
  - { range: 5-6, text: Luck, means: { attribute: LK }, next: traps-lk pause }
