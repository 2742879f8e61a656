name: Tomb Names
description: What the locals call a tomb.
icon: icons/svg/hanging-sign.svg
original: true
rows:
  - The Barrow of Nine Widows
  - Queen Orsolt’s Long Sleep
  - The Salt Sepulchre
  - The House of Shut Mouths
  - The Vaults of Hathe
  - The Second Grave of King Merrow
  - The Underbarrow
  - The Tallow Crypts
  - The Rest of the Unthanked
  - Coldhallow
  - The Tomb of the Left-Handed Kings
  - The Mourners’ Mile
  - The Catacombs of Ys Veran
  - Old Lychgate
  - The Heirless Vault
