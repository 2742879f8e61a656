name: Station Anomalies
description: "Strange things on a station: a line to read aloud, and after “GM:” what they do."
icon: icons/svg/aura.svg
original: true
rows:
  - "A slow patch: A spilled drink hangs in the air, halfway to the deck. GM: Within a pace of it, a second lasts an hour. A bullet is in there too, on its way out."
  - "A call from tomorrow: A wall phone is ringing. GM: It is one of the party, a day from now, with time to answer one question. Tomorrow they must make the call."
  - "A people printer: A slot in the wall has produced most of a hand. GM: Fed a hair and a week’s rations, it prints a copy of the owner, who lives for a day and knows it."
  - "A spare ensign: A hologram in an old uniform salutes you. GM: He answers truly about any room aboard, as it was on opening day."
  - "A pet singularity: Dust circles a black speck in a glass jar. GM: It swallows anything that fits through the lid, and the jar gains the weight."
  - "A window on the wrong sky: A porthole shows a green sea under two suns. GM: There is only cable behind it. A figure on the shore is nearer at each look."
  - "A complaints terminal: A screen asks HOW DID WE DO TODAY? GM: The first complaint is put right within the hour, by the most literal means."
  - "A knock from outside: Something taps on the plating, politely. GM: It knows tap code, trades a true secret for each story, and never asks to come in until the third."
  - "A memory booth: A headset dangles from the ceiling, whispering. GM: It gives the wearer one skill of a dead crew member, and takes a childhood year in exchange."
  - "A metal orchid: A flower of wire and foil grows from a socket, and turns toward you. GM: Planted in any broken machine, it runs it for an hour, then seeds."
  - "A self-destruct key: A red key stands in the wall, already turned. GM: The count has stuck at four. Every faction would give a great deal for the key, and nobody dares to pull it."
  - "A lonely missile: A nose cone juts through the wall. It says hello. GM: It has forgotten its target, and would love to be given one. It scans any room on request."
