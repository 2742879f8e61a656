name: Natural Features
description: "Roll again until one suits the region. Those that name no kind of land suit any."
icon: icons/svg/oak.svg
original: true
rows:
  - "Balanced boulder: It turns at a touch, and always settles pointing the same way."
  - "Cold spring: A tin cup hangs by it on a chain, and the water is worth the walk."
  - "Giant’s ribs: They make a roofless hall, with old fire rings between them."
  - "Sinkhole: A draught comes out of it in the morning and goes back in at night."
  - "Star crater: The bottom is green glass, and iron leans toward the middle."
  - "Echoing cleft: It answers a little late, and sometimes improves on the wording."
  - text: "Lone thorn: The only shade for miles, hung with rags and one small shoe."
    means: { land: [plains, farmland] }
  - text: "Herd road: A trampled strip half a mile wide. The ground has begun to hum."
    means: { land: [plains, desert] }
  - text: "Warren: An acre of holes, any of which will break a running leg."
    means: { land: [plains, hills, farmland] }
  - text: "Hollow oak: Six can sleep dry in it. Somebody has put up a shelf."
    means: { land: [forest] }
  - text: "Toadstool ring: The leaves inside it belong to a different season."
    means: { land: [forest, swamp] }
  - text: "Windthrow: A thousand trunks lie side by side, all pointing away from one stump."
    means: { land: [forest, mountains] }
  - text: "Veiled falls: There is a dry ledge behind the water, and a view of the path."
    means: { land: [hills, mountains] }
  - text: "Chalk scar: A landslip has bared a seam of stone shells as big as cartwheels."
    means: { land: [hills, farmland] }
  - text: "Wind gap: A notch that whistles an hour before the weather turns."
    means: { land: [mountains, snow] }
  - text: "Stone arch: It spans a gorge, and is as wide as a plank at the middle."
    means: { land: [mountains, volcano, desert] }
  - text: "Marsh lights: They hang over the only firm ground, or the only deep water."
    means: { land: [swamp, fog] }
  - text: "Floating island: It has trees, a heron and a habit of leaving in the night."
    means: { land: [swamp, water] }
  - text: "Drowned wood: Grey treetops stand out of the water, with nets caught in them."
    means: { land: [swamp, water, fog] }
  - text: "Singing dune: It booms underfoot, and can be heard a day’s walk off."
    means: { land: [desert] }
  - text: "Salt pan: Every track made in a hundred years is still here, and one set stops."
    means: { land: [desert] }
  - text: "Fig in a crack: One green tree, whose roots go down to water."
    means: { land: [desert, ruins] }
  - text: "Hot pools: The lowest is a bath and the highest is a cooking pot."
    means: { land: [volcano, snow] }
  - text: "Lava tube: A black tunnel as smooth as a throat, and warm at the far end."
    means: { land: [volcano] }
  - text: "Sulphur vent: Yellow needles grow round it, and a ring of dead birds round them."
    means: { land: [volcano] }
  - text: "Clear knoll: It stands above the mist, where other hilltops look like islands."
    means: { land: [fog, hills] }
  - text: "Dripping pines: They comb water from the air, so that it rains only beneath them."
    means: { land: [fog, forest] }
  - text: "Whirlpool: It gives back what it takes, about a year later."
    means: { land: [water] }
  - text: "Shingle causeway: It is dry for two hours a day, and takes nearly that to cross."
    means: { land: [water] }
  - text: "Root-bound tower: The stones have mostly gone, but the ivy has kept the shape."
    means: { land: [ruins] }
  - text: "Wild orchard: The rows can still be made out, and the pears are enormous."
    means: { land: [ruins, farmland] }
  - text: "Blue crevasse: Far down in the ice is a tent, with a light in it."
    means: { land: [snow] }
  - text: "Frozen falls: It can be climbed until noon, when it begins to drop spears."
    means: { land: [snow] }
