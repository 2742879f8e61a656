name: Mine Names
description: What the locals call a mine.
icon: icons/svg/hanging-sign.svg
original: true
rows:
  - Wheal Sorrow
  - The Glimmer Deeps
  - Number Nine Pit
  - Old Hob’s Delving
  - The Widowmaker Lode
  - Blackdamp Hollow
  - The Company’s Regret
  - Tinker’s Luck
  - The Hungry Seam
  - The Knocking Levels
  - Grimsall Workings
  - The Last Shift
  - Canary’s End
  - The Crooked Adit
  - Pennyweight Deep
