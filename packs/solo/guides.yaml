name: Guides
description: "Who or what can lead the party to an unknown dungeon."
icon: icons/svg/direction.svg
original: true
rows:
  - A pedlar who sells things that were buried there
  - A one-eared hound that goes home every dusk
  - A deserter who still has the key
  - A milestone with one destination chiselled off
  - A child who draws the same door again and again
  - A hermit who delivers the cheese
  - A magpie with a nest full of its coins
  - A mason’s widow, who kept the plans
  - A skipping rhyme known in only one hamlet
  - A ghost who wants to be walked back
  - A stream that runs warm and tastes of candles
  - A retired thief, who will go as far as the gate
