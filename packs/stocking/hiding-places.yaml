name: Hiding Places
description: Where treasure is, and what gives it away.
icon: icons/svg/invisible.svg
original: true
rows:
  - Under a flat stone that rocks when trodden on
  - text: In a crack at head height, plugged with wax the colour of the wall
    means: { rank: 2 }
  - text: On a cord let down a narrow hole; the peg shows
    means: { rank: 2 }
  - Under a cold fire that has never really been lit
  - Buried in a patch of floor that is cleaner than the rest
  - Wrapped in a rotting hide that smells too bad to be an accident
  - In a hollow behind a chalk drawing of a dog
  - Slung from the ceiling in a soot-black net; one thread hangs down
  - Beneath a skeleton that lies with its arms spread over the spot
  - In a false boulder of plaster and sacking, chipped white at one edge
  - At the bottom of a puddle that is an arm deep
  - text: In a rat hole; the rats have dragged out a shred of the wrapping
    means: { rank: 2 }
  - text: Behind a stone with a greasy thumbprint at each end
    means: { rank: 2 }
  - Under a heap of rubble with the biggest pieces on top
  - text: In the false bottom of a slop bucket, too heavy when empty
    means: { rank: 2 }
  - Where two scratched arrows, on different walls, both point
  - text: Inside a split log, tied shut again with gut
    means: { rank: 2 }
  - Behind a sheet of canvas painted as stone; it stirs in a draught
  - Under a small grave marked with a name and no dates
  - text: Behind a crust of old candle wax, far thicker than one candle leaves
    means: { rank: 2 }
