name: Tomb Treasures
description: Valuables of a tomb. A coin is a day’s wage.
icon: icons/svg/item-bag.svg
original: true
rows:
  - text: "A jet mourning ring: worth [[2d4*10]] coins. The hair plaited inside it is still growing."
    means: { rank: 1 }
  - text: "A pair of silver eye-coins: worth [[2d6*5]] coins. Whoever wears them sleeps without dreams."
    means: { rank: 1 }
  - text: "A tear bottle of blue glass: worth [[3d6*5]] coins, or double if full."
    means: { rank: 1 }
  - text: "A set of ivory false teeth: worth [[2d6*10]] coins. They chatter near the walking dead."
    means: { rank: 1 }
  - text: "A brick of funeral incense: worth [[3d4*10]] coins. Its smoke hides the smell of the living."
    means: { rank: 1 }
  - text: "A silver death mask: worth [[2d6*40]] coins. It slowly takes the likeness of its owner."
    means: { rank: 2 }
  - text: "A sealed will: worth [[3d6*25]] coins to either of two families, one of which would burn it."
    means: { rank: 2 }
  - text: "A jade cicada: worth [[2d4*50]] coins. On a corpse’s tongue, it buys one answer and then cracks."
    means: { rank: 2 }
  - text: "A shroud of cloth of gold: worth [[3d6*30]] coins. Nothing wrapped in it rots."
    means: { rank: 2 }
  - text: "An embalmer’s case of obsidian knives: worth [[2d6*30]] coins. Their cuts do not hurt."
    means: { rank: 2 }
  - text: "A child’s crown: worth [[2d6*200]] coins. Somebody’s claim to a throne rests on its staying lost."
    means: { rank: 3 }
  - text: "A ruby carved as a heart: worth [[3d6*150]] coins. It beats when an heir of the house is near."
    means: { rank: 3 }
  - text: "A king’s bent sword: worth [[2d4*200]] coins. Straightened, it wounds ghosts."
    means: { rank: 3 }
  - text: "A suit of jade plates: worth [[3d4*250]] coins, and as awkward to carry as a body."
    means: { rank: 3 }
