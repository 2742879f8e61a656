name: Targets to Find
description: "Who or what is missing, and who cares."
icon: icons/svg/item-bag.svg
original: true
rows:
  - "The miller’s daughter: She left a note saying not to follow, in somebody else’s spelling."
  - "The boundary stone: Two villages will go to war at harvest unless it is put back."
  - "The queen’s shadow: It slipped off at a dance. She has held court at noon ever since."
  - "The last seed corn: Six sacks, stolen by something that did not eat any."
  - "The surveyor’s journal: Her mule came home with the first half, which ends in mid-word."
  - "The saint’s jawbone: It gives good advice, and the thieves have begun to prosper."
  - "A jar of rain: The whole of last April is in it, and the fields need it back."
  - "The ferryman’s name: He lost it at cards, and cannot be called across the river."
  - "The hostage prince: The peace ends in a month unless he is returned in fair condition."
  - "The key of the sluices: The water is at the second stair, and rising a stair a week."
  - "The antidote: The poisoner keeps the only bottle, and has asked for far too little."
  - "Your old teacher: A letter says that all is well, and uses the word agreed for when it is not."
