name: Treasure
description: "Add the region’s rank and the dungeon’s level. Each gem is valued separately, and a hoard stops at three rolls."
icon: icons/svg/chest.svg
formula: 2d6
rows:
  - { range: 2-3, text: Nothing of worth, means: { amounts: [] } }
  - { range: 4-5, text: "[[1d6*10]] coins", means: { amounts: [coins] } }
  - { range: 6-8, text: "[[2d6*10]] coins", means: { amounts: [coins] } }
  - { range: 9-10, text: "[[1d6]] gems", means: { amounts: [gems] }, next: gem pause }
  - { range: 11, text: "[[2d6*10]] coins and [[1d6]] gems", means: { amounts: [coins, gems] }, next: gem pause }
  - { range: 12-13, text: A magic item, means: { amounts: [], item: true }, next: magic-item pause }
  - { range: 14-99, text: "A magic item, and another roll", means: { amounts: [], item: true, more: true }, next: magic-item pause }
