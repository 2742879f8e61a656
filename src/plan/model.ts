import type { RollRecord, Table } from "../tables/model";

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
  "trapdoor", "chute", "stairs", "spiral", "shaft", "elevator", "landing",
] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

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
  /** Walls stand round its corners. What blocks sight also blocks movement. */
  blocks?: "sight" | "movement";
  /** What a bridge looks down on. */
  below?: string;
}

/** A row of a stocking table, cut at its first colon: "A jet ring: worth 40 coins". */
export interface Entry {
  name: string;
  text?: string;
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

export const MATERIALS = ["wood", "stone", "iron", "paper", "brass", "mirror", "force"] as const;

/**
 * The only way that two spaces meet. `near` lies on the outline of `from` and `far` on that of `to`, both from left to
 * right as seen along `heading`. The doorway's floor lies between them, unless `length` is 0 and they are one line.
 * An end has more than two points only on a curved wall, and never in a secret doorway.
 */
export interface Doorway {
  id: string;
  kind: DoorwayKind;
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
}

export interface Level {
  /** From 1, downward. */
  number: number;
  /** The cell centre where the party starts. */
  entrance: Point;
  rooms: Room[];
  passages: Passage[];
  doorways: Doorway[];
}

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

export interface Dungeon {
  schemaVersion: number;
  ruleset: string;
  seed: string;
  name: string;
  /** Every option of the ruleset, defaults included. All rulesets have `units`: "ft" or "m". */
  options: Options;
  lore?: Lore;
  levels: Level[];
  /** The GM's edited copies that stood in for our tables. */
  tables?: Table[];
}

export const isRoom = (space: Space): space is Room => "number" in space;
export const spacesOf = (level: Level): Space[] => [...level.rooms, ...level.passages];
