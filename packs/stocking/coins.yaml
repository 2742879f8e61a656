name: Coins
description: Ready money, from a purse to a hoard. A coin is a day’s wage.
icon: icons/svg/coins.svg
original: true
rows:
  - text: "[[3d6*5]] coins in a knotted stocking"
    means: { rank: 1 }
  - text: "[[2d6*10]] coins, green and stuck together in a lump"
    means: { rank: 1 }
  - text: "[[4d6+10]] coins, each with a hole bored through the king’s eye"
    means: { rank: 1 }
  - text: "[[2d8*5]] coins sewn into a child’s coat"
    means: { rank: 1 }
  - text: "[[3d10+10]] coins in a purse, with a list of who is owed them"
    means: { rank: 1 }
  - text: "[[3d6*20]] coins in rolls of waxed paper"
    means: { rank: 2 }
  - text: "[[2d6*30]] coins in a crock, under a layer of lard"
    means: { rank: 2 }
  - text: "[[4d6*15]] coins of a country that no longer exists"
    means: { rank: 2 }
  - text: "[[2d4*50]] coins in a money belt: one in ten is plated lead"
    means: { rank: 2 }
  - text: "[[3d6*25]] coins’ worth of hacked silver in a helmet"
    means: { rank: 2 }
  - text: "[[3d6*100]] coins in a strongbox that takes two to lift"
    means: { rank: 3 }
  - text: "[[2d6*150]] coins’ worth of gold wire on a spool"
    means: { rank: 3 }
  - text: "[[4d6*75]] coins, fresh from the mint and dated next year"
    means: { rank: 3 }
  - text: "[[2d4*250]] coins’ worth of ingots, painted to look like bricks"
    means: { rank: 3 }
  - text: "[[3d4*150]] coins in sealed tax bags: the crown still wants them"
    means: { rank: 3 }
