// The ways of setting out props in a room. Each arrangement offers spots, best first, and the caller takes those that fit.
import type { Stream } from "../../dice/stream";
import { atWrapped, distance, edgesOf, midpoint, simplified } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { sortedBy } from "../../util/lists";
import { direction, middleOf, moved, rightOf, spotAt, type PropFloor, type PropSize, type Spot } from "./floor";

/** A room's floor, with its main axis. */
export interface RoomLayout {
  floor: PropFloor;
  stream: Stream;
  middle: Point;
  /** The unit step along its length, toward the end that an altar would stand at. */
  head: Point;
  length: number;
  breadth: number;
}

type Arrangement = (layout: RoomLayout, size: PropSize, count: number) => Iterable<Spot>;

/** How far a prop may stand off a wall that curves. */
const STAND_OFFS = [0, 0.15, 0.3, 0.5, 0.8];
const SCATTER_TRIES = 40;
// prettier-ignore
const COMPASS: Point[] = [[0, -1], [0.7071, -0.7071], [1, 0], [0.7071, 0.7071], [0, 1], [-0.7071, 0.7071], [-1, 0], [-0.7071, -0.7071]];

const opposite = ([x, y]: Point): Point => [-x, -y];

const nearestFirst = (spots: readonly Spot[], to: Point): Spot[] =>
  sortedBy(spots, (spot) => distance(middleOf(spot), to));

/** `count` offsets, `pitch` apart and even about 0. */
export function spaced(count: number, pitch: number): number[] {
  const last = Math.max(1, count) - 1;
  return Array<number>(last + 1)
    .fill(pitch)
    .map((step, i) => (i - last / 2) * step);
}

/** The spot, if any, that lies as far from `from` toward `back` as the walls allow, within `reach`. */
function backed(floor: PropFloor, from: Point, back: Point, reach: number, size: PropSize): Spot[] {
  for (let out = reach - size[1] / 2; out > 0; out -= 0.25) {
    const spot = spotAt(moved(from, back, out), size, back);
    if (floor.holds(spot)) return [spot];
  }
  return [];
}

/** For each wall, the free spots with their backs to it. */
function alongWalls({ floor, stream }: RoomLayout, size: PropSize): Spot[][] {
  return stream.shuffled(edgesOf(simplified(floor.outline))).map(([a, b]) => {
    const middle = midpoint(a, b);
    const along = direction(a, b);
    const inward = rightOf(along);
    const back = opposite(inward);
    const spots: Spot[] = [];
    for (const offset of spaced(Math.floor(distance(a, b) - size[0] + 1.01), 1)) {
      const foot = moved(middle, along, offset);
      for (const off of STAND_OFFS) {
        const spot = spotAt(moved(foot, inward, size[1] / 2 + off), size, back);
        if (!floor.holds(spot)) continue;
        if (floor.isFree(spot)) spots.push(spot);
        break;
      }
    }
    return spots;
  });
}

/** Side by side along the wall with the most room, and on round the room from there. */
const wall: Arrangement = function* (layout, size, count) {
  const walls = sortedBy(alongWalls(layout, size), ({ length }) => -length);
  const [best = []] = walls;
  if (!best.length) return;
  const first = Math.max(0, Math.floor((best.length - 1 - (count - 1) * size[0]) / 2));
  yield* best.slice(first);
  yield* nearestFirst(walls.flat(), middleOf(atWrapped(best, first)));
};

/** Against the wall at the head of the room, or failing that in the middle of another wall. */
const head: Arrangement = function* ({ floor, middle, head, length, breadth }, size) {
  for (const back of [head, opposite(head)]) yield* backed(floor, middle, back, length / 2, size);
  for (const back of [rightOf(head), opposite(rightOf(head))]) yield* backed(floor, middle, back, breadth / 2, size);
};

