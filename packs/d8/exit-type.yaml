name: Exit Type
description: >-
  For each exit of a chamber.
icon: icons/svg/door-open-outline.svg
formula: 1d8
rows:
  - { range: 1-4, text: "A door", means: { open: false }, next: [door-type pause, passage pause] }
  - { range: 5-8, text: "An open passage, 10 ft long", means: { open: true }, next: passage pause }
