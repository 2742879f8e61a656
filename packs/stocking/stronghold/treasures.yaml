name: Stronghold Treasures
description: Valuables of a stronghold. A coin is a day’s wage.
icon: icons/svg/item-bag.svg
original: true
rows:
  - text: "A silver-mounted bugle: worth [[2d6*10]] coins. Any soldier who hears it stands up."
    means: { rank: 1 }
  - text: "A case of campaign medals: worth [[3d6*5]] coins, struck for a victory that did not happen."
    means: { rank: 1 }
  - text: "A bottle of siege-year brandy: worth [[2d4*10]] coins. A swallow ends fear for a minute."
    means: { rank: 1 }
  - text: "A pair of gilt spurs: worth [[3d4*10]] coins. Gate guards seldom question them."
    means: { rank: 1 }
  - text: "A brass spyglass: worth [[2d6*10]] coins, with a lady’s portrait in the cap."
    means: { rank: 1 }
  - text: "A chess set of amber and jet: worth [[2d6*40]] coins. The black king unscrews, and holds poison."
    means: { rank: 2 }
  - text: "A regimental colour: worth [[3d6*25]] coins. Veterans will follow whoever carries it."
    means: { rank: 2 }
  - text: "A cipher wheel in ivory: worth [[2d4*50]] coins. The crown still uses the same cipher."
    means: { rank: 2 }
  - text: "A duelling sword: worth [[3d6*30]] coins. It rings softly when someone behind its bearer draws."
    means: { rank: 2 }
  - text: "A general’s silver dinner service: worth [[2d6*50]] coins, and clanks."
    means: { rank: 2 }
  - text: "A marshal’s baton: worth [[2d6*200]] coins. Once a day, a shut gate obeys it."
    means: { rank: 3 }
  - text: "A prince’s ransom in sapphires: worth [[3d6*150]] coins. The prince is still waiting."
    means: { rank: 3 }
  - text: "A suit of gilded parade armour: worth [[3d4*200]] coins. Archers always aim at it, and always miss once."
    means: { rank: 3 }
  - text: "A signed and secret treaty: worth [[2d4*300]] coins to either kingdom, and a war if published."
    means: { rank: 3 }
