name: Passages and Chambers
description: >-
  One d8 for tens and one for units. A stretch is 30 ft long, or 50 ft in a passage of 20 ft or wider. Widths step along
  2.5, 5, 10, 15, 20 and 30 ft. Rebuilt round the entries that "D8 Random Dungeon (5e Variant Rule)" on D&D Wiki describes.
icon: icons/svg/wall-direction.svg
formula: 1d8*10+1d8
original: true
rows:
  - { range: 11-13, text: "Straight on", means: { move: straight }, next: passage pause }
  - { range: 14, text: "A square turn to the left", means: { move: turn, side: left, degrees: 90 }, next: passage pause }
  - { range: 15, text: "A square turn to the right", means: { move: turn, side: right, degrees: 90 }, next: passage pause }
  - { range: 16, text: "The passage widens by one step", means: { move: fork, arms: [ahead], steps: 1 }, next: passage pause }
  - { range: 17, text: "A dead end, perhaps with a secret door", means: { move: end }, next: secret-door }
  - { range: 18, text: "A door in the left wall", means: { move: door, side: left }, next: [door-type pause, passage pause] }
  - { range: 21, text: "A side passage to the left", means: { move: branch, side: left, degrees: 90 }, next: passage pause }
  - { range: 22, text: "A side passage to the right", means: { move: branch, side: right, degrees: 90 }, next: passage pause }
  - { range: 23, text: "A 45° turn to the left", means: { move: turn, side: left, degrees: 45 }, next: passage pause }
  - { range: 24, text: "A 45° turn to the right", means: { move: turn, side: right, degrees: 45 }, next: passage pause }
  - { range: 25, text: "A T-junction", means: { move: fork, arms: [left, right] }, next: passage pause }
  - { range: 26, text: "A crossroads", means: { move: fork, arms: [left, right, ahead] }, next: passage pause }
  - { range: 27, text: "The passage narrows by one step", means: { move: fork, arms: [ahead], steps: -1 }, next: passage pause }
  - { range: 28, text: "A door in the right wall", means: { move: door, side: right }, next: [door-type pause, passage pause] }
  - { range: 31, text: "A square turn to the left", means: { move: turn, side: left, degrees: 90 }, next: passage pause }
  - { range: 32, text: "A square turn to the right", means: { move: turn, side: right, degrees: 90 }, next: passage pause }
  - { range: 33, text: "A side passage slants off to the left, at 45°", means: { move: branch, side: left, degrees: 45 }, next: passage pause }
  - { range: 34, text: "Straight on", means: { move: straight }, next: passage pause }
  - { range: 35, text: "Straight on", means: { move: straight }, next: passage pause }
  - { range: 36, text: "A side passage slants off to the right, at 45°", means: { move: branch, side: right, degrees: 45 }, next: passage pause }
  - { range: 37, text: "Straight on", means: { move: straight }, next: passage pause }
  - { range: 38, text: "The passage finishes at a door", means: { move: door, side: ahead }, next: [door-type pause, passage pause] }
  - { range: 41, text: "The passage narrows by one step", means: { move: fork, arms: [ahead], steps: -1 }, next: passage pause }
  - { range: 42, text: "A T-junction whose arms are one step wider", means: { move: fork, arms: [left, right], steps: 1 }, next: passage pause }
  - { range: 43, text: "A T-junction whose arms are one step narrower", means: { move: fork, arms: [left, right], steps: -1 }, next: passage pause }
  - { range: 44, text: "Straight on", means: { move: straight }, next: passage pause }
  - { range: 45-46, text: "A dead end, perhaps with a secret door", means: { move: end }, next: secret-door }
  - { range: 47, text: "A 10 × 10 ft cell. Each of its three far walls may hide a secret door", means: { move: chamber, shape: rectangle, width: 10, depth: 10, height: 10, secrets: [left, ahead, right] }, next: [secret-door, secret-door, secret-door] }
  - { range: 48, text: "A door in the left wall", means: { move: door, side: left }, next: [door-type pause, passage pause] }
  - { range: 51, text: "A hall 30 ft wide, with one row of pillars. The next change of width undoes it", means: { move: hall, width: 30, pillars: 1 }, next: passage pause }
  - { range: 52, text: "A hall 30 ft wide, with two rows of pillars. The next change of width undoes it", means: { move: hall, width: 30, pillars: 2 }, next: passage pause }
  - { range: 53, text: "A grand hall 30 ft wide and 20 ft high, with one row of pillars", means: { move: hall, width: 30, pillars: 1, height: 20 }, next: passage pause }
  - { range: 54, text: "A grand pillared hall, 30 ft wide and 20 ft high. A gallery at 10 ft leads to the level above", means: { move: hall, width: 30, pillars: 1, height: 20, gallery: true }, next: passage pause }
  - { range: 55, text: "Straight on", means: { move: straight }, next: passage pause }
  - { range: 56, text: "Four ways meet round a solid block", means: { move: fork, arms: [left, right, ahead], roundabout: true }, next: passage pause }
  - { range: 57, text: "Straight on", means: { move: straight }, next: passage pause }
  - { range: 58, text: "A door in the right wall", means: { move: door, side: right }, next: [door-type pause, passage pause] }
  - { range: 61, text: "A shaft drops to the level below", means: { move: levels, kind: shaft, ways: [down] } }
  - { range: 62, text: "A shaft joins the levels above and below", means: { move: levels, kind: shaft, ways: [up, down] } }
  - { range: 63, text: "A flight of stairs descends", means: { move: levels, kind: stairs, ways: [down] } }
  - { range: 64, text: "A flight of stairs climbs", means: { move: levels, kind: stairs, ways: [up] } }
  - { range: 65, text: "A spiral stair winds both up and down", means: { move: levels, kind: spiral, ways: [up, down] } }
  - { range: 66, text: "A slide falls away, with no climbing back", means: { move: levels, kind: chute, ways: [down] } }
  - { range: 67, text: "A trapdoor or grating opens on the level below", means: { move: trapdoor }, next: passage pause }
  - { range: 68, text: "A bridge crosses over the level below. Roll here again for what lies beneath", means: { move: bridge }, next: passage pause }
  - { range: 71, text: "A normal chamber: a square, 25 × 25 ft", means: { move: chamber, shape: rectangle, width: 25, depth: 25, height: 10 }, next: normal-exits }
  - { range: 72, text: "A normal chamber: a long room, 20 × 35 ft", means: { move: chamber, shape: rectangle, width: 20, depth: 35, height: 10 }, next: normal-exits }
  - { range: 73, text: "A normal chamber: a round room, 30 × 30 ft", means: { move: chamber, shape: circle, width: 30, depth: 30, height: 10 }, next: normal-exits }
  - { range: 74, text: "A normal chamber: a hexagon, 35 × 30 ft", means: { move: chamber, shape: hexagon, width: 35, depth: 30, height: 10 }, next: normal-exits }
  - { range: 75, text: "A normal chamber: an L-shaped room, 35 × 35 ft", means: { move: chamber, shape: ell, width: 35, depth: 35, height: 10 }, next: normal-exits }
  - { range: 76, text: "A normal chamber: an octagon, 35 × 35 ft", means: { move: chamber, shape: octagon, width: 35, depth: 35, height: 10 }, next: normal-exits }
  - { range: 77, text: "A normal chamber: a broad room, 40 × 20 ft", means: { move: chamber, shape: rectangle, width: 40, depth: 20, height: 10 }, next: normal-exits }
  - { range: 78, text: "A normal chamber: a tapering room, 40 × 25 ft", means: { move: chamber, shape: trapezoid, width: 40, depth: 25, height: 10 }, next: normal-exits }
  - { range: 81, text: "A large chamber: a hall with a round end, 35 × 60 ft", means: { move: chamber, shape: apse, width: 35, depth: 60, height: 20 }, next: large-exits }
  - { range: 82, text: "A large chamber: a rotunda, 55 × 55 ft", means: { move: chamber, shape: circle, width: 55, depth: 55, height: 20 }, next: large-exits }
  - { range: 83, text: "A large chamber: a square, 45 × 45 ft", means: { move: chamber, shape: rectangle, width: 45, depth: 45, height: 20 }, next: large-exits }
  - { range: 84, text: "A large chamber: a T-shaped hall, 60 × 50 ft", means: { move: chamber, shape: tee, width: 60, depth: 50, height: 20 }, next: large-exits }
  - { range: 85, text: "A large chamber: a long hall, 30 × 70 ft", means: { move: chamber, shape: rectangle, width: 30, depth: 70, height: 20 }, next: large-exits }
  - { range: 86, text: "A large chamber: a wedge, 70 × 60 ft", means: { move: chamber, shape: triangle, width: 70, depth: 60, height: 20 }, next: large-exits }
  - { range: 87, text: "A large chamber: an octagon, 55 × 55 ft", means: { move: chamber, shape: octagon, width: 55, depth: 55, height: 20 }, next: large-exits }
  - { range: 88, text: "A large chamber: a cross, 55 × 55 ft", means: { move: chamber, shape: cross, width: 55, depth: 55, height: 20 }, next: large-exits }
