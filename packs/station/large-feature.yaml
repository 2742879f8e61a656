name: Large Feature
description: A thing two or three hexes a side, placed first and near the middle of its room.
icon: icons/svg/obelisk.svg
original: true
rows:
  - { text: "Reactor core: It hums, and its shielding is warm to the touch.", means: { symbol: reactor, width: 3, depth: 3, cover: full, blocks: sight } }
  - { text: "Gravity generator: Switched off, it leaves the room weightless.", means: { symbol: reactor, width: 2, depth: 2, cover: full, blocks: sight } }
  - { range: 3-4, text: "Holotable: A model of the station turns above it.", means: { symbol: holotable, width: 2, depth: 2, cover: half, blocks: movement } }
  - { text: "Water tank: Breached, it floods the deck ankle deep.", means: { symbol: tank, width: 3, depth: 3, cover: full, blocks: sight } }
  - { text: "Specimen tank: Something drifts in the clear gel.", means: { symbol: tank, width: 2, depth: 2, cover: half, blocks: movement } }
  - { range: 7-8, text: "Extractor fan: It turns under a grating in the deck, and clears smoke in a round.", means: { symbol: fan, width: 2, depth: 2 } }
  - { range: 9-10, text: "Freight container: Its customs seal is unbroken.", means: { symbol: container, width: 3, depth: 2, cover: full, blocks: sight } }
  - { range: 11-12, text: "Hydroponic bed: The crop has run wild and stands chest high.", means: { symbol: garden, width: 3, depth: 3, cover: half, difficult: true } }
