name: Station Concealed Hatches
description: What gives a concealed hatch away, and how it opens.
icon: icons/svg/door-secret-outline.svg
original: true
rows:
  - Its rivets are printed on. Press two corners at once.
  - No frost forms on it. Hold a magnet to the top edge.
  - A cable runs into the wall and does not come out. Tug it twice.
  - The deck stripe jogs by a finger’s width. Stand on the jog and lean.
  - The same poster is up twice. A keypad lies behind one, with four keys worn.
  - Radios buzz beside it. Transmit on any channel for five seconds.
  - A dead socket is scratched from use. Plug anything in.
  - Dust streaks toward a seam. Bleed the valve beside it, and it sighs open.
  - The frame numbers skip one. Say the missing number aloud.
  - A greasy ear print marks the panel. It slides for two people heaving.
