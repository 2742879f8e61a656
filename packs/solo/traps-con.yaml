name: Traps of Constitution
description: "Traps to be endured."
icon: icons/svg/poison.svg
original: true
rows:
  - "A puffball carpet: The spores taste of pepper, and then of nothing at all."
  - "A needle in the latch: The green on it is not verdigris."
  - "A sluice of meltwater: It falls for a full minute, with lumps."
  - "A lime shower: A sack splits overhead, and every damp patch of skin burns."
  - "A sweet lamp: Its smoke makes the floor look very comfortable."
  - "A humming stone: The note climbs until teeth loosen."
