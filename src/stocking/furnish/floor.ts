// The floor of a room that is being furnished. Arithmetic and square roots only, as in every plan.
import { around, boxOf, contains, cross, distance, midpoint } from "../../plan/geometry";
import type { Feature, Level, Point, Room } from "../../plan/model";

/** Where a prop stands. Its far edge is its back. */
export type Spot = Feature["corners"];
export type Size = readonly [width: number, depth: number];

/** Things that overlap by less than this only touch. In cells, as are the rest. */
const TOUCH = 0.03;
const BEFORE_DOOR = 1;
const BESIDE_DOOR = 0.3;
const ROUND_WAY = 0.5;

export const middleOf = (spot: Spot): Point => midpoint(spot[0], spot[2]);
export const moved = ([x, y]: Point, [dx, dy]: Point, by: number): Point => [x + dx * by, y + dy * by];
export const rightOf = ([dx, dy]: Point): Point => [-dy, dx];

export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [0, -1];
}

/** `back` is the unit step from its middle toward its back. */
export function spotAt(middle: Point, [width, depth]: Size, back: Point = [0, -1]): Spot {
  const corner = (u: number, v: number): Point =>
    moved(moved(middle, rightOf(back), (u * width) / 2), back, (v * depth) / 2);
  return [corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)];
}

export function grown(spot: Spot, by: number): Spot {
  const size: Size = [distance(spot[0], spot[3]) + 2 * by, distance(spot[0], spot[1]) + 2 * by];
  return spotAt(middleOf(spot), size, direction(spot[0], spot[1]));
}

/** Whether one of a spot's sides has the whole of another spot outside it. */
function parts(one: Spot, other: Spot): boolean {
  let from = one[3];
  for (const to of one) {
    const limit = TOUCH * distance(from, to);
    if (other.every((point) => cross(from, to, point) < limit)) return true;
    from = to;
  }
  return false;
}

export const overlap = (a: Spot, b: Spot): boolean => !parts(a, b) && !parts(b, a);

function boxRound(points: readonly Point[]): Spot {
  const [left, top, right, bottom] = boxOf(points);
  return spotAt(midpoint([left, top], [right, bottom]), [right - left, bottom - top]);
}

/** Knows only what players can see: no secret door and no trap ever reaches it. */
export class Floor {
  readonly outline: readonly Point[];
  /** What stays bare: the floor before doors and round ways, and whatever has been taken. */
  readonly #taken: Spot[];

  constructor({ doorways, entrance }: Level, { id, outline }: Room, fixed: readonly Feature[]) {
    this.outline = outline;
    const mouths = doorways
      .filter(({ kind, from, to }) => kind !== "secret" && (from === id || to === id))
      .map(({ from, near, far }) => {
        const end = from === id ? near : far;
        const [a, b] = [around(end, 0), around(end, -1)];
        return spotAt(midpoint(a, b), [distance(a, b) + 2 * BESIDE_DOOR, 2 * BEFORE_DOOR], rightOf(direction(a, b)));
      });
    const ways = fixed.map(({ corners }) => grown(boxRound(corners), ROUND_WAY));
    this.#taken = [...mouths, ...ways, spotAt(entrance, [2, 2])];
  }

  holds(spot: Spot): boolean {
    const inner = grown(spot, -TOUCH);
    return (
      inner.every((corner) => contains(this.outline, corner)) && !this.outline.some((corner) => contains(inner, corner))
    );
  }

  isFree(spot: Spot): boolean {
    return !this.#taken.some((other) => overlap(spot, other));
  }

  fits(spot: Spot): boolean {
    return this.holds(spot) && this.isFree(spot);
  }

  take(spot: Spot): void {
    this.#taken.push(spot);
  }
}
