import type { Source } from "../tables/source";
import type { RollRecord, Table } from "../tables/model";
import { flatMap } from "../util/lists";
import type { Prop } from "./props";

export const SCHEMA_VERSION = 1;
export const FEET_PER_CELL = 5;

/** In cells: x grows to the east and y to the south. */
export type Point = [x: number, y: number];
export type Segment = [Point, Point];

/** Eighths of a turn, clockwise from north. */
export type Heading = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;

export const CONTENTS = ["creatures", "treasure", "trap", "secret", "special"] as const;
export type Content = (typeof CONTENTS)[number];

// prettier-ignore
export const FEATURE_KINDS = [
  "entrance", "steps", "slope", "ladder", "alcove", "trap", "pillar", "block", "gallery", "bridge",
  "trapdoor", "chute", "stairs", "spiral", "shaft", "elevator", "landing", "prop",
  "fixture", "bulkhead", "sunken", "tram", "waste", "masonry",
] as const;
/**
 * A station's features are boxes of whole cells, with the far edge at their back (against the wall, if they touch one):
 * - fixture: a thing with a `symbol`, a `name` and its effects.
 * - bulkhead: an exit welded shut. Its far edge is the stretch of plain wall; its cells are clear floor.
 * - sunken: floor one elevation below its room. "steps" inside it lead down from the rim, and fixtures may stand in it.
 * - tram: as wide as its tramway, with `walls` and `doors` across its ends. Its controls are a fixture inside it.
 * - waste: what fills the room's whole outline, in its `color`. Its corners are only the box round that outline.
 * - elevator: the part of an elevator's floor that carries a token `way`. One that is `choked` is out of service.
 * - entrance: the boarding hatch in the deck where the party starts, on the first level.
 */
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** How a fixture is drawn. Each must fill any box of cells, but usually has the size given here. */
// prettier-ignore
export const SYMBOLS = [
  // One cell.
  "crate", "barrels", "console", "bench", "planter", "vent", "medical", "cables", "bunk", "controls",
  // Two or three cells a side.
  "reactor", "holotable", "tank", "fan", "container", "garden", "press", "pallets", "debris",
  // One cell deep and two or more wide.
  "lockers", "shelves", "desk", "forklift",
] as const;
export type FixtureSymbol = (typeof SYMBOLS)[number];

export const COVERS = ["half", "full"] as const;

/** The kinds that lead to another level, or off the map where there is none. A landing is the far end of a chute. */
export const LEVEL_WAYS: readonly FeatureKind[] = ["trapdoor", "chute", "stairs", "spiral", "shaft", "elevator"];

/** Something on a space's floor or in its ceiling. An alcove is already part of its passage's outline. */
export interface Feature {
  id: string;
  kind: FeatureKind;
  /** Near left, far left, far right, near right, as seen by someone walking in. It may lie at 45 degrees. */
  corners: [Point, Point, Point, Point];
  /** Whether steps, a slope or a ladder rise from near to far; whether an opening is in the ceiling or the floor. */
  way?: "up" | "down";
  /** What a trapdoor or chute opens on. */
  lands?: "room" | "passage";
  /** Its other end, which lies on the same cells of that level. */
  link?: { level: number; feature: string };
  /** There is a level that way, but nothing to come out in, so rubble stops it. */
  choked?: boolean;
  /** Its other end has not been seen, so it has no `link` yet. */
  unexplored?: boolean;
  /** Walls stand round its corners. What blocks sight also blocks movement. */
  blocks?: "sight" | "movement";
  /** On whatever furnishes a dungeon's room, its pillars included. Its far edge is its back, at any angle. */
  prop?: Prop;
  /** What a bridge looks down on. */
  below?: string;
  /** On every fixture. In a station, one that `blocks` has a clear cell all round it, so its walls touch no others. */
  symbol?: FixtureSymbol;
  /** What the key calls a fixture, a tram or waste: "Cargo crate". */
  name?: string;
  /** What else the key says of it, as a sentence. */
  text?: string;
  cover?: (typeof COVERS)[number];
  /** Its cells cost double to cross. */
  difficult?: boolean;
  /** Of waste: "#5f8f46". */
  color?: string;
  /** A tram's two ends, on lattice lines from one side of the room to the other. Its sides are the room's own walls. */
  walls?: Segment[];
  doors?: Segment[];
}

