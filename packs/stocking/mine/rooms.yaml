name: Mine Rooms
description: "What a room of a mine was: its name, a line to read aloud, and after “GM:” what a closer look finds."
icon: icons/svg/mole.svg
original: true
rows:
  - text: "Lamp Room: Dented lamps hang on numbered hooks. Eleven hooks are bare. GM: [[1d4+1]] lamps work. Their flames turn blue in bad air."
    means: { props: [3 pegs wall] }
  - text: "Tool Store: Pick handles stand in barrels, and blunt heads lie in a heap. GM: Ten minutes’ work makes a sound pick. One handle has tooth marks."
    means: { props: [4 barrel pile, heap pile] }
  - text: "Assay Office: Tiny scales sit under a glass dome, among rows of cracked crucibles. GM: The weights are false, in the company’s favour. One flask of acid is full."
    means: { props: [desk middle, 2 shelves wall] }
  - text: "Pony Stable: Low stalls line the wall, each with a name burned into the rail. GM: The straw in the stall marked Duchess is fresh."
    means: { props: [4 stall wall, trough wall] }
  - text: "Pump Room: A beam pump stands stopped in mid-stroke over a black sump. GM: Two people can work it, and spray foul water ten paces."
    means: { props: [well middle, wheel wall] }
  - text: "Pay Office: An iron grille divides off a desk. A groove in the floor shows where the queue stood. GM: The last pay sheet shows every miner ending the week in debt."
    means: { props: [desk head, screen middle] }
  - text: "Bait Room: Plank tables are carved all over with initials. Tin lunch pails wait in a row. GM: Every pail has one crust left in it, on purpose."
    means: { props: [4 table rows] }
  - text: "Smithy: An anvil squats by a cold forge, amid hundreds of blunted drills. GM: The bellows work. The last job was a set of very small manacles."
    means: { props: [forge head, anvil middle, 2 barrel pile] }
  - text: "Timber Store: Pit props are stacked head high, bearded with white fungus. GM: One wedge holds the stack. Knocked out, it sends logs across the floor."
    means: { props: [stack middle, 2 stack pile] }
  - text: "Sorting Floor: Sloping tables are heaped with broken rock. The stools are child-sized. GM: A skipping rhyme scratched on one table lists the signs of a roof fall."
    means: { props: [4 table rows, 2 rubble pile] }
  - text: "Powder Store: Felt slippers wait in pairs before racks of empty kegs. GM: Sweeping the racks yields enough powder for one lock."
    means: { props: [5 barrel wall, pegs wall] }
  - text: "Drying Room: Stiff work clothes hang from hooks overhead, like a crowd with no feet. GM: They make a fair disguise. One suit is wet."
    means: { props: [4 pegs sides] }
  - text: "Worked-Out Face: Pick marks cover the walls, chasing a bright thread that thins to nothing. GM: The last few marks were made from the other side."
    means: { props: [rails middle, 2 rubble pile] }
  - text: "Roof Fall: Splintered props stick out of a slope of rubble. So does a boot. GM: The boot is empty. Someone staged a death here."
    means: { props: [4 rubble pile, 3 boulder about] }
  - text: "Miners’ Shrine: A saint carved from coal stands in a drift of candle ends. GM: A candle lit here gutters a moment before any roof falls."
    means: { props: [statue head, 3 candles about] }
  - text: "Canary Room: Dozens of wicker cages hang at different heights. GM: Only the low cages hold bones. The air near the floor brings sleep in ten minutes."
    means: { props: [6 cage about] }
  - text: "Cart Shed: Ore carts lie on their backs with their wheels in the air. GM: One still rolls, holds three, and has no brake."
    means: { props: [rails middle, 3 cart about] }
  - text: "Surgeon’s Station: A table with straps stands beside a barrel of crutches. GM: There are splints, a clean saw, and [[1d4+1]] doses of poppy."
    means: { props: [slab middle, barrel pile] }
  - text: "Company Shop: Bare shelves carry price tags for candles, boots and bread. GM: The prices are five times the town’s. A slate lists debts handed down to children."
    means: { props: [4 shelves sides, desk head] }
  - text: "Fan Room: A wooden fan, taller than you, creaks round by itself. GM: Cranked hard, it blows out every bare flame here and in the next room."
    means: { props: [wheel middle] }
  - text: "Survey Office: Coloured threads are strung between pins in a huge cat’s cradle. GM: It is a model of the workings. Study shows where the exits of this room lead."
    means: { props: [table middle, shelves wall] }
  - text: "Washing Troughs: Orange water creeps down a flight of wooden sluices. GM: Iron left in it overnight comes out coated with copper."
    means: { props: [4 trough wall] }
  - text: "Bunkhouse: Bunks are stacked four high, each hardly deeper than a drawer. GM: An unsent letter under one mattress begs a brother not to come."
    means: { props: [8 bed sides] }
  - text: "Rope Walk: Greasy cable lies in coils as high as your waist. GM: Thirty paces of it are sound. The rest has been cut half through, at intervals."
    means: { props: [6 coil sides] }
  - text: "Overman’s Cabin: A padded chair faces a rack of speaking tubes. GM: One tube still carries sound from the nearest inhabited room, both ways."
    means: { needs: [small], props: [pipes wall, chair about] }
  - text: "Refuge Hole: Empty water cans surround a wall of scratched days. GM: There are nineteen days, and the handwriting gets better toward the end."
    means: { needs: [small], props: [4 urn about] }
  - text: "Searching Room: A bench, a bright mirror and a jar of long tweezers. GM: A notice lists the places where miners have hidden ore. It is instructive."
    means: { needs: [small], props: [bench wall, urn pile] }
  - text: "Trapper’s Nook: A tiny seat is cut in the wall, beside a rope worn shiny. GM: Chalk drawings show a child holding hands with something grey."
    means: { needs: [small], props: [stool wall, coil wall] }
  - text: "Fuse Locker: Coils of cord hang from pegs, tagged by the minute. GM: The tags have been shuffled."
    means: { needs: [closet], props: [2 coil wall] }
  - text: "Tally Booth: Brass tokens hang on a board marked IN and OUT. GM: One more is marked IN for each person who enters."
    means: { needs: [closet], props: [pegs wall] }
  - text: "Boot Hole: Clogs stand in pairs, from large down to very small. GM: The smallest pair is wet."
    means: { needs: [closet], props: [shelves wall] }
  - text: "Trial Dig: The far wall is pricked with drill holes, and chalked NO. GM: One hole is still packed with powder."
    means: { needs: [closet], props: [rubble pile] }
  - text: "Candle Store: Bare wicks hang in bunches. The tallow has been gnawed off. GM: The tooth marks are human."
    means: { needs: [closet], props: [pegs wall] }
  - text: "Signal Cabin: A bell wire runs up through the roof, beside a list of codes. GM: Three pulls means “men coming up”. Something above rings back “no”."
    means: { needs: [closet], props: [bell wall] }
  - text: "Gambling Hole: Four kegs stand round a fifth, with cards dealt. GM: Every hand holds the same ace."
    means: { needs: [closet], props: [5 barrel pile] }
  - text: "Dead House: A plank on trestles, a bucket, and a stack of printed letters of regret. GM: They are already filled in, through next month."
    means: { needs: [closet], props: [slab wall, barrel pile] }
  - text: "Grease Store: Tubs of black fat stand open, and the floor shines. GM: A tub makes three paces of floor too slick to stand on."
    means: { needs: [closet], props: [3 barrel pile] }
  - text: "Secret Still: A copper worm coils out of a powder keg. GM: [[1d4+1]] bottles are left. It burns better than lamp oil."
    means: { needs: [closet], props: [barrel pile, coil pile] }
  - text: "Sample Closet: Rods of rock lie in numbered trays, in order of depth. GM: The deepest has a layer of brick in it."
    means: { needs: [closet], props: [shelves wall] }
  - text: "Cat’s Corner: A basket and a saucer sit under a shelf of rats’ tails. GM: The cat is on the pay sheet, and is owed eleven years."
    means: { needs: [closet], props: [shelves wall, stool pile] }
  - text: "Stamp Mill: A row of iron-shod beams hangs over a trough of crushed rock. GM: A lever drops them one after another, flattening anything and waking everything."
    means: { needs: [large], props: [rails middle, 3 trough wall, pipes head] }
  - text: "Pillar Workings: Rock pillars, whittled thin as waists, hold up the roof. GM: A dozen blows break one, and bring down the roof for three paces round."
    means: { needs: [large], props: [8 pillar rows, rubble pile] }
  - text: "Spoil Heap: Grey waste rises in dunes, warm to the touch. GM: It smoulders inside. Digging lets out smoke enough to hide the room."
    means: { needs: [large], props: [4 heap about, cart about] }
  - text: "Great Stope: Ladders and plank stages climb the walls into the dark. GM: The stages bear one person each, and have loose rocks ready to hand."
    means: { needs: [large, tall], props: [rails middle, 3 stack wall] }
  - text: "Winding House: A treadwheel stands under a drum of chain, with a bucket swinging high above. GM: One walker can raise two riders to the ceiling."
    means: { needs: [tall], props: [wheel middle, 2 coil pile] }
  - text: "Horse Gin: A great capstan fills the middle of the floor, ringed by a trench of hoofprints. GM: Once pushed, its bar sweeps the room at chest height for a minute."
    means: { needs: [round], props: [wheel middle] }
  - text: "Breakthrough: Tool marks stop where the rock opens into folds of wet stone. Picks lie where they were dropped. GM: All the footprints lead in."
    means: { needs: [cave], props: [2 rubble pile, 3 boulder about] }
  - text: "Crystal Pocket: Milky spars jut from every side, and your light comes back a hundred times. GM: They are worthless gypsum, but show what is round a bend."
    means: { needs: [cave], props: [7 crystals about] }
  - text: "Blind Pool: White fish hang in a pool so clear that it looks empty. GM: The water is good, and three times as deep as it seems."
    means: { needs: [cave], props: [pond middle, 2 boulder about] }
  - text: "Fossil Gallery: Ribs as tall as doors curve out of the rock. GM: A miner’s lamp lies inside them, turned to the same stone."
    means: { needs: [cave], props: [4 bones wall, 2 boulder about] }
  - text: "Sulphur Vent: Yellow crusts ring a crack that mutters. GM: A flame held to it gives a jet two paces long."
    means: { needs: [cave], props: [crack middle, 3 crystals about] }
  - text: "Mushroom Beds: Pale caps crowd on heaps of pony dung among the rocks. GM: They are good to eat, and the eater glows faintly for a day."
    means: { needs: [cave], props: [5 mushrooms about, 2 heap about] }
