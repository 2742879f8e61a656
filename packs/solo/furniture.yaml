name: Furniture and Structures
description: "Something to hide behind, climb on or meddle with."
icon: icons/svg/statue.svg
original: true
rows:
  - "A long table: Laid for twelve, with the knives chained to it."
  - "A dry fountain: The stone fish coughs when anyone speaks of water."
  - "An iron stove: Big enough to hide in, and somebody has left a cushion there."
  - "A hanging cage: The winch works, and will lift two."
  - "A headless statue: The neck has a screw thread."
  - "A rack of casks: One wedge holds the lot."
  - "A curtained bed: It has a hollow in the shape of something with a tail."
  - "A pulpit: Anything whispered from it is heard as a shout."
  - "A treadmill: It turns a shaft that goes up through the roof. Far off, music starts."
  - "A tall mirror: It shows this place tidier, and with one more door."
  - "A scaffold: Three storeys of poles and lashings, under half a painted sky."
  - "A well: The rope is wet, and the bucket has been sent up with a coin in it."
  - "A throne: It has been sawn down to suit somebody very short."
  - "A pair of scales: Each pan would hold a person, and the empty one is lower."
  - "A wall of drawers: They are labelled by smell."
  - "A handcart: It is loaded with bricks, and faces down the slope."
