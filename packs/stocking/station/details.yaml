name: Station Details
description: One more thing to see, hear or smell on a station.
icon: icons/svg/eye.svg
original: true
rows:
  - The hull ticks as it turns out of the sun.
  - A fan stops, and you notice that it was running.
  - The air tastes of other people’s breath.
  - A speaker clicks on, waits, and clicks off.
  - For a moment you weigh a little less.
  - A bulb of coffee is stuck to the wall, still warm.
  - Far off, something docks, or hits.
  - Your radio picks up a few bars of a lullaby.
  - There are boot prints on the ceiling.
  - A sticker says TEMPORARY REPAIR. It is older than you.
  - A chime announces a shift change. Nothing changes.
  - Everything you touch gives a small shock.
  - A moth walks along a seam in the wall.
  - Someone has drawn a window, with curtains.
  - A curl of orange peel lies here, still moist.
  - A loose screw rolls past, uphill.
  - Three knocks travel along a pipe. Two come back.
  - A calm voice thanks you for conserving oxygen.
  - A glove is tied to a vent, waving.
  - Someone has corrected the grammar of the graffiti.
  - A dosimeter badge lies underfoot, quite black.
  - Thrusters fire somewhere, and the walls groan.
  - Blue mould outlines every rivet.
  - A bowl marked CAT has been licked clean.
  - Your suit reports a new device nearby, then loses it.
  - Grit patters on the hull like rain.
  - A playing card is wedged in a rattling panel.
  - The wall clock has twenty-six hours on it.
