import { sortedBy } from "../../util/lists";
import { memoize } from "../../util/memoize";
import type { DoorSpec } from "../dig/rules";
import { LEVEL_WAYS, type Feature } from "../feature";
import { cellsIn, centreOf, clearIn, isBare } from "../floor-cells";
import { across, along, cornersAhead, lineOf, pointAt, SQUARE_HEADINGS, type Front } from "../front";
import { boxOf, distance, doorwayOutline } from "../geometry";
import { letterPassages } from "../letters";
import { FEET_PER_CELL, isRoom, spacesOf } from "../model";
import type { Doorway, DoorwayGeometry, Heading, Level, Passage, Point, Space } from "../model";
import { isFlanked, isFlat, mouthAhead } from "../mouth";
import { reachWithoutSecrets } from "../reach";
import { footprintOf, rockOf, type LevelRock } from "../rock";
import { linkEnds, noteChoice, type WayEnd } from "./ends";

const LONGEST = 48;
const HEIGHT_IN_FEET = 10;

/** Rolls the door, never a secret one, for the doorway of that id. */
type RollDoor = (id: string) => DoorSpec;

/** The level that a way comes out on. */
interface FarSide {
  level: Level;
  rock: LevelRock;
  rollDoor: RollDoor;
  /** Whether the way may come out in a space, or in a new passage to it. */
  accepts: (space: Space) => boolean;
}

interface TunnelPlan {
  start: Front;
  length: number;
  to: Space;
  doorway: DoorwayGeometry;
}

/** A straight passage from `corners` to the first space along `heading`, if it has rock all round and ends at a flat wall. */
function planTunnel(rock: LevelRock, corners: Feature["corners"], heading: Heading): TunnelPlan | undefined {
  const [us, vs] = [corners.map((point) => along(heading, point)), corners.map((point) => across(heading, point))];
  const start = { heading, u: Math.min(...us), left: Math.min(...vs), right: Math.max(...vs) };
  const cellAt = (u: number, v = start.left): Point => pointAt(heading, u + 0.5, v + 0.5);
  let hit = start.u;
  while (hit < start.u + LONGEST && !rock.ownerAt(cellAt(hit))) hit++;
  const to = rock.ownerAt(cellAt(hit));
  const sill = { ...start, u: hit - 1, right: start.left + 1 };
  if (!to || "sill" in to || sill.u <= Math.max(...us) || !isBare(to.features, cellAt(hit))) return undefined;

  const far = mouthAhead(to.outline, sill);
  const length = sill.u - start.u;
  const crowded = [-1, 1].some((side) => rock.ownerAt(cellAt(sill.u, start.left + side)));
  if (!far || !isFlat(far) || Math.floor(far.first) !== hit || crowded) return undefined;
  if (isFlanked(to.outline, sill, far.first, -1)) return undefined;
  if (!rock.isFree([boxOf(cornersAhead(start, length))])) return undefined;
  if (!rock.isFree([boxOf(cornersAhead(sill, 1))], (owner) => owner === to)) return undefined;
  return {
    start,
    length,
    to,
    doorway: { heading, near: lineOf(sill), far: far.points, length: 1, sill: lineOf(sill) },
  };
}

/** Digs a straight passage from cells that lie in rock to the nearest space of a level, if one is near enough. */
function digTunnel({ level, rock, rollDoor, accepts }: FarSide, { id: way, corners }: Feature): Passage | undefined {
  const [best] = SQUARE_HEADINGS.flatMap((heading) => planTunnel(rock, corners, heading) ?? [])
    .filter(({ to }) => accepts(to))
    .sort((a, b) => a.length - b.length);
  if (!best) return undefined;
  const outline = cornersAhead(best.start, best.length);
  const passage: Passage = {
    id: `${way}-P`,
    outline,
    centre: centreOf(outline, [{ id: way, kind: "landing", corners }]),
    width: (best.start.right - best.start.left) * FEET_PER_CELL,
    height: HEIGHT_IN_FEET,
    contents: [],
    features: [],
    rolls: [],
  };
  noteChoice(passage, "forcedTunnel", "forced");
  const id = `${way}-D`;
  const { door, rolls } = rollDoor(id);
  passage.rolls.push(...rolls);
  const doorway: Doorway = { id, ...door, from: passage.id, to: best.to.id, ...best.doorway };
  level.passages.push(passage);
  level.doorways.push(doorway);
  rock.claim(footprintOf(outline), passage);
  rock.claim(footprintOf(doorwayOutline(doorway)), doorway);
  return passage;
}

