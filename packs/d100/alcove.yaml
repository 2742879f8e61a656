name: Alcove
description: Table 7. An alcove is 10 ft wide and 5 ft deep.
icon: icons/svg/statue.svg
formula: 1d100
rows:
  - { range: 1-40, text: An alcove on the left, means: { side: left }, next: passage-features pause }
  - { range: 41-80, text: An alcove on the right, means: { side: right }, next: passage-features pause }
  - { range: 81-100, text: The passage finishes in an alcove, means: { side: ahead } }
