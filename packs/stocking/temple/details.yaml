name: Temple Details
description: One more thing to see, hear or smell in a temple.
icon: icons/svg/eye.svg
original: true
rows:
  - Stale incense catches in your throat.
  - One low note hangs in the air, just at the edge of hearing.
  - Old wax lies on the floor in ripples.
  - Prayer beads from a broken string roll underfoot.
  - Slips of paper are wedged in every crack.
  - An eye is painted on the ceiling, shut.
  - Flakes of gold leaf drift in your light.
  - A small bell rings somewhere, twice.
  - Your voices drop to a whisper without your meaning it.
  - One word has been chiselled out of an inscription, again and again.
  - A saucer of milk sits on the floor, not yet sour.
  - White feathers lie about, too big for any dove.
  - Handprints in ash climb one wall.
  - The air is warm, as if a crowd had just left.
  - A knotted scourge hangs on a nail, with the price still on it.
  - All your shadows lean the same way, whatever the light.
  - There is a smell of wet wool and oranges.
  - A hymn number is chalked on the wall, and underlined hard.
  - Barley has been scattered here, and has sprouted white.
  - A pilgrim’s staff stands upright with nothing holding it.
  - Soot on the ceiling has been written in with a finger.
  - A cracked begging bowl holds a single button.
  - Red thread is strung along the wall at waist height.
  - Dust hangs in the air and does not fall.
