name: Pod Airlock
description: Roll once for each pod in a row.
icon: icons/svg/padlock.svg
original: true
rows:
  - { range: 1-3, text: An airlock, means: { type: airlock } }
  - { text: A sealed airlock, means: { type: sealed } }
