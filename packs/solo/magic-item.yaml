name: Magic Item
description: "What a magic item is. Its power finishes its name."
icon: icons/svg/aura.svg
original: true
next: magic-power
rows:
  - "Bone ring: It is always a little warm."
  - "Short sword: The grip is worn to fit a hand with six fingers."
  - "Patched cloak: No two patches are from the same century."
  - "Tin lantern: Its flame leans toward whoever is speaking."
  - "Walking staff: It puts out one leaf each spring."
  - "Left gauntlet: It drums its fingers when kept waiting."
  - "Copper torc: The ends are two hounds, who are sometimes asleep."
  - "Hunting horn: It is stoppered with wax and a bishop’s seal."
  - "Felt hat: Rain goes round it."
  - "Bronze mirror: It runs about a second early."
  - "Hatchet: Its head is a single grey tooth."
  - "Wooden mask: The inside is carved more finely than the outside."
  - "Pair of boots: They are never quite where they were left."
  - "Round shield: The painted beast on it has real scars."
  - "Glass dagger: A small fish lives in the blade."
  - "Knotted belt: There is one more knot each time they are counted."
  - "Iron key: It fits no lock, and hums near all of them."
  - "Reed flute: It smells of a river that has dried up."
  - "Amber pendant: The fly inside has turned to face you."
  - "Ash bow: It is strung with a long red hair."
