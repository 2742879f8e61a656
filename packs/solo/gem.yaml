name: Gem
description: "What one gem is worth."
icon: icons/svg/item-bag.svg
formula: 1d6
rows:
  - { text: Worth 100 coins, means: { worth: 100 } }
  - { text: Worth 200 coins, means: { worth: 200 } }
  - { text: Worth 300 coins, means: { worth: 300 } }
  - { text: Worth 400 coins, means: { worth: 400 } }
  - { text: Worth 500 coins, means: { worth: 500 } }
  - { text: Worth 600 coins, means: { worth: 600 } }
