name: Traps of Dexterity
description: "Traps to be dodged."
icon: icons/svg/trap.svg
original: true
rows:
  - "A swinging log: It comes out of the dark at the height of the ribs."
  - "A tipping slab: It pivots over a bin of broken crockery."
  - "A wire snare: It takes an ankle, and a sack of sand does the rest."
  - "A rank of spears: They jab from the wall one after another, like oars."
  - "A dropping grate: It has been filed to points."
  - "A spring plank: It is aimed at the ceiling."
