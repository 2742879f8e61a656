name: Side Passage
description: Table 4. Each new branch rolls its own width and height.
icon: icons/svg/wall-direction.svg
formula: 1d100
rows:
  - { range: 1-5, text: "A branch slants off to the left, at 45°", means: { side: left, degrees: 45 }, next: [passage-width pause, passage-features pause] }
  - { range: 6-35, text: A branch leaves square to the left, means: { side: left, degrees: 90 }, next: [passage-width pause, passage-features pause] }
  - { range: 36-40, text: "A branch slants off to the right, at 45°", means: { side: right, degrees: 45 }, next: [passage-width pause, passage-features pause] }
  - { range: 41-70, text: A branch leaves square to the right, means: { side: right, degrees: 90 }, next: [passage-width pause, passage-features pause] }
  - { range: 71-90, text: "A T-junction, with new passages left and right", means: { arms: [left, right] }, next: passage-width pause }
  - { range: 91-100, text: "A crossroads, with new passages left, right and ahead", means: { arms: [left, right, ahead] }, next: passage-width pause }
