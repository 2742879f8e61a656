name: Obstacles
description: "Something in the way, and the attribute that overcomes it."
icon: icons/svg/hazard.svg
original: true
rows:
  - text: "A fallen portcullis: It has dropped across the middle, onto somebody’s lunch."
    means: { attribute: STR }
  - text: "A barricade: Benches and barrels, piled in a hurry from the other side."
    means: { attribute: STR }
  - text: "A sagging lintel: One person must hold it up while the rest crawl under."
    means: { attribute: STR }
  - text: "A gap in the floor: It is a long stride wide, and the far edge is greasy."
    means: { attribute: DEX }
  - text: "A web of bell cords: They cross at every height, and something is asleep nearby."
    means: { attribute: DEX }
  - text: "A slope of loose skulls: Each one that rolls takes a dozen with it."
    means: { attribute: DEX }
  - text: "A flooded dip: The roof meets the water for about as long as a breath lasts."
    means: { attribute: CON }
  - text: "A bank of smoke: It lies from the knees up, and smells of burning hair."
    means: { attribute: CON }
  - text: "A lettered gate: Five rings spell a word. The right letters are the cleanest."
    means: { attribute: IQ }
  - text: "A painted maze: The walls copy the way ahead so well that you walk into them."
    means: { attribute: IQ }
  - text: "A talking door: It has been slammed once too often, and wants an apology."
    means: { attribute: CHR }
  - text: "A turning wheel: The way lies between its spokes."
    means: { attribute: SPD }
  - text: "A line of blue salt: Whoever steps over it is found to be walking the other way."
    means: { attribute: WIZ }
  - text: "A rotten boardwalk: About one plank in three will hold, and they all look alike."
    means: { attribute: LK }
