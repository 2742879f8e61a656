name: Station Room
description: One room with its features and lighting. Exits include the way in. The generator reads the numbers after the colon, in order, so change the dice to change a size.
icon: icons/svg/door-closed-outline.svg
formula: 2d10
rows:
  - range: 2
    text: "Bay: [[1d6+9]] by [[1d6+9]] hexes. One wide exit, and up to one normal."
    means: { kind: bay, shape: rectangle, height: 30, required: [wide], optional: [normal] }
    next: [large-feature, small-feature, small-feature, small-feature, lighting]
  - text: "Vault: [[1d3+9]] hexes square. One secure airlock."
    means: { kind: vault, shape: square, height: 15, required: [secure] }
    next: [large-feature, small-feature, small-feature, small-feature, lighting]
  - text: "Locker room: [[1d3+5]] by [[1d3+5]] hexes, with lockers along 2 walls. One or two exits."
    means: { kind: locker room, shape: rectangle, height: 10, required: [any], optional: [any], fitted: lockers }
    next: [small-feature, lighting]
  - text: "Work floor: [[1d6+9]] by [[1d6+9]] hexes. One wide exit and one other."
    means: { kind: work floor, shape: rectangle, height: 25, required: [wide, any] }
    next: [machinery, small-feature, small-feature, small-feature, lighting]
  - text: "Pit: [[1d6+9]] by [[1d6+9]] hexes, lower than its neighbours. One to four sheer drops, each on its own side."
    means: { kind: pit, shape: rectangle, height: 25, required: [drop], optional: [drop, drop, drop], perSide: 1, rule: pit }
    next: [large-feature, small-feature, small-feature, small-feature, lighting]
  - text: "Maintenance tube: a snaking crawlway [[1d7+5]] hexes long. An exit at each end, and up to four more."
    means: { kind: maintenance tube, shape: tube, height: 5, required: [any, any], optional: [any, any, any, any], rule: crawl }
    next: lighting
  - text: "Vestibule: [[1d2+3]] by [[1d2+3]] hexes. One exit."
    means: { kind: vestibule, shape: rectangle, height: 10, required: [any] }
    next: [small-feature, lighting]
  - text: "Lobby: [[1d3+3]] by [[1d3+3]] hexes. One to four exits, each on its own side."
    means: { kind: lobby, shape: rectangle, height: 10, required: [any], optional: [any, any, any], perSide: 1 }
    next: [small-feature, lighting]
  - range: 10-12
    text: "Corridor: [[1d2]] by [[1d5+7]] hexes. An exit at each end, and up to one at the side."
    means: { kind: corridor, shape: hall, height: 10, required: [any, any], optional: [any] }
    next: [small-feature, lighting]
  - text: "Hub: [[1d3+7]] hexes square. One exit on each side."
    means: { kind: hub, shape: square, height: 15, required: [any, any, any, any], perSide: 1 }
    next: [large-feature, small-feature, small-feature, small-feature, lighting]
  - text: "Atrium: [[1d3+7]] by [[1d3+7]] hexes, with a stair down to its sunken centre. One exit on each side."
    means: { kind: atrium, shape: rectangle, height: 25, required: [any, any, any, any], perSide: 1, rule: sunken }
    next: [large-feature, small-feature, small-feature, small-feature, lighting]
  - text: "Pods: [[1d4]] in a row, each [[1d2+1]] by [[1d2+1]] hexes, with its own airlock and one of the features."
    means: { kind: pods, shape: pods, height: 10, required: [airlock] }
    next: [small-feature, small-feature, small-feature, small-feature, lighting]
  - text: "Elevator: [[1d3+1]] hexes square, bare but for its controls. One exit."
    means: { kind: elevator, shape: square, height: 10, required: [any], fitted: controls }
    next: lighting
  - text: "Tramway: [[1d2+1]] hexes wide and straight across the map, with a tram [[1d2+3]] hexes long. One to four exits."
    means: { kind: tramway, shape: track, height: 15, required: [any], optional: [any, any, any], fitted: tram }
    next: [small-feature, small-feature, small-feature, lighting]
  - text: "Shop: [[1d3+5]] by [[1d3+5]] hexes, with 3 rows of shelves and a desk. One or two exits."
    means: { kind: shop, shape: rectangle, height: 10, required: [any], optional: [any], fitted: shelves }
    next: lighting
  - text: "Sewer: [[1d2+2]] hexes wide, snaking across the map. One to four exits."
    means: { kind: sewer, shape: channel, height: 10, required: [any], optional: [any, any, any] }
    next: [sewer-waste, large-feature, small-feature, small-feature, small-feature, lighting]
  - text: "Heap: [[1d6+9]] by [[1d6+9]] hexes of trash. Debris piles, side by side: [[1d3]]. One to four exits."
    means: { kind: heap, shape: rectangle, height: 20, required: [any], optional: [any, any, any], fitted: debris, rule: trash }
    next: lighting
