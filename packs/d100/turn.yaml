name: Turn
description: Table 5. The passage keeps its width. A turn may be drawn sharp or curved.
icon: icons/svg/wall-direction.svg
formula: 1d100
next: passage-features pause
rows:
  - { range: 1-10, text: 45° to the right, means: { side: right, degrees: 45 } }
  - { range: 11-50, text: 90° to the right, means: { side: right, degrees: 90 } }
  - { range: 51-60, text: 45° to the left, means: { side: left, degrees: 45 } }
  - { range: 61-100, text: 90° to the left, means: { side: left, degrees: 90 } }
