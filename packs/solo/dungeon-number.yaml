name: Number Met in a Dungeon
description: "Add one for each level below the first."
icon: icons/svg/pawprint.svg
formula: 1d3
rows:
  - { text: One, means: { count: 1 } }
  - { text: Two, means: { count: 2 } }
  - { text: Three, means: { count: 3 } }
