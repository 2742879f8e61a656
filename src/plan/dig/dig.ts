import { InputError } from "../../text/input-error";
import type { Level, Point } from "../model";
import { Course } from "./course";
import { forceDoor, moveDoor, openExit } from "./exits";
import { finish } from "./finish";
import { across, along, cornersAhead, pointAt, SQUARE_HEADINGS } from "./front";
import { advance } from "./moves";
import { beginPassage, RUN_OUT } from "./passages";
import { depart, Site, type DugSpace, type Order } from "./site";

const STAIR_CELLS = 2;
/** A level that walls itself in is dug afresh, this many times at most. */
const MAX_ATTEMPTS = 8;

/** Digs the stair and the start of the first passage, and gives the cell at the stair's foot. */
function digEntrance(site: Site): Point {
  const roller = site.roller("entrance");
  const spec = site.order.rules.passage(roller);
  const heading = roller.pick(SQUARE_HEADINGS);
  const middle = Math.floor(site.rock.side / 2);
  const left = across(heading, [middle, middle]) - Math.floor(spec.width / 2);
  const front = { heading, u: along(heading, [middle, middle]), left, right: left + spec.width };
  const passage = beginPassage(site, spec, new Course(front).run(STAIR_CELLS, true).run(RUN_OUT), false);
  passage.moves.push({ at: 0, feature: { kind: "entrance", way: "down", corners: cornersAhead(front, STAIR_CELLS) } });
  passage.holds.push({ count: passage.stretches.length });
  return pointAt(heading, front.u + STAIR_CELLS + 0.5, left + Math.floor(spec.width / 2) + 0.5);
}

function* work(site: Site): Generator<number, void> {
  const spent = new Set<DugSpace>();
  do {
    for (let task = site.frontier.shift(); task; task = site.frontier.shift()) {
      if ("places" in task) openExit(site, task);
      else advance(site, task);
      yield site.rooms.length;
    }
  } while (!site.isFull && (moveDoor(site) || forceDoor(site, spent)));
  for (const { roll } of site.dropped) depart(roll, "dropped");
}

/** Fits a ruleset's rolls to the grid until the level has exactly its rooms. Yields how many it has so far. */
export function* digLevel(order: Order): Generator<number, Level> {
  let placed = 0;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const site = new Site(attempt ? { ...order, seed: `${order.seed}\n${attempt}` } : order);
    const entrance = digEntrance(site);
    yield* work(site);
    if (site.isFull) return finish(site, entrance);
    placed = Math.max(placed, site.rooms.length);
  }
  throw new InputError("noSpace", { placed, rooms: order.rooms });
}
