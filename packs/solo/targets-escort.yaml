name: Targets to Protect
description: "Who or what waits in a dungeon for the party’s protection."
icon: icons/svg/shield.svg
original: true
rows:
  - "The only witness: She is hiding from the accused, and from the judge."
  - "A runaway bridegroom: The bride is a river, and she is looking in all the low places."
  - "The mapmaker: He went blind halfway through the survey, and will not leave it unfinished."
  - "The last ember: It comes from a hearth lit nine hundred years ago, and its keeper is out of fuel."
  - "A goose: It is the rightful margrave, according to a wizard who has since died."
  - "The midwife: Something fetched her for a birth, and has not said that she may go."
  - "The enemy’s envoy: He carries the surrender. Officers on both sides would like it lost."
  - "Three lost novices: They keep a vow of silence, and so have not called for help."
  - "A young dragon: It is the size of a calf, and its mother will count the scales."
  - "The tax collector: Nobody wants her back, but the next one would bring soldiers."
  - "A sleeping oracle: If he wakes on the way, whatever he is dreaming comes true."
  - "The queen bee: Every orchard in the land waits on her, and she is in a hat."
