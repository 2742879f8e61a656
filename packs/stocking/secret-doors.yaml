name: Secret Doors
description: What gives a secret door away, and how it opens.
icon: icons/svg/door-secret-outline.svg
original: true
rows:
  - A flame leans toward it. Push low, with a foot.
  - A curved scrape marks the floor. It pivots when leaned on at the left edge.
  - One stone is polished by hands. Hold it in for a count of five.
  - Half a footprint sticks out from under the wall. Lift the whole panel by a notch at its base.
  - It rings hollow. A blade slid down the seam raises the latch.
  - A scrap of cloak is caught in the wall. Pull it, and the door comes too.
  - An iron ring has no rust on it. Turn it twice; it squeals.
  - Ants file in and out of a straight crack. It slides aside for two people heaving.
  - No damp forms on it. Pour water in the hole beside it, and a counterweight sinks.
  - Three finger holes are stopped with clay. Clear them and pull.
  - The cracks in it are painted on. It is only plaster on wicker, and swings at a touch.
  - Oil has wept from a hidden hinge. Stand on the stone before it and knock; it shuts itself after a minute.