/** How far, in cells, a way may slide along its passage to find a place below or above. In a room it may lie anywhere. */
const SLIDE_IN_PASSAGE = 5;
const TUNNEL_TRIES = 24;

/** A stocked level may be in play, so nothing on it moves and nothing more is dug there. */
const isFinished = ({ rooms }: Level): boolean => rooms.some(({ stock }) => stock);

/** The places that a way could slide to in its own space, nearest first, starting with where it is. */
function placesFor({ level, space, feature }: WayEnd): Feature["corners"][] {
  if (isFinished(level)) return [feature.corners];
  const [left, top] = boxOf(feature.corners);
  const away = (cell: Point): number => distance(cell, [left, top]);
  const shifted = (cell: Point): Feature["corners"] =>
    feature.corners.map(([x, y]) => [x - left + cell[0], y - top + cell[1]]) as Feature["corners"];
  const others = { ...space, features: space.features.filter((other) => other !== feature) };
  const cells = cellsIn(space.outline).filter(
    (cell) => away(cell) > 0 && (isRoom(space) || away(cell) <= SLIDE_IN_PASSAGE),
  );
  const isClear = clearIn(level, others);
  return [
    feature.corners,
    ...sortedBy(cells, away)
      .map(shifted)
      .filter((corners) => isClear(boxOf(corners))),
  ];
}

/** Where a way can come out on another level, and in which space. A tunnel is dug to it if no floor lies there. */
function findLanding(end: WayEnd, far: FarSide): [Feature["corners"], Space] | undefined {
  const { level, rock, accepts } = far;
  const places = placesFor(end);
  const clearOf = memoize((space: Space) => clearIn(level, space));
  const onFloor = places.flatMap((corners): [Feature["corners"], Space][] => {
    const box = boxOf(corners);
    const owner = rock.ownerAt([box[0], box[1]]);
    return owner && !("sill" in owner) && accepts(owner) && clearOf(owner)(box) ? [[corners, owner]] : [];
  });
  const landing = onFloor.find(([, space]) => isRoom(space) === (end.feature.lands !== "passage")) ?? onFloor[0];
  if (landing || isFinished(level)) return landing;
  for (const corners of places.slice(0, TUNNEL_TRIES)) {
    const tunnel = digTunnel(far, { ...end.feature, corners });
    if (tunnel) return [corners, tunnel];
  }
  return undefined;
}

/** There is no climbing back up a chute, so its foot must not lie where only a secret door leads out. */
function mayHoldFoot(level: Level): (space: Space) => boolean {
  const open = new Set(reachWithoutSecrets(level));
  return ({ id }) => open.has(id);
}

function linkWays(from: Level, to: Level, side: number, rollDoor: RollDoor): void {
  const way = to.number > from.number ? "down" : "up";
  const ends = spacesOf(from).flatMap((space) =>
    space.features
      .filter((feature) => feature.way === way && !feature.link && LEVEL_WAYS.includes(feature.kind))
      .map((feature): WayEnd => ({ level: from, space, feature })),
  );
  if (!ends.length) return;
  const rock = rockOf(to, side);
  for (const end of ends) {
    const { feature } = end;
    // The row gives either, and a trapdoor can be climbed back through.
    if (feature.kind === "chute" && way === "up" && !mayHoldFoot(from)(end.space)) feature.kind = "trapdoor";
    const accepts = feature.kind === "chute" && way === "down" ? mayHoldFoot(to) : () => true;
    const [corners, space] = findLanding(end, { level: to, rock, rollDoor, accepts }) ?? [];
    if (!corners || !space) {
      feature.choked = true;
      noteChoice(end.space, "choked", "blocked");
      continue;
    }
    if (feature.lands && isRoom(space) !== (feature.lands === "room")) noteChoice(end.space, "landsElsewhere", "moved");
    feature.corners = corners;
    linkEnds(end, to, space);
  }
}

/** Gives every way between two levels its far end: on floor that lies there, else in a new passage, else none. */
export function linkLevels(upper: Level, lower: Level, side: number, rollDoor: RollDoor): void {
  linkWays(upper, lower, side, rollDoor);
  linkWays(lower, upper, side, rollDoor);
  letterPassages(upper);
  letterPassages(lower);
}
