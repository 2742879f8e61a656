// The floor of a room that is being furnished. Arithmetic and square roots only, as in every plan.
import type { Feature } from "../../plan/feature";
import { areaOf, atWrapped, boxOf, contains, cross, distance, isBox, midpoint, type Box } from "../../plan/geometry";
import type { Level, Point, Room } from "../../plan/model";
import { doorwaysAt } from "../../plan/reach";

/** Where a prop stands. Its far edge is its back. */
export type Spot = Feature["corners"];
export type PropSize = readonly [width: number, depth: number];

/** A room's level. It need have no doorways but the room's. */
export type Surroundings = Pick<Level, "doorways" | "entrance">;

/** Things that overlap by less than this only touch. In cells, as are the rest. */
const TOUCH = 0.03;
const BEFORE_DOOR = 1;
const BESIDE_DOOR = 0.3;
const ROUND_WAY = 0.5;

export const middleOf = (spot: Spot): Point => midpoint(spot[0], spot[2]);
export const moved = (from: Point, step: Point, by: number): Point => [from[0] + step[0] * by, from[1] + step[1] * by];
export const rightOf = (step: Point): Point => [-step[1], step[0]];

export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [0, -1];
}

const NORTH: Point = [0, -1];

/** `back` is the unit step from its middle toward its back. */
export function spotAt(middle: Point, size: PropSize, back = NORTH): Spot {
  const x = middle[0];
  const y = middle[1];
  const rightX = (-back[1] * size[0]) / 2;
  const rightY = (back[0] * size[0]) / 2;
  const backX = (back[0] * size[1]) / 2;
  const backY = (back[1] * size[1]) / 2;
  return [
    [x - rightX - backX, y - rightY - backY],
    [x - rightX + backX, y - rightY + backY],
    [x + rightX + backX, y + rightY + backY],
    [x + rightX - backX, y + rightY - backY],
  ];
}

export function grown(spot: Spot, by: number): Spot {
  const size: PropSize = [distance(spot[0], spot[3]) + 2 * by, distance(spot[0], spot[1]) + 2 * by];
  return spotAt(middleOf(spot), size, direction(spot[0], spot[1]));
}

/** Whether one of a spot's sides has the whole of another spot outside it. */
function separates(one: Spot, other: Spot): boolean {
  let from = one[3];
  for (const to of one) {
    const limit = TOUCH * distance(from, to);
    let outside = 0;
    while (outside < 4 && cross(from, to, other[outside] as Point) < limit) outside++;
    if (outside === 4) return true;
    from = to;
  }
  return false;
}

/** Spots that others must keep off. */
export class SpotSet {
  readonly #spots: Spot[] = [];
  /** The left, top, right and bottom of each. */
  readonly #edges: number[] = [];

  constructor(spots: readonly Spot[]) {
    for (const spot of spots) this.add(spot);
  }

  add(spot: Spot): void {
    const box = boxOf(spot);
    this.#spots.push(spot);
    this.#edges.push(box[0], box[1], box[2], box[3]);
  }

  covers(spot: Spot): boolean {
    const box = boxOf(spot);
    const edges = this.#edges;
    for (let i = 0; i < edges.length; i += 4) {
      if (box[2] <= (edges[i] as number) || box[3] <= (edges[i + 1] as number)) continue;
      if (box[0] >= (edges[i + 2] as number) || box[1] >= (edges[i + 3] as number)) continue;
      const other = this.#spots[i / 4] as Spot;
      if (!separates(spot, other) && !separates(other, spot)) return true;
    }
    return false;
  }
}

function boxRound(points: readonly Point[]): Spot {
  const [left, top, right, bottom] = boxOf(points);
  return spotAt(midpoint([left, top], [right, bottom]), [right - left, bottom - top]);
}

/** Knows only what players can see: no secret door and no trap ever reaches it. */
export class PropFloor {
  readonly outline: readonly Point[];
  readonly box: Box;
  readonly area: number;
  readonly #isBox: boolean;
  /** What stays bare: the floor before doors and round ways, and whatever has been taken. */
  readonly #taken: SpotSet;

  constructor(level: Surroundings, { id, outline }: Room, fixed: readonly Feature[]) {
    this.outline = outline;
    this.box = boxOf(outline);
    this.area = areaOf(outline);
    this.#isBox = isBox(outline);
    const mouths = doorwaysAt(level, { id })
      .filter(({ kind }) => kind !== "secret")
      .map(({ from, near, far }) => {
        const end = from === id ? near : far;
        const a = atWrapped(end, 0);
        const b = atWrapped(end, -1);
        return spotAt(midpoint(a, b), [distance(a, b) + 2 * BESIDE_DOOR, 2 * BEFORE_DOOR], rightOf(direction(a, b)));
      });
    const ways = fixed.map(({ corners }) => grown(boxRound(corners), ROUND_WAY));
    this.#taken = new SpotSet([...mouths, ...ways, spotAt(level.entrance, [2, 2])]);
  }

  holds(spot: Spot): boolean {
    const { box } = this;
    const own = boxOf(spot);
    const beyond = Math.max(box[0] - own[0], box[1] - own[1], own[2] - box[2], own[3] - box[3]);
    if (beyond > 2 * TOUCH) return false;
    if (this.#isBox && beyond < TOUCH / 2) return true;
    const inner = grown(spot, -TOUCH);
    const pokesIn = (at: Point): boolean =>
      at[0] > own[0] && at[0] < own[2] && at[1] > own[1] && at[1] < own[3] && contains(inner, at);
    return inner.every((corner) => contains(this.outline, corner)) && !this.outline.some(pokesIn);
  }

  isFree(spot: Spot): boolean {
    return !this.#taken.covers(spot);
  }

  fits(spot: Spot): boolean {
    return this.holds(spot) && this.isFree(spot);
  }

  take(spot: Spot): void {
    this.#taken.add(spot);
  }
}
