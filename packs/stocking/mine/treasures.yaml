name: Mine Treasures
description: Valuables of a mine. A coin is a day’s wage.
icon: icons/svg/item-bag.svg
original: true
rows:
  - text: "A quill of gold dust: worth [[3d6*5]] coins, and stoppered with a tooth."
    means: { rank: 1 }
  - text: "A silver safety lamp: worth [[2d6*10]] coins. It is engraved “for fifty years below”."
    means: { rank: 1 }
  - text: "A surveyor’s compass: worth [[2d4*10]] coins. It points to the nearest way up."
    means: { rank: 1 }
  - text: "A bag of rough garnets: worth [[3d4*10]] coins, and labelled “cough sweets”."
    means: { rank: 1 }
  - text: "A fist-sized lodestone: worth [[2d6*5]] coins. It will drag a key from three paces."
    means: { rank: 1 }
  - text: "A nugget shaped like an ear: worth [[2d6*40]] coins. Held to your own, it hears digging."
    means: { rank: 2 }
  - text: "A clockwork canary: worth [[2d4*50]] coins. It sings until there is poison near."
    means: { rank: 2 }
  - text: "A diamond-tipped drill: worth [[3d6*30]] coins. It bores a spyhole through a wall in ten minutes."
    means: { rank: 2 }
  - text: "A sealed flask of quicksilver: worth [[3d6*20]] coins, and as heavy as a child."
    means: { rank: 2 }
  - text: "A bundle of bearer shares: worth [[2d6*30]] coins. The holder owns a third of this mine, and of its debts."
    means: { rank: 2 }
  - text: "An opal as big as an egg: worth [[3d6*150]] coins. Something inside it turns over."
    means: { rank: 3 }
  - text: "A bar of star iron: worth [[2d6*200]] coins. It falls a little more slowly than it should."
    means: { rank: 3 }
  - text: "A pair of royal coin dies: worth [[2d4*250]] coins to a forger, and a hanging to be caught with."
    means: { rank: 3 }
  - text: "A branch of native silver: worth [[3d4*200]] coins unbroken. Planted in rock, it grows a twig a year."
    means: { rank: 3 }
