name: Elevation Change
description: Table 6. The floor moves by 10 ft and stays on the same map.
icon: icons/svg/upgrade.svg
formula: 1d100
next: passage-features pause
rows:
  - { range: 1-40, text: "A ramp or steps, rising", means: { way: up, drawn: [steps, slope] } }
  - { range: 41-80, text: "A ramp or steps, falling", means: { way: down, drawn: [steps, slope] } }
  - { range: 81-90, text: "A sheer rise, with a ladder", means: { way: up, drawn: [ladder] } }
  - { range: 91-100, text: "A sheer drop, with a ladder", means: { way: down, drawn: [ladder] } }