/** Down both long walls, facing each other. */
const sides: Arrangement = ({ floor, middle, head, length, breadth }, size, count) => {
  const pitch = size[0] > 1 ? size[0] : length > 3 * (count / 2 + 1) ? 3 : 2;
  const backs = [rightOf(head), opposite(rightOf(head))].slice(0, breadth > 2 * size[1] ? 2 : 1);
  const ranks = Math.min(Math.ceil(count / backs.length), Math.floor((length - 1) / pitch));
  const spotsAt = (offset: number): Spot[] =>
    backs.flatMap((back) => backed(floor, moved(middle, head, offset), back, breadth / 2, size));
  return spaced(ranks, pitch).flatMap(spotsAt);
};

/** In two files with an aisle between, facing the head of the room. */
const rows: Arrangement = ({ middle, head, length, breadth }, size, count) => {
  const pitch = size[1] + 1;
  const aisle = breadth > 11 ? 4 - (breadth % 2) : 2 - (breadth % 2);
  const aside = size[0] / 2 + Math.min(aisle / 2, breadth / 2 - size[0]);
  const ranks = spaced(Math.min(Math.ceil(count / 2), Math.floor((length - 1) / pitch)), pitch);
  const spotsAt = (offset: number): Spot[] =>
    [-aside, aside].map((off) => spotAt(moved(moved(middle, head, offset), rightOf(head), off), size, opposite(head)));
  return ranks.flatMap(spotsAt);
};

const corners: Arrangement = ({ floor, middle, length, breadth }, size) => {
  const [left, top, right, bottom] = floor.box;
  const reach = Math.max(length, breadth);
  const ends = spotAt(midpoint([left, top], [right, bottom]), [right - left - size[0], bottom - top - size[1]]);
  return ends.flatMap((end) => {
    const back: Point = [0, end[1] < middle[1] ? -1 : 1];
    for (let step = 0; step < 2 * reach; step++) {
      const spot = spotAt(moved(end, direction(end, middle), step / 4), size, back);
      if (floor.holds(spot)) return [spot];
    }
    return [];
  });
};

/** Round the middle, facing it. */
const ring: Arrangement = ({ middle, breadth }, size, count) => {
  const radius = Math.min(breadth / 2 - size[1] / 2 - 0.3, Math.max(2 + size[1] / 2, breadth * 0.3));
  const backs = COMPASS.filter((_, i) => (count > 4 && radius > 2) || i % 2);
  return backs.map((back) => spotAt(moved(middle, back, radius), size, back));
};

/** Crowded into one corner. */
const pile: Arrangement = (layout, size) => {
  const { floor, stream, middle } = layout;
  const spots = alongWalls(layout, size).flat();
  if (!spots.length) return [];
  const corner = middleOf(stream.pick(nearestFirst(spots, middle).slice(-6)));
  const inner = spots.map((spot) =>
    spotAt(moved(middleOf(spot), direction(spot[1], spot[0]), size[1]), size, direction(spot[0], spot[1])),
  );
  return nearestFirst([...spots, ...inner.filter((spot) => floor.holds(spot))], corner);
};

/** Anywhere, at any angle. */
const about: Arrangement = function* ({ floor: { box }, stream }, size) {
  for (let tries = 0; tries < SCATTER_TRIES; tries++) {
    const back = direction([0, 0], [stream.between(-1, 1), stream.between(-1, 1)]);
    yield spotAt([stream.between(box[0], box[2]), stream.between(box[1], box[3])], size, back);
  }
};

/** The offset of each cell of a square from its middle cell, nearest first. */
export const offsetsWithin = (side: number): Point[] =>
  sortedBy(
    spaced(side, 1).flatMap((y) => spaced(side, 1).map((x): Point => [x, y])),
    (offset) => distance(offset, [0, 0]),
  );

const NUDGES = offsetsWithin(5);

const middle: Arrangement = function* ({ middle: at, head }, size) {
  const back = size[0] > size[1] ? rightOf(head) : head;
  for (const nudge of NUDGES) yield spotAt(moved(at, nudge, 1), size, back);
};

export const ARRANGEMENTS = { middle, head, wall, sides, rows, corners, ring, pile, about };
export type ArrangementName = keyof typeof ARRANGEMENTS;
