name: Dungeon Feature?
description: "Rolled on first entering a square."
icon: icons/svg/statue.svg
formula: 1d6
rows:
  - { range: 1-4, text: There is a feature, means: { happens: true }, next: dungeon-feature pause }
  - { range: 5-6, text: Nothing more, means: { happens: false } }
