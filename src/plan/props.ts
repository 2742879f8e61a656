/** What furnishes a dungeon's rooms, with its usual size in cells: along its back, and from back to front. */
// prettier-ignore
export const PROP_SIZES = {
  coffin: [1, 2], tomb: [1, 2], grave: [1, 2], sarcophagus: [2, 3], slab: [1, 2], bones: [1, 1],
  altar: [2, 1], dais: [4, 3], statue: [1, 1], colossus: [3, 3], pillar: [0.6, 0.6], brazier: [1, 1], candles: [1, 1],
  bell: [1, 1], pipes: [3, 1], circle: [3, 3], maze: [5, 5],
  table: [2, 3], cards: [2, 2], banquet: [2, 6], desk: [2, 1], bench: [2, 1], chair: [1, 1], stool: [1, 1], throne: [3, 2],
  bed: [1, 2], mat: [1, 2], shelves: [3, 1], rack: [3, 1], pegs: [3, 1], screen: [3, 1],
  barrel: [1, 1], crate: [1, 1], chest: [1, 1], urn: [1, 1], sack: [1, 1], coil: [1, 1], stack: [2, 2],
  forge: [2, 2], hearth: [1, 4], anvil: [1, 1], cauldron: [1, 1], vat: [2, 2], trough: [2, 1], cage: [1, 1], cell: [2, 2], stall: [2, 2],
  rails: [1, 6], cart: [1, 2], wheel: [3, 3], catapult: [2, 3], boat: [2, 5],
  well: [2, 2], pool: [3, 3], pond: [3, 3], rubble: [2, 2], boulder: [1, 1], monolith: [2, 2], heap: [2, 2],
  crack: [1, 3], crystals: [1, 1], mushrooms: [1, 1], roots: [1, 1],
} as const;

export type Prop = keyof typeof PROP_SIZES;
export const PROPS = Object.keys(PROP_SIZES) as Prop[];
