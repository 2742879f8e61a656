name: Station Credits
description: Ready money, from a pocketful to a payroll. A credit is a day’s wage.
icon: icons/svg/coins.svg
original: true
rows:
  - text: "[[3d6*5]] credits on a chip taped to a family photograph"
    means: { rank: 1 }
  - text: "[[2d6*10]] credits in laundry tokens"
    means: { rank: 1 }
  - text: "[[4d6+10]] credits in a cup marked SWEAR JAR"
    means: { rank: 1 }
  - text: "[[2d8*5]] credits on a child’s wristband"
    means: { rank: 1 }
  - text: "[[3d10+10]] credits in air vouchers, good until next month"
    means: { rank: 1 }
  - text: "[[3d6*20]] credits in casino plaques"
    means: { rank: 2 }
  - text: "[[2d6*30]] credits on a chip that needs a thumb: the thumb is attached"
    means: { rank: 2 }
  - text: "[[4d6*15]] credits in a strike fund, with the list of givers"
    means: { rank: 2 }
  - text: "[[2d4*50]] credits on blank cards, in a ration wrapper"
    means: { rank: 2 }
  - text: "[[3d6*25]] credits’ worth of platinum mesh, cut from the scrubbers"
    means: { rank: 2 }
  - text: "[[3d6*100]] credits in a payroll case that calls home when opened"
    means: { rank: 3 }
  - text: "[[2d6*150]] credits’ worth of iridium, cast as gym weights"
    means: { rank: 3 }
  - text: "[[4d6*75]] credits in bearer bonds of a colony not yet founded"
    means: { rank: 3 }
  - text: "[[2d4*250]] credits in an account whose key is etched on a tooth"
    means: { rank: 3 }
  - text: "[[3d4*150]] credits in unclaimed death benefits: the families are listed"
    means: { rank: 3 }
