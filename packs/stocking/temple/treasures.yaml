name: Temple Treasures
description: Valuables of a temple. A coin is a day’s wage.
icon: icons/svg/item-bag.svg
original: true
rows:
  - text: "A silver candle snuffer: worth [[2d4*10]] coins. It puts out any small flame that it is pointed at."
    means: { rank: 1 }
  - text: "A string of amber prayer beads: worth [[2d6*10]] coins. Each holds a gnat, and one a tiny key."
    means: { rank: 1 }
  - text: "A sheaf of blank pardons: worth [[3d6*5]] coins, signed and sealed."
    means: { rank: 1 }
  - text: "A saint’s finger in crystal: worth [[3d4*10]] coins. It is the eleventh known."
    means: { rank: 1 }
  - text: "A box of saffron: worth [[2d6*10]] coins, and stains every thief’s hands."
    means: { rank: 1 }
  - text: "A gold chalice: worth [[2d6*40]] coins. Poison boils in it."
    means: { rank: 2 }
  - text: "An illuminated psalter: worth [[3d6*30]] coins. The margins show this temple’s rooms, with rabbits for priests."
    means: { rank: 2 }
  - text: "A cope sewn with seed pearls: worth [[2d4*50]] coins. Its wearer’s voice carries through walls."
    means: { rank: 2 }
  - text: "A handbell with no clapper: worth [[3d6*20]] coins. Only spirits hear it, and they come."
    means: { rank: 2 }
  - text: "A silver halo on a stick: worth [[2d6*30]] coins. It glows like a candle over anyone who has fasted."
    means: { rank: 2 }
  - text: "An idol’s emerald eye: worth [[3d6*150]] coins. The idol still sees through it."
    means: { rank: 3 }
  - text: "A triple mitre: worth [[2d6*200]] coins. By an old law, whoever wears it in the capital is archbishop."
    means: { rank: 3 }
  - text: "A phial of a god’s breath: worth [[2d4*300]] coins. Unstopped, it revives someone dead less than an hour."
    means: { rank: 3 }
  - text: "A gospel on gold leaves: worth [[3d4*200]] coins to a scholar, and more to the church that it contradicts."
    means: { rank: 3 }
