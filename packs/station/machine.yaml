name: Machine
description: One of the machines on a work floor.
icon: icons/svg/upgrade.svg
rows:
  - { text: "Forklift: There is charge enough for one short drive.", means: { symbol: forklift, width: 2, depth: 1, cover: half } }
  - { text: "Press: It still cycles if anyone leans on the pedal.", means: { symbol: press, width: 2, depth: 2, cover: full, blocks: sight } }
  - { text: "Pallet stack: Wrapped goods, piled above head height.", means: { symbol: pallets, width: 2, depth: 2, cover: full, blocks: sight } }
