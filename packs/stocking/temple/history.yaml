name: Temple History
description: What happened to a temple, in a line.
icon: icons/svg/book.svg
original: true
rows:
  - The god answered every prayer for one whole day. The survivors buried the temple.
  - Its priests split over one word of a hymn, and each half bricked up the other.
  - The oracle foretold the date of its fall, and the clergy, to be safe, left the day before.
  - It was built to keep something asleep with singing. The choir has been down to one voice for years.
  - Three faiths have used it in turn, each plastering over the last. The plaster is coming off.
  - The miracles were done with pipes and pulleys, until one happened with the machinery switched off.
  - A king banned the faith, so it dug downward, and in the dark its doctrine changed.
  - The god moved out, owing a great many favours. Creditors still call.