export const ANIMATIONS = ["flicker", "pulse", "beacon"] as const;

/** A room's lamps, which are all alike. */
export interface Lighting {
  /** "Emergency red". */
  name: string;
  /** What the key says of it, as a sentence. */
  text?: string;
  /** Cell centres on open floor. A dark room has none. */
  lamps: Point[];
  /** Radii, in cells. */
  bright: number;
  dim: number;
  /** "#ff2a1a". */
  color: string;
  animation?: (typeof ANIMATIONS)[number];
}

/** A row of a stocking table, cut at its first colon: "A jet ring: worth 40 coins". */
export interface Entry {
  name: string;
  text?: string;
  /** The GM's own Actor, Item or other document that it stands for. */
  uuid?: string;
}

export interface Find extends Entry {
  heading: string;
}

/** What inhabitants are doing, and how they take to the party. */
export interface Conduct {
  activity: string;
  reaction: string;
}

export interface Creatures extends Entry, Conduct {
  /** Missing when the table gave no number. */
  count?: number;
  /** From 1 to 4, which is a faction's leader. */
  danger?: number;
  /** An index into the lore's factions. */
  faction?: number;
  /** When they are met away from home. */
  wandering: Conduct;
}

/** What a space holds, as finished text, so that it reads the same after the tables change. */
export interface Stock {
  /** What the room was: "Ossuary". */
  title?: string;
  /** Only what anyone sees on walking in. */
  readAloud?: string;
  /** What a closer look finds. */
  note?: string;
  creatures?: Creatures;
  trap?: Entry;
  treasure?: { items: Entry[]; hidden: string };
  oddity?: Entry;
  /** Anything else, each under a heading of its own: a clue, an obstacle, the goal. */
  finds?: Find[];
  /** How the secret doors that lead from here are found and opened. */
  secret?: string;
  rolls: RollRecord[];
}

export interface Faction extends Entry {
  /** What lies between the first faction and this one. */
  relation?: string;
}

/** What holds a whole dungeon together. */
export interface Lore {
  theme: string;
  history: string;
  factions: Faction[];
  rolls: RollRecord[];
}

export const PLACE_KINDS = ["settlement", "lair", "natural", "site", "target", "start", "guide"] as const;

/** Something marked on an overland square. */
export interface Place extends Entry {
  kind: (typeof PLACE_KINDS)[number];
  /** For the GM alone. */
  secret?: boolean;
}

/** What makes a room an overland square. Its `kind` is its region's symbol, and its `title` the region's name. */
export interface Country {
  /** Squares of one region share it. */
  region: number;
  rank: number;
  /** A road runs between any two touching squares that both have one. */
  road: boolean;
  places: Place[];
}

interface Floor {
  /** Unique in the dungeon. */
  id: string;
  /** A simple polygon, clockwise on screen. The first point is not repeated. */
  outline: Point[];
  /** A cell centre on clear floor, for the label and the note. */
  centre: Point;
  /** In feet. */
  height: number;
  /** What is really there: "secret" is left out when its door found no place. */
  contents: Content[];
  features: Feature[];
  rolls: RollRecord[];
  /** Missing on a passage that holds nothing. */
  stock?: Stock;
}

export interface Room extends Floor {
  /** From 1 on each level. */
  number: number;
  /** Its shape or type, in lower case: "rectangle", "circle", "cave". */
  kind: string;
  /** Its type as the key and the legend print it: "Locker room". */
  title?: string;
  /** In steps above the deck: a pit is at -1. Missing at 0. */
  elevation?: number;
  /** Plain walls inside the outline, on lattice lines, that cut a row of pods apart. Each part has its own doorway. */
  partitions?: Segment[];
  /** Its special rules, as sentences for the key. */
  notes?: string[];
  /** So low that the whole room costs double to cross. */
  crawl?: boolean;
  /** The whole floor is difficult ground. */
  difficult?: boolean;
  lighting?: Lighting;
  land?: Country;
}

export interface Passage extends Floor {
  /** In feet. */
  width: number;
  /** A, B, ... on a passage that has something to key: contents, a secret door, or a way up or down. */
  letter?: string;
}

export type Space = Room | Passage;

