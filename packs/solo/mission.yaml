name: Mission
description: "What an adventure asks of the party. Its starting square is a d66."
icon: icons/svg/book.svg
formula: 1d6
rows:
  - { range: 1-2, text: Kill or destroy, means: { mission: kill }, next: targets-kill pause }
  - { range: 3-4, text: Find or bring back, means: { mission: find }, next: targets-find pause }
  - { range: 5-6, text: Escort or protect, means: { mission: escort }, next: targets-escort pause }
