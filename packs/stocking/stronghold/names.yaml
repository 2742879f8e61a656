name: Stronghold Names
description: What the locals call a stronghold.
icon: icons/svg/hanging-sign.svg
original: true
rows:
  - Fort Obstinate
  - The Underkeep
  - Harrow Gard
  - The Margrave’s Bolthole
  - The Ninety-Day Redoubt
  - Castle Nether
  - The Unrelieved Garrison
  - Stonegullet
  - The Bastion of Crows
  - Traitor’s Rest
  - The Iron Larder
  - Dun Morrach
  - The King’s Last Argument
  - Oathbreak Hold
  - The Sunken Barbican
