name: Number Met
description: "Overland. Keep the higher of two rolls for (+) and the lower for (-). The total MR is at most 100 for each rank of the region."
icon: icons/svg/pawprint.svg
formula: 1d6
rows:
  - { text: One, means: { count: 1 } }
  - { text: Two, means: { count: 2 } }
  - { text: Three, means: { count: 3 } }
  - { text: Four, means: { count: 4 } }
  - { text: Five, means: { count: 5 } }
  - { text: Six, means: { count: 6 } }
