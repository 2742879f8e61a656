name: Overland Feature
description: "Roll the dwellers of a lair or a settlement on the setting’s encounters, never Special."
icon: icons/svg/village.svg
formula: 1d6
rows:
  - { range: 1-2, text: A lair, means: { kind: lair }, next: names-lair pause }
  - { range: 3, text: A settlement, means: { kind: settlement }, next: names-city pause }
  - { range: 4-6, text: A natural feature, means: { kind: natural }, next: natural-features pause }
