name: Temple Names
description: What the locals call a temple.
icon: icons/svg/hanging-sign.svg
original: true
rows:
  - The House of the Ninth Bell
  - The Drowned Choir
  - Saint Orrow’s Undercroft
  - The Fane of the Averted Face
  - The Ember Cloister
  - The Sanctuary of Small Mercies
  - The Moth Basilica
  - The Unanswered Shrine
  - The Priory of the Long Fast
  - Candlemass Deep
  - The Oracle’s Throat
  - The Temple of the Borrowed Sun
  - The Kneeling Halls
  - The Abbey Beneath
  - The Last Amen
