// Props that get walls. Each has open floor all round it, so it can never block a door, even a secret one.
import { PROP_SIZES, type Feature, type Prop } from "../../plan/feature";
import { distance } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { sortedBy } from "../../util/lists";
import { spaced, type RoomLayout } from "./arrangements";
import { grown, middleOf, moved, rightOf, spotAt, type PropSize, type Spot } from "./floor";

export const BLOCKS: Partial<Record<Prop, Feature["blocks"]>> = {
  sarcophagus: "sight",
  colossus: "sight",
  stack: "sight",
  monolith: "sight",
  well: "movement",
  vat: "movement",
  wheel: "movement",
  catapult: "movement",
  boat: "movement",
};

const SHIFTS = [0, -1, 1];
/** In a room at least this broad, an obstacle may grow by a cell if that lets it stand exactly in the middle. */
const ROOMY = 7;
const MOST_CELLS = 12;
const PILLAR_PITCH = 3;
/** From a pillar to the nearest wall. */
const PILLAR_INSET = 2;

/** On whole cells near the middle, with a whole cell of floor on every side. */
export function obstacleSpot({ floor, middle, head, breadth }: RoomLayout, prop: Prop): Spot | undefined {
  const [width, depth] = PROP_SIZES[prop];
  const larger: PropSize = [width + 1, depth + 1];
  const sizes: PropSize[] = [
    [width, depth],
    ...(breadth >= ROOMY && larger[0] * larger[1] <= MOST_CELLS ? [larger] : []),
  ];
  const spots = sizes.flatMap((size) => {
    const [halfX, halfY] = head[0] ? [size[1] / 2, size[0] / 2] : [size[0] / 2, size[1] / 2];
    const [x, y] = [Math.round(middle[0] - halfX) + halfX, Math.round(middle[1] - halfY) + halfY];
    return SHIFTS.flatMap((dx) => SHIFTS.map((dy) => spotAt([x + dx, y + dy], size, head)));
  });
  return sortedBy(spots, (spot) => distance(middleOf(spot), middle)).find(
    (spot) => floor.holds(grown(spot, 1)) && floor.isFree(grown(spot, 0.5)),
  );
}

/** Pairs down the room, on the corners of cells, so that they block no cell. */
export function pillarSpots({ floor, middle, head, length, breadth }: RoomLayout, count: number): Spot[] {
  const span = length - 2 * PILLAR_INSET;
  const ranks = Math.min(Math.floor(count / 2), Math.floor(span / PILLAR_PITCH) + 1);
  if (ranks < 1) return [];
  const widest = Math.floor(span / Math.max(1, ranks - 1));
  // So that the same number of cells is left at both ends, if that can be.
  const pitch = widest > PILLAR_PITCH && (length - widest * (ranks - 1)) % 2 ? widest - 1 : widest;
  const stands = (at: Point): boolean =>
    floor.holds(spotAt(at, [2 * PILLAR_INSET, 2 * PILLAR_INSET])) && floor.isFree(spotAt(at, [1, 1]));
  const colonnade = (aside: number): Point[] =>
    spaced(ranks, pitch).flatMap((offset) => {
      const pair = [-aside, aside].map((off): Point => {
        const [x, y] = moved(moved(middle, head, offset), rightOf(head), off);
        return [Math.round(x), Math.round(y)];
      });
      return pair.every(stands) ? pair : [];
    });
  let best: Point[] = [];
  const outermost = breadth / 2 - Math.max(PILLAR_INSET, Math.floor(breadth / 5));
  for (let aside = outermost; aside >= 1 && best.length < 2 * ranks; aside--) {
    const places = colonnade(aside);
    if (places.length > best.length) best = places;
  }
  return best.map((at) => spotAt(at, PROP_SIZES.pillar));
}
