name: Signs and Clues
description: "What has passed this way, or lies ahead."
icon: icons/svg/eye.svg
original: true
rows:
  - "A chalk arrow: It has been rubbed out and redrawn the other way, in a shakier hand."
  - "A warm pipe: It lies on a ledge, packed and lit."
  - "Drag marks: Two heels, and beside them the prints of somebody strolling."
  - "A duty roster: Every name but one is crossed out, and that one has all the shifts."
  - "A trail of barley: It leaks from somebody’s sack, and the mice have not found it yet."
  - "A shed skin: It is whole, and has the marks of a collar."
  - "A scratched tally: Forty days in fives, and then the word “oh”."
  - "A dropped glove: A note inside says “third from the left, and do not thank it”."
  - "A line of ants: They are carrying crumbs of wedding cake."
  - "A broken sword: It was bitten."
  - "A row of boots: They are paired and polished, as if outside bedrooms."
  - "A draught: It smells of rain, and bends every flame the same way."
  - "Fresh mortar: There is a handprint in it, pressed from behind."
  - "A child’s map: It shows this place, with a happy face in one room and teeth in the next."
  - "A ransom note: This is a draft, and the sum has been lowered twice."
  - "A length of string: One end is tied here. The other is being gently tugged."
