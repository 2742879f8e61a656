name: Mine History
description: What happened to a mine, in a line.
icon: icons/svg/book.svg
original: true
rows:
  - The seam grew back every night, and for years nobody asked what it was healing over.
  - The owners sealed it to end a strike, and reported a collapse.
  - It was salted with gold to cheat investors. Then the diggers found something real.
  - Two companies tunnelled in from opposite sides of the hill, and fought where they met.
  - Convicts worked it, a day off their sentence for every basket. Some are nearly done.
  - The miners broke into galleries already dug, from below, with their own marks on the props.
  - One morning a shift of forty went down, and forty-one came up. It closed that week.
  - The crown’s silver came from here until the coins began finding their own way back.
