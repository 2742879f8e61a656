// These run millions of times, so they index their points: taking one apart costs several times the arithmetic.
import { spacesOf, type Doorway, type Level, type Point, type Segment } from "./model";

export type Box = [left: number, top: number, right: number, bottom: number];

/** The item at `index`, counting round and round as on a ring. */
export function atWrapped<T>(ring: readonly T[], index: number): T {
  const item = ring[index >= 0 && index < ring.length ? index : ((index % ring.length) + ring.length) % ring.length];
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
  return ring.map((point, i) => [point, ring[i + 1 < ring.length ? i + 1 : 0] as Point]);
}

/** Positive for a ring that runs clockwise on screen. */
export function areaOf(ring: readonly Point[]): number {
  let sum = 0;
  for (let i = 0; i < ring.length; i++) {
    const a = ring[i] as Point;
    const b = ring[i + 1 < ring.length ? i + 1 : 0] as Point;
    sum = sum + a[0] * b[1] - b[0] * a[1];
  }
  return sum / 2;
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

/** Boxes that only touch do not. */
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
  if (ring.length !== 4) return false;
  for (let i = 0; i < 4; i++) {
    const a = ring[i] as Point;
    const b = ring[(i + 1) % 4] as Point;
    if (a[0] !== b[0] && a[1] !== b[1]) return false;
  }
  return true;
}

export const contains = (ring: readonly Point[], point: Point): boolean => surrounds(ring, point[0], point[1]);

/** `contains`, for a point that need not be made. */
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
  const distinct = ring.filter((point, i) => !samePoint(point, ring[i + 1 < ring.length ? i + 1 : 0] as Point));
  const last = distinct.length - 1;
  return distinct.filter(
    (point, i) => cross(distinct[i ? i - 1 : last] as Point, point, distinct[i < last ? i + 1 : 0] as Point) !== 0,
  );
}

/** A doorway's floor, clockwise on screen. */
export const doorwayOutline = ({ near, far }: Doorway): Point[] => [...far, ...near.toReversed()];

/** To a thousandth of a cell, which keeps saved plans short. */
export const rounded = (point: Point): Point => [
  Math.round(point[0] * 1000) / 1000,
  Math.round(point[1] * 1000) / 1000,
];

/** The whole cells that some levels cover between them. */
export function boundsOf(levels: readonly Level[]): Box {
  return outward(...boxOf(levels.flatMap(spacesOf).flatMap(({ outline }) => outline)));
}
