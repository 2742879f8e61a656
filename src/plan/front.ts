import { atWrapped, boxOf, outward, type Box } from "./geometry";
import type { Heading, Point, Segment } from "./model";

// prettier-ignore
const STEPS: readonly Point[] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

export const SQUARE_HEADINGS: readonly Heading[] = [0, 2, 4, 6];

/**
 * The line where digging goes on, in the frame of its heading: `u` runs ahead, and `left` and `right` across. The unit
 * is a cell on a square heading and a lattice step (0.71 of a cell) on a diagonal, which keeps every sum exact.
 */
export interface Front {
  heading: Heading;
  u: number;
  left: number;
  right: number;
}

export const isDiagonal = (heading: Heading): boolean => (heading & 1) === 1;
export const turned = (heading: Heading, by: number): Heading => ((heading + by) & 7) as Heading;

export function along(heading: Heading, point: Point): number {
  const step = STEPS[heading] as Point;
  return point[0] * step[0] + point[1] * step[1];
}

export const across = (heading: Heading, point: Point): number => along(turned(heading, 2), point);

export function pointAt(heading: Heading, u: number, v: number): Point {
  const step = STEPS[heading] as Point;
  const scale = isDiagonal(heading) ? 0.5 : 1;
  return [(u * step[0] - v * step[1]) * scale, (u * step[1] + v * step[0]) * scale];
}

/** The whole cells round the floor from `near` to `far` and from `left` to `right`. */
export function cellsRound(heading: Heading, near: number, far: number, left: number, right: number): Box {
  if (isDiagonal(heading)) {
    const box = boxOf(cornersAhead({ heading, u: near, left, right }, far - near));
    return outward(box[0], box[1], box[2], box[3]);
  }
  if (heading === 0) return outward(left, -far, right, -near);
  if (heading === 2) return outward(near, left, far, right);
  return heading === 4 ? outward(-right, near, -left, far) : outward(-far, -right, -near, -left);
}

/** Where the line `v1` of one heading meets the line `v2` of another. */
export function meeting(first: Heading, v1: number, second: Heading, v2: number): Point {
  const a = atWrapped(STEPS, first + 2);
  const b = atWrapped(STEPS, second + 2);
  const determinant = a[0] * b[1] - a[1] * b[0];
  return [(v1 * b[1] - a[1] * v2) / determinant, (a[0] * v2 - v1 * b[0]) / determinant];
}

/** A length in cells as a whole number of the heading's steps. */
export const stepsIn = (heading: Heading, cells: number): number =>
  isDiagonal(heading) ? Math.round(cells * Math.SQRT2) : cells;

/** Likewise for a width. A diagonal needs two steps to keep its cell centres off the walls. */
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

/** The cell-wide front on one side of `front`, starting `offset` cells ahead of it. */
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
