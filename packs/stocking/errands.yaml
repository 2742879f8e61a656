name: Errands
description: What wanderers are doing. Rows for people come first, then beasts, then mindless things.
icon: icons/svg/wingfoot.svg
original: true
rows:
  - text: Carrying water, and trying not to spill it
    means: { minds: [thinking] }
  - text: Lost, and following chalk marks in a circle
    means: { minds: [thinking] }
  - text: Calling softly for someone called Wren
    means: { minds: [thinking] }
  - text: Dragging a sack that kicks
    means: { minds: [thinking] }
  - text: Pacing out distances and writing them down
    means: { minds: [thinking] }
  - text: Running from something, a minute ahead of it
    means: { minds: [thinking] }
  - text: Laying a trail of meat toward a rival’s rooms
    means: { minds: [thinking] }
  - text: Walking backward, sweeping away tracks
    means: { minds: [thinking] }
  - text: Late for a meeting, and carrying the gift
    means: { minds: [thinking] }
  - text: Trying a found key in every hole
    means: { minds: [thinking] }
  - text: Hunting a thief, with a poor description
    means: { minds: [thinking] }
  - text: Following the party’s own tracks
    means: { minds: [thinking] }
  - text: Following a trail of blood
    means: { minds: [beast] }
  - text: Hauling a carcass home
    means: { minds: [beast] }
  - text: Marking the walls with scent
    means: { minds: [beast] }
  - text: Limping, with a broken arrow in the wound
    means: { minds: [beast] }
  - text: Lying in wait where the light ends
    means: { minds: [beast] }
  - text: Fleeing smoke, singed
    means: { minds: [beast] }
  - text: Drawn by the smell of the party’s food
    means: { minds: [beast] }
  - text: Searching for strayed young
    means: { minds: [beast] }
  - text: Keeping to an old round, exactly on time
    means: { minds: [mindless] }
  - text: Trailing a rope with an empty loop at the end
    means: { minds: [mindless] }
  - text: Drifting toward the last loud noise
    means: { minds: [mindless] }
  - text: Bearing a stranger’s body somewhere
    means: { minds: [mindless] }
  - text: Stopped dead, blocking the way
    means: { minds: [mindless] }
  - text: Smouldering from a thrown torch, and not noticing
    means: { minds: [mindless] }
  - text: Following one wall, wherever it goes
    means: { minds: [mindless] }
  - text: Pushing a heap of swept-up bones along the floor
    means: { minds: [mindless] }
