import { atWrapped, boxOf, outward, type Box } from "./geometry";
import type { Heading, Point, Segment } from "./model";

// prettier-ignore
const STEPS: readonly Point[] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

export const SQUARE_HEADINGS: readonly Heading[] = [0, 2, 4, 6];

/**
 * A line across a passage or a wall, from which digging can go on. It is measured in the frame of its heading: `u` runs
 * ahead, and `v` across, from `left` to `right`. The unit is a step: a cell on a square heading, and 0.71 of a cell on
 * a diagonal, which keeps every sum exact.
 */
export interface Front {
  heading: Heading;
  u: number;
  left: number;
  right: number;
}

export const isDiagonal = (heading: Heading): boolean => (heading & 1) === 1;
/** After `by` eighths of a turn to the right, or to the left if it is negative. */
export const turned = (heading: Heading, by: number): Heading => ((heading + by) & 7) as Heading;

/** A point's `u`: how far it lies ahead, in the frame of a heading. */
export function along(heading: Heading, point: Point): number {
  const step = STEPS[heading] as Point;
  return point[0] * step[0] + point[1] * step[1];
}

/** A point's `v`: how far it lies to the right, in the frame of a heading. */
export const across = (heading: Heading, point: Point): number => along(turned(heading, 2), point);

/** The inverse of `along` and `across`. */
export function pointAt(heading: Heading, u: number, v: number): Point {
  const step = STEPS[heading] as Point;
  const scale = isDiagonal(heading) ? 0.5 : 1;
  return [(u * step[0] - v * step[1]) * scale, (u * step[1] + v * step[0]) * scale];
}

/** The box of whole cells that holds the floor from `near` to `far` ahead, and from `left` to `right` across. */
export function cellsRound(heading: Heading, near: number, far: number, left: number, right: number): Box {
  if (isDiagonal(heading)) return outward(...boxOf(cornersAhead({ heading, u: near, left, right }, far - near)));
  if (heading === 0) return outward(left, -far, right, -near);
  if (heading === 2) return outward(near, left, far, right);
  return heading === 4 ? outward(-right, near, -left, far) : outward(-far, -right, -near, -left);
}

/** Where the line `v1` of one heading meets the line `v2` of another. */
export function meeting(first: Heading, v1: number, second: Heading, v2: number): Point {
  const [ax, ay] = atWrapped(STEPS, first + 2);
  const [bx, by] = atWrapped(STEPS, second + 2);
  const determinant = ax * by - ay * bx;
  return [(v1 * by - ay * v2) / determinant, (ax * v2 - v1 * bx) / determinant];
}

/** A length in cells as a whole number of the heading's steps. */
export const stepsIn = (heading: Heading, cells: number): number =>
  isDiagonal(heading) ? Math.round(cells * Math.SQRT2) : cells;

/** A width in cells as the heading's steps. A diagonal needs two steps to keep its cell centres off the walls. */
export function spanOf(heading: Heading, cells: number): number {
  if (!isDiagonal(heading)) return cells;
  return cells < 1 ? 1 : Math.max(2, stepsIn(heading, cells));
}

/** How far a passage's left edge lies past a lattice line. One of half a cell is centred, so that tokens can walk it. */
export const phaseOf = (heading: Heading, cells: number): number => (cells < 1 ? spanOf(heading, cells) / 2 : 0);

export const lineOf = ({ heading, u, left, right }: Front): Segment => [
  pointAt(heading, u, left),
  pointAt(heading, u, right),
];
/** Written without a spread, which would cost a twentieth of all the time that `generate` takes. */
export const ahead = ({ heading, u, left, right }: Front, steps: number): Front => ({
  heading,
  u: u + steps,
  left,
  right,
});

export const reversed = ({ heading, u, left, right }: Front): Front => ({
  heading: turned(heading, 4),
  u: -u,
  left: -right,
  right: -left,
});

/** One cell of the passage's wall, `offset` cells ahead of `front`, facing out. `by` is 2 for right and -2 for left. */
export function sideOf(front: Front, by: number, offset = 0): Front {
  const heading = turned(front.heading, by);
  const u = front.u + offset;
  return by > 0
    ? { heading, u: Math.ceil(front.right), left: -u - 1, right: -u }
    : { heading, u: Math.ceil(-front.left), left: u, right: u + 1 };
}

/** `front` at another width, as near to centred as the lattice allows. */
export function resized(front: Front, cells: number): Front {
  const span = spanOf(front.heading, cells);
  const phase = phaseOf(front.heading, cells);
  const left = Math.floor((front.left + front.right - span) / 2 - phase) + phase;
  return { heading: front.heading, u: front.u, left, right: left + span };
}

/** Near left, far left, far right and near right of the floor ahead. */
export function cornersAhead(front: Front, steps: number): [Point, Point, Point, Point] {
  const { heading, u, left, right } = front;
  const far = u + steps;
  return [
    pointAt(heading, u, left),
    pointAt(heading, far, left),
    pointAt(heading, far, right),
    pointAt(heading, u, right),
  ];
}
