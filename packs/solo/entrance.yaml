name: Entrance
description: "For an exit that meets a room with no opening to match."
icon: icons/svg/door-secret-outline.svg
formula: 1d6
rows:
  - { range: 1-2, text: A secret door, means: { kind: secret } }
  - { range: 3-4, text: A one-way door, means: { kind: oneWay } }
  - { range: 5-6, text: Walled off, means: { kind: walled } }
