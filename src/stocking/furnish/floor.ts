// The floor of a room that is being furnished. There is no trigonometry, whose results differ between engines.
import type { Feature } from "../../plan/feature";
import { areaOf, atWrapped, boxOf, contains, cross, distance, isBox, midpoint, overlap } from "../../plan/geometry";
import type { Box } from "../../plan/geometry";
import type { Level, Point, Room } from "../../plan/model";
import { doorwaysAt } from "../../plan/reach";

/** The rectangle that a prop stands on, at any angle. The edge from its second corner to its third is the prop's back. */
export type Spot = Feature["corners"];
export type PropSize = readonly [width: number, depth: number];

/** What furnishing needs of a room's level. Only the room's own doorways need be listed. */
export type Surroundings = Pick<Level, "doorways" | "entrance">;

/** Things that overlap by less than this many cells count as touching. */
const TOUCH = 0.03;
/** Floor that is kept clear, in cells: in front of a door, to each side of it, and round stairs and trapdoors. */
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

/** The separating axis test: whether `other` lies wholly outside one of the sides of `one`. */
function separates(one: Spot, other: Spot): boolean {
  let from = one[3];
  for (const to of one) {
    const reach = Math.max(
      cross(from, to, other[0]),
      cross(from, to, other[1]),
      cross(from, to, other[2]),
      cross(from, to, other[3]),
    );
    if (reach < TOUCH * distance(from, to)) return true;
    from = to;
  }
  return false;
}

/** Spots that others must keep off. */
export class SpotSet {
  readonly #spots: { spot: Spot; box: Box }[] = [];

  constructor(spots: readonly Spot[]) {
    for (const spot of spots) this.add(spot);
  }

  add(spot: Spot): void {
    this.#spots.push({ spot, box: boxOf(spot) });
  }

  covers(spot: Spot): boolean {
    const box = boxOf(spot);
    return this.#spots.some(
      (other) => overlap(box, other.box) && !separates(spot, other.spot) && !separates(other.spot, spot),
    );
  }
}

function boxRound(points: readonly Point[]): Spot {
  const [left, top, right, bottom] = boxOf(points);
  return spotAt(midpoint([left, top], [right, bottom]), [right - left, bottom - top]);
}

/** The free floor of a room. It ignores secret doors and traps, so that a gap among the props never gives one away. */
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

  /** Whether a spot lies inside the walls. */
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
