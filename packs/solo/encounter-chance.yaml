name: Dungeon Encounter?
description: "Rolled on first entering a square."
icon: icons/svg/sword.svg
formula: 1d6
rows:
  - { range: 1-2, text: Something is here, means: { happens: true }, next: dungeon-encounter pause }
  - { range: 3-6, text: Nobody, means: { happens: false } }
