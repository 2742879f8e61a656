name: Faction Relations
description: What lies between two factions. The first can think; further down, the second is beasts, then mindless things.
icon: icons/svg/sword.svg
original: true
rows:
  - text: The first sells the second water, and has begun to thin the measure.
    means: { minds: [thinking] }
  - text: Each holds a hostage from the other. One hostage has died, and it is being kept quiet.
    means: { minds: [thinking] }
  - text: They share a truce that ends at the next new moon. Both are hiring.
    means: { minds: [thinking] }
  - text: The first has a spy among the second, who has changed sides and wants out.
    means: { minds: [thinking] }
  - text: Each blames the other for a theft. The thing fell down a crack.
    means: { minds: [thinking] }
  - text: Two of their number meet in secret, and will pay for a safe way out together.
    means: { minds: [thinking] }
  - text: The second owes the first a life, and would like the debt to vanish with the creditor.
    means: { minds: [thinking] }
  - text: They trade by leaving goods on neutral ground. Last time, something else took both piles.
    means: { minds: [thinking] }
  - text: The first has a map and the second can read it. Neither will let go.
    means: { minds: [thinking] }
  - text: They have agreed to hand the next intruders over to each other, as a sign of good faith.
    means: { minds: [thinking] }
  - text: The first feeds the second to keep the peace, and is running out of meat.
    means: { minds: [beast] }
  - text: The first has stolen young from the second, to train. The parents have the scent.
    means: { minds: [beast] }
  - text: The second is nesting on something that the first dropped and badly needs.
    means: { minds: [beast] }
  - text: The first wears a stinking grease that the second will not go near. One jar is left.
    means: { minds: [beast] }
  - text: The first drives the second at intruders by beating pans.
    means: { minds: [beast] }
  - text: The first has learned the second’s rounds by heart, and sells the timetable.
    means: { minds: [mindless] }
  - text: One of the first went in among the second a week ago, and can still be heard.
    means: { minds: [mindless] }
  - text: The first steers the second with a bell. The bell has cracked.
    means: { minds: [mindless] }
  - text: The first walled the second in, and the wall came down yesterday.
    means: { minds: [mindless] }
  - text: The first leaves offerings for the second, and takes the lack of any answer for approval.
    means: { minds: [mindless] }
