name: Small Feature
description: A thing that fills one hex. None blocks sight or movement, and one that gives cover never stands in the only path.
icon: icons/svg/item-bag.svg
original: true
rows:
  - { range: 1-3, text: "Cargo crate: Strapped down, with the shipping label scraped off.", means: { symbol: crate, cover: half } }
  - { text: "Ration case: Half the packs are gone, and all the good flavours.", means: { symbol: crate, cover: half } }
  - { range: 5-6, text: "Coolant drums: A punctured one ices the hexes round it.", means: { symbol: barrels, cover: half } }
  - { text: "Fuel canisters: A hard hit sets them off.", means: { symbol: barrels, cover: half } }
  - { range: 8-9, text: "Wall terminal: It shows a plan of this deck, some years out of date.", means: { symbol: console, cover: half } }
  - { text: "Security console: It works this room's doors and lights.", means: { symbol: console, cover: half } }
  - { range: 11-12, text: "Bench: Moulded seats, bolted to the deck.", means: { symbol: bench, cover: half } }
  - { range: 13-14, text: "Planter: Air-scrubbing ferns on a drip feed.", means: { symbol: planter, cover: half } }
  - { range: 15-16, text: "Floor vent: The grille lifts, and voices carry through it from the next room.", means: { symbol: vent } }
  - { text: "Aid locker: Set into the wall, with one dressing and one air bottle left.", means: { symbol: medical } }
  - { range: 18-19, text: "Loose cables: They spill from a lifted deck plate, and some are live.", means: { symbol: cables, difficult: true } }
  - { text: "Sleep capsule: Its lid is frosted over on the inside.", means: { symbol: bunk, cover: half } }
