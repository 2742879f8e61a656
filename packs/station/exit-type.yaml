name: Exit Type
description: For an exit whose type neither room dictates.
icon: icons/svg/door-open-outline.svg
original: true
rows:
  - { range: 1-13, text: A normal door, means: { type: normal } }
  - { range: 14-15, text: A wide door, means: { type: wide } }
  - { range: 16-18, text: An airlock, means: { type: airlock } }
  - { text: A secure airlock, means: { type: secure } }
  - { text: A sealed airlock, means: { type: sealed } }
