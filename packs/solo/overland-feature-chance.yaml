name: Overland Feature?
description: "Rolled on first entering a square."
icon: icons/svg/mountain.svg
formula: 1d6
rows:
  - { range: 1, text: There is a feature, means: { happens: true }, next: overland-feature pause }
  - { range: 2-6, text: Open country, means: { happens: false } }
