name: Contents
description: Table 16. For every room, and for passages if you wish. A trap and a secret door are equally likely.
icon: icons/svg/chest.svg
formula: 1d100
rows:
  - { range: 1-40, text: Nothing, means: { contents: [] } }
  - { range: 41-45, text: Unguarded treasure, means: { contents: [treasure] } }
  - { range: 46-50, text: A trap or a secret door, means: { contents: [hazard] } }
  - { range: 51-55, text: "Treasure, and a trap or a secret door", means: { contents: [hazard, treasure] } }
  - { range: 56-75, text: Inhabitants, means: { contents: [creatures] } }
  - { range: 76-85, text: Inhabitants and their treasure, means: { contents: [creatures, treasure] } }
  - { range: 86-90, text: "Inhabitants, and a trap or a secret door", means: { contents: [hazard, creatures] } }
  - { range: 91-95, text: "Inhabitants, their treasure, and a trap or a secret door", means: { contents: [hazard, creatures, treasure] } }
  - { range: 96-100, text: Something out of the ordinary, means: { contents: [special] } }
