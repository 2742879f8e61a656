name: Machinery
description: How many machines stand on a work floor.
icon: icons/svg/upgrade.svg
rows:
  - { text: Two machines, means: {}, next: [machine, machine] }
  - { text: Three machines, means: {}, next: [machine, machine, machine] }
  - { text: Four machines, means: {}, next: [machine, machine, machine, machine] }
