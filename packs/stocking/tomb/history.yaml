name: Tomb History
description: What happened to a tomb, in a line.
icon: icons/svg/book.svg
original: true
rows:
  - A queen had her whole court buried with her, on full pay. The wages are still accruing.
  - It was dug for a king who was lost at sea. Everything here is waiting for a body.
  - In the plague year the city sealed it with the burial parties inside.
  - Two dynasties shared it, and each went on evicting the other’s dead.
  - The family sold the same graves three times over, then fled with the ledgers.
  - The dead were consulted here on matters of law, until one of them gave the wrong verdict.
  - Its architect was to be walled in on the day it was finished, so she kept adding rooms.
  - A lamp was to burn here for ever. Last winter someone stole it, and the knocking began.
