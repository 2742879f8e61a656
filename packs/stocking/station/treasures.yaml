name: Station Salvage
description: Valuables of a station. A credit is a day’s wage.
icon: icons/svg/item-bag.svg
original: true
rows:
  - text: "A tin of real coffee: worth [[2d6*10]] credits. Anyone aboard would stop fighting to smell it."
    means: { rank: 1 }
  - text: "A set of torque drivers: worth [[2d4*10]] credits. It opens any panel without a mark."
    means: { rank: 1 }
  - text: "A box of unused air filters: worth [[3d6*5]] credits, or a life."
    means: { rank: 1 }
  - text: "A paper novel: worth [[2d4*10]] credits. The last page has been replaced with a better one."
    means: { rank: 1 }
  - text: "A pair of magnetic boots: worth [[2d6*10]] credits. The left one sticks."
    means: { rank: 1 }
  - text: "A jar of soil from Earth: worth [[3d6*5]] credits. It has a live worm in it."
    means: { rank: 1 }
  - text: "A cleaner’s pass: worth [[2d6*10]] credits. It opens one locked door before it is cancelled."
    means: { rank: 1 }
  - text: "A flight recorder: worth [[3d6*25]] credits to the insurers, and double to the pilot."
    means: { rank: 2 }
  - text: "A case of anti-radiation doses: worth [[2d6*30]] credits. Six are left."
    means: { rank: 2 }
  - text: "An artificial eye: worth [[2d4*50]] credits. It holds the last hour that it saw."
    means: { rank: 2 }
  - text: "A spool of superconductor: worth [[3d6*20]] credits. It floats a little above any shelf."
    means: { rank: 2 }
  - text: "A chart of an unlisted route: worth [[2d6*40]] credits. It saves nine days, and says not to look out."
    means: { rank: 2 }
  - text: "A hand-held hull cutter: worth [[2d4*50]] credits. It has fuel for three doors."
    means: { rank: 2 }
  - text: "A hive of bees in cold sleep: worth [[3d6*25]] credits to any farm in orbit."
    means: { rank: 2 }
  - text: "A navigator’s mind on a cartridge: worth [[3d6*100]] credits. She would like a say in the buyer."
    means: { rank: 3 }
  - text: "A flask of antimatter: worth [[2d4*250]] credits. Its battery shows two days."
    means: { rank: 3 }
  - text: "A bearer title to a small moon: worth [[3d4*200]] credits. The moon has tenants."
    means: { rank: 3 }
  - text: "An alien hand tool: worth [[2d6*200]] credits. It mends whatever it is pointed at, into something else."
    means: { rank: 3 }
  - text: "A course of youth serum: worth [[4d6*100]] credits. The label names a head of state."
    means: { rank: 3 }
  - text: "A prototype shield belt: worth [[2d6*150]] credits. It stops three shots a day, and all air while it does."
    means: { rank: 3 }
  - text: "A copy of the board’s private minutes: worth [[3d6*100]] credits. They planned what happened here."
    means: { rank: 3 }
