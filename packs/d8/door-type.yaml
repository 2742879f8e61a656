name: Door Type
description: The row of the door table. Gates and portcullises give cover, but can be seen through.
icon: icons/svg/door-closed-outline.svg
formula: 1d8
next: door-lock
rows:
  - { range: 1-3, text: A weak door, means: { kind: door, strength: weak } }
  - { range: 4-5, text: A strong door, means: { kind: door, strength: strong } }
  - { range: 6, text: A gate, means: { kind: gate } }
  - { range: 7, text: A portcullis, means: { kind: portcullis } }
  - { range: 8, text: A secret door, means: { kind: secret } }
