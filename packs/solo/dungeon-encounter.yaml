name: Dungeon Encounter
description: "Each dungeon has its own common and unusual creature. The source has no 5, which counts as common."
icon: icons/svg/sword.svg
formula: 1d6
rows:
  - { range: 1-2, text: The common creature, means: { rarity: common } }
  - { range: 3-4, text: The unusual creature, means: { rarity: unusual } }
  - { range: 5, text: The common creature, means: { rarity: common } }
  - { range: 6, text: "Something rare, from the setting’s encounters", means: { rarity: rare } }
