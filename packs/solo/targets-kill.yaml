name: Targets to Destroy
description: "Who or what must be ended, and why."
icon: icons/svg/skull.svg
original: true
rows:
  - "The Tithe-Taker: It calls at one house each new moon, and has started on the street where you lodge."
  - "The Drowning Bell: Each time it rings, somebody walks into the nearest water."
  - "Captain Orrow: Hanged twice already. The magistrate will pay only for the head."
  - "The Mother of Moths: Her brood has eaten every sail, sack and blanket for a week’s walk."
  - "The false well: It grants wishes, using parts taken from earlier wishers."
  - "The Debt Book: Whoever is written in it must obey the holder, and it has just changed hands."
  - "The white boar: It carries eleven spearheads, and remembers who threw each."
  - "The Smiling Abbot: His pilgrims come home kinder, quieter and a little hollow when tapped."
  - "The black egg: It was the size of a loaf in spring. They have had to widen the room."
  - "The Second Duke: A perfect copy, and rather better at the job. The first one is paying."
  - "The plague loom: It weaves by itself, and every town in the pattern has sickened."
  - "Old Nine-Toes: A troll who has learned about tolls, and lately about compound interest."
