name: Beyond a Door
description: Table 15. Also says where a trapdoor or chute comes out.
icon: icons/svg/door-open-outline.svg
formula: 1d100
rows:
  - { range: 1-20, text: A passage running both ways along the wall, means: { beyond: parallel }, next: passage-width pause }
  - { range: 21-40, text: A passage leading straight away, means: { beyond: passage }, next: passage-width pause }
  - { range: 41-100, text: A room, means: { beyond: room }, next: room-width pause }