export const DOORWAY_KINDS = ["open", "arch", "door", "secret", "gate", "portcullis"] as const;
export type DoorwayKind = (typeof DOORWAY_KINDS)[number];

/**
 * A station's exits; a normal door has no type. All are of kind "door" but a drop, which is "open" and falls from `from`
 * into `to`. "secure" and "sealed" are airlocks that are also locked, and a sealed one must be breached.
 */
export const DOORWAY_TYPES = ["wide", "airlock", "secure", "sealed", "drop"] as const;
export type DoorwayType = (typeof DOORWAY_TYPES)[number];

export const MATERIALS = ["wood", "stone", "iron", "paper", "brass", "mirror", "force"] as const;

/**
 * The only way that two spaces meet. `near` lies on the outline of `from` and `far` on that of `to`, both from left to
 * right as seen along `heading`. The doorway's floor lies between them, unless `length` is 0 and they are one line.
 * An end has more than two points only on a curved wall, and never in a secret doorway.
 */
export interface Doorway {
  id: string;
  kind: DoorwayKind;
  type?: DoorwayType;
  from: string;
  to: string;
  heading: Heading;
  near: Point[];
  far: Point[];
  /** Cells of rock that it cuts through. */
  length: number;
  /** Where a door, gate, portcullis or arch stands: across the doorway, at or just past `near`. */
  sill: Segment;
  lock?: "locked" | "barred";
  strength?: "weak" | "strong";
  /** One of `MATERIALS`, or the GM's own words. */
  material?: string;
  /** A door that was secret until the GM revealed it. */
  revealed?: boolean;
  /** A door that can be passed only from `from`. */
  oneWay?: boolean;
  /** The space at one end has not been seen, and is missing from the level. */
  unexplored?: boolean;
}

export interface Level {
  /** From 1, downward. */
  number: number;
  /** The cell centre where the party starts. */
  entrance: Point;
  rooms: Room[];
  passages: Passage[];
  doorways: Doorway[];
  /** The cells that its Scene covers, fixed when it is rolled so that nothing shifts. By default, those of all levels. */
  bounds?: [left: number, top: number, right: number, bottom: number];
  /** Where unseen rooms will meet the walls of seen ones. */
  breaks?: Point[];
  /** The path of its uploaded picture, which its Scene shows in place of the visible Drawings. */
  painting?: string;
}

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

export const HEX_GRIDS = ["flat", "pointy"] as const;

export interface Dungeon {
  schemaVersion: number;
  ruleset: string;
  seed: string;
  name: string;
  /** Every option of the ruleset, defaults included. All but an overland map have `units`: "ft" or "m". */
  options: Options;
  /**
   * A station has only rooms, whose outlines follow lattice lines. They share walls, so every doorway has length 0, with
   * `near`, `far` and `sill` on one line. A secret one is a concealed hatch. Missing on a dungeon.
   * An overland map has one level of 6 x 6 rooms, each a single cell with `land`, and no doorways.
   */
  style?: "station" | "overland";
  /**
   * Hexes, flat-topped or pointy; missing on squares. The plan is the same lattice on all three, and no axes are swapped:
   * documents scale x (flat) or y (pointy) by sqrt(3)/2 and shift the other axis a quarter of a hex, so that each cell
   * holds one hex centre. Cells that share a side are then always neighbouring hexes, and every path uses only those.
   */
  grid?: (typeof HEX_GRIDS)[number];
  lore?: Lore;
  /** How often part of it has been rolled again. Missing if its ruleset cannot do that. */
  rerolls?: number;
  levels: Level[];
  /** While exploring, `levels` holds only what has been seen. This is the whole, and the exits opened, in order. */
  exploration?: { levels: Level[]; opened: string[] };
  /** The GM's edited copies that stood in for our tables. */
  tables?: Table[];
  /** The GM's own tables, as they were when it was rolled. */
  sources?: Source[];
  /** Creatures that are Actors stand in its Scenes as hidden tokens. */
  tokens?: boolean;
}

export const isRoom = (space: Space): space is Room => "number" in space;
export const spacesOf = (level: Level): Space[] => [...level.rooms, ...level.passages];
export const featuresOf = (level: Level): Feature[] => flatMap(spacesOf(level), ({ features }) => features);
