import type { Tables } from "../tables/model";
import type { Roller } from "../tables/roller";
import type { Doorway, Level, Options, Room } from "./model";

/** How many shapes are rolled for a room before it keeps the one it has. */
export const REFIT_TRIES = 100;

/** A room that is to get another shape. */
export interface RoomOrder {
  level: Level;
  room: Room;
  options: Options;
  tables: Tables;
  roller: Roller;
  /** The ids of doorways that must stay just as they are. Any other may grow or shrink at the room's end. */
  fixed: ReadonlySet<string>;
}

/** The room in its new shape, still empty, and those of its doorways that were cut again. */
export interface Refit {
  room: Room;
  doorways: Doorway[];
}
