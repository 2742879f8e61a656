// Elevators, which lie on the same cells of both levels that they serve.
import { around, boxOf, type Box } from "../../plan/geometry";
import type { Level } from "../../plan/model";
import type { End } from "../../plan/stack/ends";
import type { Roller } from "../../tables/roller";
import type { Anchor } from "./fit";
import { isElevator, rollElevator, rollRoom, type RoomSpec } from "./rooms";

/** With fewer rooms than this, one elevator goes both up and down. */
const ROOMS_FOR_TWO = 3;

export interface Roster {
  specs: RoomSpec[];
  /** The elevator from the level above. */
  anchor?: Anchor;
  /** The elevator to the level below. */
  down?: RoomSpec;
  /** Those that stand in for a room that was rolled. */
  forced: RoomSpec[];
}

/** The elevator that waits for the next level. */
export function wayDown(level: Level): End | undefined {
  for (const space of level.rooms) {
    const feature = space.features.find(({ kind, way, choked }) => kind === "elevator" && way === "down" && !choked);
    if (feature) return { level, space, feature };
  }
  return undefined;
}

/** Rolls a level's rooms. If they hold too few elevators, the last of the others become ones. */
export function rollRoster(rooms: number, from: End | undefined, deeper: boolean, roller: Roller): Roster {
  const specs = Array.from({ length: rooms }, () => rollRoom(roller));
  const needed = Math.min(Number(!!from) + Number(deeper), rooms < ROOMS_FOR_TWO ? 1 : 2);
  const forced = Array.from({ length: needed - specs.filter(isElevator).length }, () => rollElevator(roller));
  for (const spec of forced) specs[specs.findLastIndex((other) => !isElevator(other))] = spec;
  const elevators = specs.filter(isElevator);
  const roster: Roster = { specs, forced, down: deeper ? around(elevators, needed - 1) : undefined };
  if (from) {
    const [spec, box] = [around(elevators, 0), boxOf(from.space.outline)];
    if (spec.sizes[0] !== box[2] - box[0]) around(spec.steps, 0).record.departures = ["moved"];
    spec.sizes = [box[2] - box[0], box[3] - box[1]];
    roster.anchor = { spec, box };
  }
  return roster;
}

/** The floor that carries a token down. Where one car goes both ways, its two sides take turns from level to level. */
export function platformOf(car: Box, rooms: number, level: number): Box {
  if (rooms >= ROOMS_FOR_TWO) return car;
  const [left, top, right, bottom] = car;
  const half = Math.max(1, Math.floor((right - left) / 2));
  return level % 2 ? [right - half, top, right, bottom] : [left, top, left + half, bottom];
}
