import type { Doorway, Point, Segment } from "./model";

export type Box = [left: number, top: number, right: number, bottom: number];

/** The item at `index`, counting round and round as on a ring. */
export function around<T>(ring: readonly T[], index: number): T {
  const item = ring[((index % ring.length) + ring.length) % ring.length];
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
  return ring.map((point, i) => [point, around(ring, i + 1)]);
}

/** Positive for a ring that runs clockwise on screen. */
export function areaOf(ring: readonly Point[]): number {
  return edgesOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;
}

export function boxOf(points: Iterable<Point>): Box {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    box[0] = Math.min(box[0], point[0]);
    box[1] = Math.min(box[1], point[1]);
    box[2] = Math.max(box[2], point[0]);
    box[3] = Math.max(box[3], point[1]);
  }
  return box;
}

export function contains(ring: readonly Point[], point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  let a = around(ring, -1);
  for (const b of ring) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
    a = b;
  }
  return inside;
}

/** The ring without repeated points or points in the middle of a straight edge. */
export function simplified(ring: readonly Point[]): Point[] {
  const distinct = ring.filter((point, i) => !samePoint(point, around(ring, i + 1)));
  return distinct.filter((point, i) => cross(around(distinct, i - 1), point, around(distinct, i + 1)) !== 0);
}

/** A doorway's floor, clockwise on screen. */
export const doorwayOutline = ({ near, far }: Doorway): Point[] => [...far, ...near.toReversed()];

/** To a thousandth of a cell, which keeps saved plans short. */
export const rounded = ([x, y]: Point): Point => [Math.round(x * 1000) / 1000, Math.round(y * 1000) / 1000];
