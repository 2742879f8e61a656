name: Tomb Rooms
description: "What a room of a tomb was: its name, a line to read aloud, and after “GM:” what a closer look finds."
icon: icons/svg/obelisk.svg
original: true
rows:
  - text: "Ossuary: Thighbones are stacked to the ceiling like firewood, with a course of skulls at eye level. GM: Pulling out any bone brings down a stack, loudly."
    means: { props: [2 shelves sides, 5 bones about] }
  - text: "Embalming Room: A stone table tilts toward a drain. Hooks hang over it in order of size. GM: One jar of resin is still soft, and glues anything in a minute."
    means: { props: [slab middle, rack wall, 2 urn pile] }
  - text: "Hall of Masks: Wax faces hang in rows, each with a name beneath. GM: The last peg has a name and no mask. The name is that of a living local lord."
    means: { props: [4 pegs sides, 4 pillar rows] }
  - text: "Mourners’ Room: Low benches face a wall worn smooth at the height of a forehead. GM: A tariff is cut by the benches: sobbing, one coin; fainting, three."
    means: { props: [6 bench rows] }
  - text: "Coffin Store: Unused coffins stand on end, from very large to very small. GM: They are watertight, and one has a bolt on the inside."
    means: { props: [6 coffin wall] }
  - text: "Urn Gallery: Hundreds of clay urns fill pigeonholes in the walls. GM: The ash has been replaced with flour, and some of it is quite fresh."
    means: { props: [2 shelves sides, 4 urn corners] }
  - text: "Kennel Tomb: Stone hounds lie on little tombs, noses on paws. GM: Their collars are real, and a dog wearing one does not fear the dead."
    means: { props: [4 tomb sides] }
  - text: "Lamp Room: Oil jars stand in ranks under a ceiling furred with soot. GM: The dregs will fill [[1d4+1]] flasks, and burn green."
    means: { props: [8 urn sides] }
  - text: "Mason’s Shop: Half-cut headstones lean round a bench white with dust. GM: One has a misspelt name, corrected by a fingernail."
    means: { props: [desk middle, 4 grave wall] }
  - text: "Shroud Loft: Lengths of linen hang from racks, so that you can see only a few paces. GM: The linen will bear a person’s weight, and catches fire at a spark."
    means: { props: [4 screen rows] }
  - text: "Offering Room: Stone loaves and stone fish are laid out on stone plates. GM: Real food left on a plate is stone by morning."
    means: { props: [dais head, 2 urn corners] }
  - text: "Priests’ Crypt: Robed skeletons sit upright in niches, each with a finger to its lips. GM: A whisper at one skull comes out of the skull opposite."
    means: { props: [6 bones sides, 4 pillar rows] }
  - text: "Waiting Mortuary: Cords run from a row of empty cots to a rack of little bells. GM: The dead lay here three days, in case of mistakes. One cord is snapped."
    means: { props: [4 bed sides, pegs head] }
  - text: "Painted Chamber: A painted orchard covers the walls, with a family picnicking in it. GM: One figure has been painted out and painted back [[1d4+1]] times."
    means: { props: [4 pillar rows, bench head] }
  - text: "Tomb of the Twins: Two effigies lie hand in hand on one slab. One has been beheaded. GM: Only the whole effigy has anyone under it."
    means: { props: [2 tomb rows, 2 candles corners] }
  - text: "Registry: Lead tablets hang on chains from floor to ceiling, close-written with names. GM: Ten minutes’ reading finds any one of the dead, with the cause and a rude remark."
    means: { props: [4 pegs sides, desk head] }
  - text: "Natron Beds: Long troughs are heaped with grey salt. A dry foot pokes out of one. GM: A sackful dries anything overnight, and scalds slimes and slugs."
    means: { props: [4 trough rows] }
  - text: "Armourer’s Vault: Rusted suits of mail lie on shelves, arms crossed, with nobody in them. GM: These stand for men lost abroad. Each holds a letter from home."
    means: { props: [4 shelves sides] }
  - text: "Nursery Vault: Small stone beds stand in a ring round a wooden horse. GM: The horse rocks for a while if anyone hums."
    means: { props: [statue middle, 4 bed ring] }
  - text: "Traitor’s Grave: A coffin lies face down under a heap of anchor chain. GM: The chain is sound, and ten paces long. The coffin has a hole in the bottom."
    means: { props: [coffin middle, 3 coil about] }
  - text: "Washing Room: Shallow basins step down one into the next, each stained darker. GM: The top basin still fills, a cup an hour, with clean water."
    means: { props: [3 trough wall] }
  - text: "False Burial Chamber: A gilded coffin lies open and empty amid smashed jars. GM: The gilt is paint. The builders staged the looting themselves."
    means: { props: [coffin middle, 4 urn about] }
  - text: "Wreath Room: Dead garlands lie ankle deep, and crackle underfoot. GM: Nobody crosses quietly. One wreath is a week old."
    means: { props: [3 heap about] }
  - text: "Crematory: A brick oven gapes at the end of an iron slide. GM: The flue carries voices from the nearest inhabited room."
    means: { props: [forge head, slab middle] }
  - text: "Vigil Cell: One stool faces one bier, with a candle stub between. GM: Forty nights are tallied on the stool, and then the words “it moved”."
    means: { needs: [small], props: [slab middle, stool wall, candles wall] }
  - text: "Heart Niche: Lead boxes the size of a fist line a single shelf. GM: Each holds a dry heart. One is slightly warm."
    means: { needs: [small], props: [shelves wall] }
  - text: "Sexton’s Lodge: A cot, a kettle and a row of spades worn down to stubs. GM: His daybook lists graves that had to be filled in twice."
    means: { needs: [small], props: [bed wall, rack wall, cauldron pile] }
  - text: "Jar Closet: Animal-headed jars crowd the shelves in sets of four. GM: One set has five."
    means: { needs: [small], props: [shelves wall, 2 urn pile] }
  - text: "Ferryman’s Booth: A slot in a shuttered counter is worn bright by coins. GM: A coin pushed through is answered by a dry voice, naming the nearest danger."
    means: { needs: [closet], props: [desk wall] }
  - text: "Standing Grave: Three upright coffins face one another, as if in talk. GM: Moved apart, they are back by the next visit."
    means: { needs: [closet], props: [3 coffin wall] }
  - text: "Bell Closet: Cords come through the wall to a row of little bells, each with a name. GM: They were for the buried to ring. One cord is still swinging."
    means: { needs: [closet], props: [3 bell wall] }
  - text: "Widow’s Seat: A stone chair faces a name on the wall, rubbed almost away. GM: The cushion is warm."
    means: { needs: [closet], props: [chair wall] }
  - text: "Wax Cabinet: Spare noses and ears lie in trays, sorted by size. GM: Ten minutes’ work makes a disguise that lasts until it nears a fire."
    means: { needs: [closet], props: [shelves wall] }
  - text: "Servant’s Niche: A skeleton sits with a tray on its knees, ready to rise. GM: It carries whatever is put on the tray to the next room, once."
    means: { needs: [closet], props: [bones wall] }
  - text: "Robbers’ Camp: A blanket, a crowbar and a heap of finger bones. GM: The rings are gone, but for one that has been hastily put back."
    means: { needs: [closet], props: [mat wall, bones about] }
  - text: "Tear Store: Thumb-sized bottles fill a rack, each labelled with a mourner. GM: The heir’s is dry, and has never been opened."
    means: { needs: [closet], props: [shelves wall] }
  - text: "Falcon’s Tomb: A hooded bird of bones grips a silver-painted perch. GM: Unhooded, it turns its head toward the nearest living stranger."
    means: { needs: [closet], props: [statue wall] }
  - text: "Spare Grave: A clean slab lies ready, with a chisel on it. GM: The first letter is cut. It is the initial of whoever came in first."
    means: { needs: [closet], props: [slab wall] }
  - text: "Curse Closet: Rolled strips of lead are nailed over every inch of wall. GM: All name the same man. One begs to take it back."
    means: { needs: [closet], props: [pegs wall] }
  - text: "Lime Store: Split sacks have whitened the floor. GM: A handful in the eyes blinds for a minute. Something has been rolling in it."
    means: { needs: [closet], props: [3 sack pile] }
  - text: "Feast Hall of the Dead: Skeletons in paper crowns sit wired to their chairs down a long table. GM: [[1d4+1]] places are laid and empty. Anyone seated passes for a corpse."
    means: { needs: [large], props: [banquet middle, 6 pillar rows] }
  - text: "Barge Hall: A full-sized river barge rests on trestles, oars out, far from any water. GM: The hull hides six people, and a kick at the trestles rolls it over."
    means: { needs: [large], props: [boat middle, 4 pillar rows] }
  - text: "Paupers’ Field: Numbered pegs stand in rows across a floor of bare earth. GM: The earth is soft. Running means sinking to the knee."
    means: { needs: [large], props: [8 grave rows] }
  - text: "Chariot Burial: Four horse skeletons stand in harness before a collapsed chariot. GM: The wheels are sound, and the scythes on them still cut."
    means: { needs: [large], props: [cart middle, 4 bones rows] }
  - text: "Royal Vault: A black sarcophagus as big as a cottage stands on six kneeling statues. GM: There is crawling room beneath, and a view of the whole room from the top."
    means: { needs: [large, tall], props: [sarcophagus middle, 4 statue corners, 4 pillar rows] }
  - text: "Hanging Graves: Coffins hang overhead on chains, turning a little. GM: A winch lowers them. Knocking out its pin drops them all."
    means: { needs: [tall], props: [5 coffin about] }
  - text: "Ring of Ancestors: Stone elders stand round the wall, all pointing at the middle of the floor. GM: Anyone who lies aloud on that spot hears a dry cough."
    means: { needs: [round], props: [circle middle, 8 statue ring] }
  - text: "First Burials: Red handprints cover the rock above bones curled in hollows. GM: These are far older than the tomb. The hands have six fingers."
    means: { needs: [cave], props: [4 bones about, 2 boulder about] }
  - text: "Dripstone Graves: Dripping lime has glazed a row of corpses into the cave floor. GM: The newest is only half covered, and has good boots."
    means: { needs: [cave], props: [4 bones wall, 3 boulder about] }
  - text: "Root Cave: Tree roots hang through the rock, each wound round a skull. GM: The roots can be climbed, and bleed if cut."
    means: { needs: [cave], props: [4 roots about, 2 bones about] }
  - text: "Bear’s Grave: A huge skull sits on a ledge, ringed with flint knives. GM: Beasts will not come in here, even in a chase."
    means: { needs: [cave], props: [bones head, 3 boulder about] }
  - text: "Ash Grotto: Soft grey drifts fill every hollow of the rock. GM: It is all people. Running raises a choking cloud."
    means: { needs: [cave], props: [3 heap about] }
  - text: "Sinkhole: Coffins have fallen through from above, and stick out of the mud at all angles. GM: One is from a churchyard miles away."
    means: { needs: [cave], props: [4 coffin about, rubble pile] }
