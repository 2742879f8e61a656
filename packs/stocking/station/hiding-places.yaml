name: Station Hiding Places
description: Where salvage is, and what gives it away.
icon: icons/svg/invisible.svg
original: true
rows:
  - Under a deck plate with one bright screw
  - Behind a vent that blows no air
  - In a length of pipe that joins nothing at either end
  - Behind a radiation warning, with the word misspelt
  - Above a ceiling panel that sags
  - In a body bag, tagged with a cartoon character’s name
  - Under a hull patch on a wall that is not hull
  - Behind a hologram of the wall; it stutters once a minute
  - Inside a dead cleaning drone, too heavy to kick aside
  - In a blob of sealant foam, with a pull cord hanging out
  - Behind insulation that was put back shiny side in
  - text: In a fire extinguisher that rattles
    means: { rank: 2 }
  - text: In the only junction box with no dust on it
    means: { rank: 2 }
  - text: Held to the ceiling by a magnet, and painted to match
    means: { rank: 2 }
  - text: In an emergency mask pouch, sealed with the wrong tape
    means: { rank: 2 }
  - text: Down a cable duct, on a wire labelled DO NOT PULL
    means: { rank: 2 }
  - text: Behind the framed Employee of the Month, who is upside down
    means: { rank: 2 }
