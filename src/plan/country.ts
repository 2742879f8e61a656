import type { Level, Room } from "./model";
import type { Entry } from "./stock";

export const PLACE_KINDS = ["settlement", "lair", "natural", "site", "target", "start", "guide"] as const;

/** Something marked on an overland square. */
export interface OverlandPlace extends Entry {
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
  places: OverlandPlace[];
}

export type Tract = Room & { land: Country };

/** The squares of an overland map. */
export const tractsOf = ({ rooms }: Level): Tract[] => rooms.filter((room): room is Tract => room.land !== undefined);

/** One square to stand for each region on the map, in the regions' order. */
export function regionsOf(tracts: readonly Tract[]): Tract[] {
  return tracts
    .filter((tract) => tracts.find(({ land }) => land.region === tract.land.region) === tract)
    .sort((a, b) => a.land.region - b.land.region);
}
