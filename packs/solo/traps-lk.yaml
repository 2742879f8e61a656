name: Traps of Luck
description: "Traps that only chance avoids."
icon: icons/svg/trap.svg
original: true
rows:
  - "An old crossbow: It has been cocked for sixty years, and the string may have perished."
  - "A chequered floor: Some of the squares are paper."
  - "A loose keystone: It has been waiting for a sneeze."
  - "A jar on a ledge: It is full of hornets, and every footstep walks it nearer the edge."
  - "A counting glyph: It strikes each seventh passer, and nobody knows the score."
  - "A pair of handles: One works the door. They are swapped daily."
