name: Station Rooms
description: "What each type of room was used for: its name, a line to read aloud, and after “GM:” what a closer look finds."
icon: icons/svg/door-steel.svg
original: true
rows:
  - text: "Cargo Bay: Numbered squares are painted across the deck. Square 14 is furred with frost. GM: Whatever stood there was dragged out today."
    means: { needs: [bay] }
  - text: "Shuttle Bay: Scorch marks fan out from an empty cradle. GM: The shuttle left without undocking. Its clamp and a piece of its hull are still here."
    means: { needs: [bay] }
  - text: "Drone Bay: Charging leads hang from the ceiling like vines. GM: One lead is live, and fills any battery in ten minutes."
    means: { needs: [bay] }
  - text: "Quarantine Bay: Plastic sheeting hangs in strips, slit from the inside. GM: The intake list has nine names. The release list has ten."
    means: { needs: [bay] }
  - text: "Data Vault: The air is bitterly cold, and the walls tick with drives. GM: The drives hold every door log. One day last month has been copied over with the day before."
    means: { needs: [vault] }
  - text: "Seed Vault: Foil packets are filed in the walls from deck to ceiling. GM: Everything edible has been signed out. The flowers are all here."
    means: { needs: [vault] }
  - text: "Evidence Vault: Sealed bags hang in rows, each with a case number. GM: One bag holds a staff pass with the face of someone in the party."
    means: { needs: [vault] }
  - text: "Purser’s Vault: Deposit boxes line the walls, most of them drilled. GM: The driller stopped at box 88, and left the drill in it."
    means: { needs: [vault] }
  - text: "Crew Locker Room: Name tapes are stuck over older name tapes, five deep. GM: [[1d4+1]] clean uniforms pass at a distance."
    means: { needs: [locker room] }
  - text: "Spacewalk Locker Room: It smells of rubber and burnt metal. A sign says CHECK YOUR BUDDY. GM: One suit holds pressure. Its gauge reads full, and lies by half."
    means: { needs: [locker room] }
  - text: "Security Locker Room: A duty roster covers one wall, the same name in every shift. GM: A riot helmet still picks up the guards’ channel."
    means: { needs: [locker room] }
  - text: "Gym Locker Room: A shower runs somewhere behind the wall, and someone’s towel is still damp. GM: The team photograph shows who was friends with whom."
    means: { needs: [locker room] }
  - text: "Assembly Work Floor: A board reads DAYS WITHOUT ACCIDENT, and the number is negative. GM: The number counts up, and reaches zero tomorrow."
    means: { needs: [work floor] }
  - text: "Refinery Work Floor: Grey ore dust lies over everything, crossed by bare footprints. GM: A handful thrown in the air blinds sensors for a minute."
    means: { needs: [work floor] }
  - text: "Packing Work Floor: Ration labels are trodden into the deck in six flavours. GM: All six labels went on the same paste."
    means: { needs: [work floor] }
  - text: "Breaker’s Work Floor: Ships’ nameplates are bolted to the wall like trophies. GM: Two of those ships are listed as still in service."
    means: { needs: [work floor] }
  - text: "Ballast Pit: Tide marks ring the walls, the highest far above your head. GM: A valve floods it to the knee in a minute, and to the brim in ten."
    means: { needs: [pit] }
  - text: "Reactor Pit: Severed pipes point at the place where something huge used to stand. GM: The reactor was unbolted neatly. Nothing says what powers the station."
    means: { needs: [pit] }
  - text: "Fighting Pit: Odds are scrawled on the walls in grease pencil. GM: The favourite, at two to one on, is listed as THE THING FROM HOLD 6."
    means: { needs: [pit] }
  - text: "Inspection Pit: The deck is black with old oil, and studded with dropped bolts. GM: Anyone who runs here slides. A lost multitool lies in the drain."
    means: { needs: [pit] }
  - text: "Cable Tube: Bundled cables press in on all sides, warm as skin. GM: Cutting the striped one kills the cameras in the next room."
    means: { needs: [maintenance tube] }
  - text: "Air Tube: A steady wind pushes lint into your face. GM: Voices carry here from every room that it touches, and back."
    means: { needs: [maintenance tube] }
  - text: "Coolant Tube: Frost feathers the pipes, except for a row of handprints. GM: Bare skin sticks. Heat sensors see nobody in here."
    means: { needs: [maintenance tube] }
  - text: "Squatter’s Tube: A child’s drawings are taped along the roof. GM: The drawings make a true map of the nearest three rooms, with teeth on the dangerous one."
    means: { needs: [maintenance tube] }
  - text: "Crawler Tube: A thin rail runs along the roof, polished by use. GM: A repair crawler passes hourly, and tries to weld anything torn."
    means: { needs: [maintenance tube] }
  - text: "Condemned Tube: Inspection tags hang in a thick fringe, all of them red. GM: Each tag says the same, in a different hand: “Heard it too.”"
    means: { needs: [maintenance tube] }
  - text: "Water Tube: The pipes sweat, and knock as you pass. GM: A hidden tap gives clean water. Someone has left a cup."
    means: { needs: [maintenance tube] }
  - text: "Decontamination Vestibule: Nozzles stud the walls. A voice asks you to raise your arms. GM: The tanks are dry, but the voice certifies everyone clean, on paper."
    means: { needs: [vestibule] }
  - text: "Customs Vestibule: A poster shows forbidden goods. One has been added in pen. GM: The addition is mirrors."
    means: { needs: [vestibule] }
  - text: "Security Vestibule: Two yellow footprints are painted on the deck, facing a lens. GM: Whoever stands on them is issued a visitor’s pass, in a dead man’s name."
    means: { needs: [vestibule] }
  - text: "Chapel Vestibule: An arrow on the wall swings slowly, always pointing at Earth. GM: Notes are tucked behind the arrow. One is a confession, with a door code."
    means: { needs: [vestibule] }
  - text: "Suit-Check Vestibule: A cracked mirror is captioned THIS PERSON IS RESPONSIBLE FOR YOUR AIR. GM: [[1d4+1]] seal patches are stuck behind the mirror."
    means: { needs: [vestibule] }
  - text: "Captain’s Vestibule: There is real carpet here, worn through in one pacing line. GM: The intercom still takes messages. The last is a mutineer’s apology."
    means: { needs: [vestibule] }
  - text: "Clinic Vestibule: A ticket hangs from a slot, number 412. A voice calls number 9. GM: One number is called each hour. Its holder is offered a painkiller."
    means: { needs: [vestibule] }
  - text: "Dust Vestibule: The deck is tacky, and pulls at your boots. GM: The deck has kept a print of everyone who passed this week."
    means: { needs: [vestibule] }
  - text: "Arrivals Lobby: A banner says WELCOME RELIEF CREW. It has faded almost white. GM: The banner’s date has been changed eleven times."
    means: { needs: [lobby] }
  - text: "Hotel Lobby: Piano music plays, and the air smells of artificial pine. GM: The booking system has been expecting the party since Tuesday."
    means: { needs: [lobby] }
  - text: "Head Office Lobby: Portraits of directors line the wall, each younger than the last. GM: The directors are all the same man."
    means: { needs: [lobby] }
  - text: "Medical Lobby: A height chart on the wall has been extended with tape. GM: The top five marks are one patient, a week apart."
    means: { needs: [lobby] }
  - text: "Habitat Lobby: Notices offer guitar lessons, a cot, and cash for spare air. GM: The guitar teacher still answers, and knows everyone."
    means: { needs: [lobby] }
  - text: "Observation Lobby: A wall screen shows the stars. One corner shows an error. GM: The stars are a recording. The live feed shows a ship docked that is on no list."
    means: { needs: [lobby] }
  - text: "Laboratory Lobby: A sign says NO FOOD, NO PETS, NO SINGING. GM: The last rule is newer, and underlined. Singing brings a wandering encounter."
    means: { needs: [lobby] }
  - text: "Union Lobby: Ballot papers lie ankle deep. GM: The motion was to abandon the station. It failed by one vote, and one paper is a forgery."
    means: { needs: [lobby] }
  - text: "Brig Lobby: Visiting hours are posted beside a price list. GM: Bail can still be paid here, and clears any one name from the station’s records."
    means: { needs: [lobby] }
  - text: "Spine Corridor: Coloured lines run along the deck. The green one turns and goes up the wall. GM: The green line leads to a first-aid kit behind a ceiling panel."
    means: { needs: [corridor] }
  - text: "Service Corridor: Half the wall panels are off, their screws taped neatly beside them. GM: The repair was going well until the note that says “back in 5”."
    means: { needs: [corridor] }
  - text: "Habitat Corridor: Children’s heights are scratched on a wall rib. GM: The newest mark is dated last week."
    means: { needs: [corridor] }
  - text: "Executive Corridor: The walls are panelled in what looks like oak. GM: The oak is printed film, over armour. No shot or signal passes through."
    means: { needs: [corridor] }
  - text: "Hull Corridor: One wall is cold enough to ache, and spotted with patches. GM: One patch is a dinner tray. Prised off, it starts a slow leak."
    means: { needs: [corridor] }
  - text: "Scorched Corridor: Soot coats the walls, but for one clean shape with its arms up. GM: No body fell here. The footprints walk on."
    means: { needs: [corridor] }
  - text: "Mural Corridor: A painted wheat field runs the whole length, by many hands. GM: Each of the crew painted themselves in. Three have been scraped out."
    means: { needs: [corridor] }
  - text: "Evacuation Corridor: Arrows on the deck point both ways. Single shoes lie along the wall. GM: The arrows were reversed by someone with a stencil and plenty of time."
    means: { needs: [corridor] }
  - text: "Jogging Corridor: Lap times are chalked on the wall. GM: The record fell from nine minutes to forty seconds in the last week."
    means: { needs: [corridor] }
  - text: "Advertising Corridor: The walls greet you by someone else’s name, and offer noodles. GM: The walls read out that customer’s last three purchases: rope, rope, a cutter."
    means: { needs: [corridor] }
  - text: "Padded Corridor: Quilting covers every surface, and swallows your voice. GM: A fight here cannot be heard next door."
    means: { needs: [corridor] }
  - text: "Overgrown Corridor: Bean vines spill from a vent and grope along the ceiling. GM: The beans are good. The vines grow toward the cleanest air."
    means: { needs: [corridor] }
  - text: "Memorial Corridor: Identity tags are riveted to the wall in rows. GM: The last row is for people who are still alive aboard."
    means: { needs: [corridor] }
  - text: "Unfinished Corridor: Protective film still covers the walls, and crackles as you pass. GM: The corridor is on no plan, so the station’s computer cannot see into it."
    means: { needs: [corridor] }
  - text: "Buckled Corridor: The deck rises in a long ripple, like a kicked rug. GM: A paint mark across the crack shows a finger’s width of movement since yesterday."
    means: { needs: [corridor] }
  - text: "Market Corridor: Pitches are taped out along the wall, each a pace wide. GM: Goods left on the third pitch are gone in an hour, and fairly paid for."
    means: { needs: [corridor] }
  - text: "Medical Corridor: It reeks of disinfectant. Wheel tracks swerve round nothing. GM: A thermal scan shows a warm patch there, the size of a sitting child."
    means: { needs: [corridor] }
  - text: "Ration Corridor: Queue numbers are stencilled along the deck, up to 200. GM: Everything above 60 has been painted out."
    means: { needs: [corridor] }
  - text: "Pressure Corridor: Your ears pop. Paper streamers on the vents all lean one way. GM: The streamers point toward a leak, and stand straight out a moment before any breach."
    means: { needs: [corridor] }
  - text: "Laundry Corridor: Overalls hang from a warm pipe overhead. GM: The overalls are still damp. One pair has a third sleeve, neatly sewn on."
    means: { needs: [corridor] }
  - text: "Shot-Up Corridor: Holes stitch both walls at waist height, each ringed in chalk. GM: Every shot was fired from the middle, by someone turning round."
    means: { needs: [corridor] }
  - text: "Ring Corridor: Everything leans a little, and a dropped thing lands to the left. GM: The first throw that anyone makes here goes wide."
    means: { needs: [corridor] }
  - text: "School Corridor: Coat hooks run along the wall at hip height, each with a tiny air mask. GM: [[1d4+1]] masks work, for five minutes of an adult’s breathing."
    means: { needs: [corridor] }
  - text: "Sensor Corridor: Small lenses turn to follow you, one after another. GM: The lenses’ cable has been spliced. The nearest faction is watching."
    means: { needs: [corridor] }
  - text: "Galley Corridor: It smells of frying onions. GM: The smell is piped in, ten minutes before each shift ends. The occupants still come to it."
    means: { needs: [corridor] }
  - text: "Taped Corridor: A line of red tape runs down the middle, with OURS on one side. GM: The other side also says OURS. Locals note which side the party takes."
    means: { needs: [corridor] }
  - text: "Frosted Corridor: Your breath hangs, and rime crunches underfoot. GM: The frost shows the last tracks: two going in, and one heavier coming out."
    means: { needs: [corridor] }
  - text: "Archive Corridor: Printouts paper the walls, joined up with coloured wire. GM: The theory is mad, but it has one faction’s aim exactly right."
    means: { needs: [corridor] }
  - text: "Officers’ Corridor: A brass handrail runs along the wall, freshly polished. GM: The rail is hollow, and carries a tapped message the length of the station."
    means: { needs: [corridor] }
  - text: "Stripped Corridor: Every scrap of copper has been torn from the walls. GM: One wire was left, with a skull drawn beside it. It runs the air."
    means: { needs: [corridor] }
  - text: "Transit Hub: A ring of signs points everywhere. Each has been corrected by hand. GM: The corrections are right, except the one marked SAFE."
    means: { needs: [hub] }
  - text: "Command Hub: A plan of the station is etched in the deck, with parts crossed out. GM: The crosses are dated. This room’s is pencilled in for Friday."
    means: { needs: [hub] }
  - text: "Comms Hub: A dozen speakers murmur at once. GM: Ten minutes’ work reaches any room aboard. One channel is playing the party’s arrival."
    means: { needs: [hub] }
  - text: "Life Support Hub: Ducts meet overhead, and the whole ceiling breathes. GM: A gauge counts the lungs aboard. The number is odd."
    means: { needs: [hub] }
  - text: "Market Hub: Prices are painted on the walls, in credits, then in litres, then in hours. GM: By custom nobody draws a weapon here. All who can think keep to it."
    means: { needs: [hub] }
  - text: "Power Hub: The deck thrums, and the hair lifts on your arms. GM: A breaker cuts the power to one neighbouring room, for ten minutes."
    means: { needs: [hub] }
  - text: "Muster Hub: Rows of numbered dots cover the deck. A voice is calling the roll. GM: Anyone who answers to a name gets that person’s clearance, and their debts."
    means: { needs: [hub] }
  - text: "Garden Atrium: Birdsong plays on a short loop, above terraces of dead moss. GM: One of the birds is not on the recording."
    means: { needs: [atrium] }
  - text: "Founder’s Atrium: A motto runs round the rim in steel letters, half of them stolen. GM: A whisper at the rim is heard clearly on the far side."
    means: { needs: [atrium] }
  - text: "Dining Atrium: Paper garlands sag overhead. They spell HAPPY LAST DAY. GM: The garlands were for a retirement. The card is signed by every faction’s founder."
    means: { needs: [atrium] }
  - text: "Weather Atrium: A fine rain falls from the ceiling, smelling of tin. GM: A panel offers Fog, which hides everything beyond two paces, and Monsoon."
    means: { needs: [atrium] }
  - text: "Assembly Atrium: The rim looks down on a painted circle, dented by thrown things. GM: Whoever speaks from the circle is heard all over the station."
    means: { needs: [atrium] }
  - text: "Low-Gravity Atrium: Your steps lengthen. Crumbs and hairpins drift in the middle air. GM: Jumps go three times as far, and recoil knocks the shooter down."
    means: { needs: [atrium] }
  - text: "Escape Pods: A cheerful diagram shows how to fold your arms for launch. GM: The fuel was sold years ago. The beacons work."
    means: { needs: [pods] }
  - text: "Sleeper Pods: The walls are quilted, and a voice counts softly down from a hundred. GM: Anyone who hears it reach one sleeps for eight hours, and wakes healed."
    means: { needs: [pods] }
  - text: "Isolation Pods: Tally marks cover the inside, and run on over the ceiling. GM: The marks are in groups of seven, made with seven fingers."
    means: { needs: [pods] }
  - text: "Rental Pods: A meter on the wall asks for two credits an hour, air extra. GM: While the meter is paid, the station lets nobody else in."
    means: { needs: [pods] }
  - text: "Specimen Pods: Feeding times are posted, each amount larger than the last. GM: The next feed is due in ten minutes, and something remembers."
    means: { needs: [pods] }
  - text: "Freight Elevator: The walls are gouged to shoulder height. GM: The load readout shows the party’s weight, and one person more. The roof hatch is ajar."
    means: { needs: [elevator] }
  - text: "Executive Elevator: Mirrors line the car, and a string quartet plays. GM: The car records all that is said. The last talk was about whom to leave behind."
    means: { needs: [elevator] }
  - text: "Crew Elevator: Years of initials are scratched into the paint. GM: Among the initials is a frequency. Someone answers on it, once."
    means: { needs: [elevator] }
  - text: "Medical Elevator: The car has a drain in its floor, and smells of bleach. GM: Say “crash” and the car shuts at once, and hands out one trauma kit."
    means: { needs: [elevator] }
  - text: "Commuter Tramway: A voice apologises for a delay of eleven years. GM: The voice issues a refund to anyone who asks: one credit."
    means: { needs: [tramway] }
  - text: "Ore Tramway: Grit lies in drifts along the rail, which sings faintly. GM: An ear to the rail hears anything moving along its length."
    means: { needs: [tramway] }
  - text: "Express Tramway: The posters are stretched long, to be read at speed. GM: Seen from the moving tram, the graffiti joins up into a door code."
    means: { needs: [tramway] }
  - text: "Company Shop: Every price has a higher one stuck over it. GM: Anything taken is charged to the taker’s next of kin, who is told at once."
    means: { needs: [shop] }
  - text: "Pawn Shop: Tickets dangle from wedding rings, tools and one artificial leg. GM: The leg’s owner is aboard, and would do much to have it back."
    means: { needs: [shop] }
  - text: "Noodle Shop: The shelves hold nothing but flavour sachets. The air is thick with broth. GM: A pot under the desk has been kept simmering. Someone comes daily."
    means: { needs: [shop] }
  - text: "Main Sewer: The walls are ribbed like a throat, and gulp every few seconds. GM: Whatever is dropped in a drain aboard passes here within the hour."
    means: { needs: [sewer] }
  - text: "Reclamation Sewer: A sign says TODAY’S WASTE IS TOMORROW’S LUNCH. GM: The strainer holds teeth, a ring and a working door pass."
    means: { needs: [sewer] }
  - text: "Laboratory Sewer: Sampling tags hang from every outfall. GM: The readings stop at a pipe that is on no plan. It is warm."
    means: { needs: [sewer] }
  - text: "Scrap Heap: Dead machines lie in drifts. Somewhere underneath, one is ringing. GM: Ten minutes’ digging finds the handset. The caller wants to know who is left."
    means: { needs: [heap] }
  - text: "Refuse Heap: Ration trays slope up to the walls, steaming gently. GM: The layers tell the story: steak, then paste, then boiled belts."
    means: { needs: [heap] }
  - text: "Lost-Luggage Heap: Burst suitcases lie among the trash, labelled for a dozen worlds. GM: Ten minutes’ search finds any ordinary thing, in the wrong size."
    means: { needs: [heap] }
