name: Backtracking Encounter?
description: "Rolled on entering a square again."
icon: icons/svg/sword.svg
formula: 1d6
rows:
  - { range: 1, text: Something is here, means: { happens: true }, next: dungeon-encounter pause }
  - { range: 2-6, text: Nobody, means: { happens: false } }
