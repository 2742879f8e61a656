default:
  name: The Lantern Marches
  description: A border country that the empire left in a hurry. Its beacons still light themselves, and nobody knows what they are warning of.
  encounters:
    - name: Marchfolk
      mr: 8
      group: "+"
      kinds: [{ name: Peat cutters, mr: 6 }, { name: Drovers, mr: 8 }, { name: Beacon wardens, mr: 14 }]
    - { name: Unpaid legionaries, mr: 12, group: "+" }
    - { name: Wick goblins, mr: 8 }
    - name: Great beasts
      mr: 26
      group: "-"
      kinds: [{ name: Moss bears, mr: 30 }, { name: Stilt herons, mr: 20 }, { name: Cinder boars, mr: 26 }]
    - { name: Snuffed men, mr: 18 }
  specials:
    - { name: The Last Tax Collector, mr: 35, once: true }
    - { name: The Moth Queen, mr: 70, once: true }
    - { name: A walking milestone, mr: 45 }
    - { name: Oil pedlars, mr: 10, number: 1d3 }
    - { name: The governor’s lost hound, mr: 24, once: true }
    - { name: Every beacon in sight goes out, mr: 0 }
  regions:
    - { name: Drovers’ Downs, rank: 1, symbol: plains }
    - { name: Beacon Hills, rank: 1, symbol: hills }
    - { name: Tallow Wood, rank: 2, symbol: forest }
    - { name: The Fallen Province, rank: 2, symbol: ruins }
    - { name: Wick Fen, rank: 3, symbol: swamp }
    - { name: The Snuffers, rank: 3, symbol: mountains }
  other:
    - { text: "A beacon flares on the skyline, and another answers.", daily: 1 }
    - { text: Lamp oil is better money than coin. }
    - { text: "Orders still arrive from the capital, forty years late." }
krull:
  name: Krull
  description: The example in “Soloing Tunnels & Trolls with Custom Settings”, after the film.
  encounters:
    - name: Humans
      mr: 10
      group: "+"
      kinds: [{ name: Knights, mr: 15 }, { name: Peasants, mr: 5 }, { name: Hillfolk, mr: 10 }]
    - { name: Bandits, mr: 10, group: "+" }
    - { name: Beasts, mr: 15 }
    - name: Magical Beasts
      mr: 25
      group: "-"
      kinds: [{ name: Firemares, mr: 25 }, { name: Giant Toads, mr: 25 }, { name: Slugtaurs, mr: 25 }]
    - { name: Slayers, mr: 25 }
  specials:
    - { name: Seer, mr: 20 }
    - { name: Cyclops, mr: 50 }
    - { name: Slayer Captain, mr: 50 }
    - { name: Changeling, mr: 10 }
    - { name: Seer Apprentice, mr: 5 }
    - { name: Vision of the Beast, mr: 0 }
  regions:
    - { name: Volcano, rank: 3, symbol: volcano }
    - { name: Iron Desert, rank: 2, symbol: desert }
    - { name: Vast Plains, rank: 1, symbol: plains }
    - { name: Deep Forest, rank: 2, symbol: forest }
    - { name: Perilous Swamp, rank: 3, symbol: swamp }
    - { name: Misty Fogs, rank: 2, symbol: fog }
  other: []
