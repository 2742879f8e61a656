// Plane geometry, in cells. A ring is a polygon whose first point is not repeated.
// The functions that run millions of times index their points, because destructuring one costs more than their sums.
import { gathered } from "../util/lists";
import { spacesOf, type Doorway, type Level, type Point, type Segment } from "./model";

export type Box = [left: number, top: number, right: number, bottom: number];

/** The item at `index`, which wraps round at both ends: -1 is the last item, and the length is the first. */
export function atWrapped<T>(ring: readonly T[], index: number): T {
  const item = index >= 0 && index < ring.length ? ring[index] : ring.at(index % ring.length);
  if (item === undefined) throw new Error("The ring is empty");
  return item;
}

export const samePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];
export const midpoint = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function distance(a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** Positive when `p` is to the right of someone walking from `a` to `b` on screen. */
export function cross(a: Point, b: Point, p: Point): number {
  return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
}

export function edgesOf(ring: readonly Point[]): Segment[] {
  return ring.map((point, i) => [point, atWrapped(ring, i + 1)]);
}

/** Positive for a ring that runs clockwise on screen. */
export function areaOf(ring: readonly Point[]): number {
  const addEdge = (sum: number, a: Point, b: Point): number => sum + a[0] * b[1] - b[0] * a[1];
  return ring.reduce((sum, point, i) => addEdge(sum, point, atWrapped(ring, i + 1)), 0) / 2;
}

export function boxOf(points: readonly Point[]): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    const x = point[0];
    const y = point[1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return [left, top, right, bottom];
}

/** The whole cells that a box touches. */
export const outward = (left: number, top: number, right: number, bottom: number): Box => [
  Math.floor(left) | 0,
  Math.floor(top) | 0,
  Math.ceil(right) | 0,
  Math.ceil(bottom) | 0,
];

export const grownBox = (box: Box, by: number): Box => [box[0] - by, box[1] - by, box[2] + by, box[3] + by];

/** Clockwise, so that the edge from the second to the third is the side `back`: 0 is the top, and 1 the right. */
export function cornersOf([left, top, right, bottom]: Box, back = 0): [Point, Point, Point, Point] {
  // prettier-ignore
  const ring: Point[] = [[left, bottom], [left, top], [right, top], [right, bottom]];
  return [atWrapped(ring, back), atWrapped(ring, back + 1), atWrapped(ring, back + 2), atWrapped(ring, back + 3)];
}

/** Whether two boxes share some area. Touching at an edge is not enough. */
export const overlap = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** The cells of a box, by their top left corners. */
export function cellsOf(box: Box): Point[] {
  const cells: Point[] = [];
  for (let y = box[1]; y < box[3]; y++) for (let x = box[0]; x < box[2]; x++) cells.push([x, y]);
  return cells;
}

export const centreOfCell = (cell: Point): Point => [cell[0] + 0.5, cell[1] + 0.5];

/** Whether a ring is a rectangle that lies square to the grid. */
export function isBox(ring: readonly Point[]): boolean {
  const isSquare = (a: Point, b: Point): boolean => a[0] === b[0] || a[1] === b[1];
  return ring.length === 4 && ring.every((point, i) => isSquare(point, atWrapped(ring, i + 1)));
}

export const contains = (ring: readonly Point[], point: Point): boolean => surrounds(ring, point[0], point[1]);

/** Whether the point at `x`, `y` lies inside a ring. */
export function surrounds(ring: readonly Point[], x: number, y: number): boolean {
  let inside = false;
  let a = ring[ring.length - 1] as Point;
  for (const b of ring) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
    a = b;
  }
  return inside;
}

/** The ring without repeated points or points in the middle of a straight edge. */
export function simplified(ring: readonly Point[]): Point[] {
  const distinct = ring.filter((point, i) => !samePoint(point, atWrapped(ring, i + 1)));
  return distinct.filter((point, i) => cross(atWrapped(distinct, i - 1), point, atWrapped(distinct, i + 1)) !== 0);
}

/** A doorway's floor, clockwise on screen. */
export const doorwayOutline = ({ near, far }: Doorway): Point[] => [...far, ...near.toReversed()];

/** Rounded to a thousandth of a cell, which keeps saved plans short. */
export const rounded = (point: Point): Point => [
  Math.round(point[0] * 1000) / 1000,
  Math.round(point[1] * 1000) / 1000,
];

/** The whole cells that some levels cover between them. */
export function boundsOf(levels: readonly Level[]): Box {
  return outward(...boxOf(gathered(gathered(levels, spacesOf), ({ outline }) => outline)));
}

/** The frame of `framed`, grown to hold all of `level`. */
export const widenedBounds = (framed: Level, level: Level): Box =>
  boxOf([framed.bounds ?? boundsOf([framed]), boundsOf([level])].flatMap((box) => cornersOf(box)));
