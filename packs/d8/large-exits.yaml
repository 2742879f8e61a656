name: Large Chamber Exits
description: >-
  The sum of 2d8 for the row, as tens, and one d8 for the column. The way in is not counted.
icon: icons/svg/door-open-outline.svg
formula: 2d8*10+1d8
original: true
next: exit-type pause
rows: normal-exits
