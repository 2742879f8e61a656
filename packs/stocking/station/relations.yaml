name: Station Faction Relations
description: What lies between two factions. The first can think; further down, the second is beasts, then mindless things.
icon: icons/svg/sword.svg
original: true
rows:
  - text: The first controls the air and the second the heat. Each is turning the dial down a notch a day.
    means: { minds: [thinking] }
  - text: There is one working shuttle. The first has the key, and the second the pilot.
    means: { minds: [thinking] }
  - text: They share a doctor, who is passed across at midnight and wants to escape both.
    means: { minds: [thinking] }
  - text: The first has been faking messages from home to the second, and is running out of news.
    means: { minds: [thinking] }
  - text: Each believes that the other has been replaced by copies.
    means: { minds: [thinking] }
  - text: The second sold the first a lifeboat. It has not been tested yet.
    means: { minds: [thinking] }
  - text: They have a truce while the reactor is mended. It was mended last week, and the mechanics are keeping quiet.
    means: { minds: [thinking] }
  - text: The first has the second’s leader on film, opening an airlock.
    means: { minds: [thinking] }
  - text: The first lures the second away with charged batteries, and has four left.
    means: { minds: [beast] }
  - text: The first has been eating the second’s eggs, and has begun to smell like family.
    means: { minds: [beast] }
  - text: The second is nesting round the first’s only transmitter.
    means: { minds: [beast] }
  - text: The first has a buyer for the second, alive, and no cage.
    means: { minds: [beast] }
  - text: The first wears badges that the second respects. They expire at midnight.
    means: { minds: [mindless] }
  - text: The first strips the second for parts, and the second has started to do the same.
    means: { minds: [mindless] }
  - text: One of the first has the shutdown code for the second, but for the last digit.
    means: { minds: [mindless] }
  - text: The first gave the second an order as a joke, and cannot take it back.
    means: { minds: [mindless] }
