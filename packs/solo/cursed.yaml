name: Cursed?
description: "Rolled in secret for each magic item."
icon: icons/svg/skull.svg
formula: 1d6
rows:
  - { range: 1-2, text: It is cursed, means: { happens: true }, next: curses pause }
  - { range: 3-6, text: It is sound, means: { happens: false } }
