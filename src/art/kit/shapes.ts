// The outlines that all art is drawn from. A ring is a closed outline whose first point is not repeated.
import { atWrapped, cornersOf } from "../../plan/geometry";
import type { Point } from "../../plan/model";

export const ORIGIN: Point = [0, 0];

/** Half the thickness of the thread that strings `stripes` together. */
const HAIRLINE = 0.006;

/** `count` things, evenly from `from` to `to`. */
export const series = <T>(count: number, from: number, to: number, make: (at: number, i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(from + ((to - from) * i) / (count - 1), i));

/** The middles of equal steps of about `pitch` from -`reach` to `reach`. */
export function spread(reach: number, pitch: number): number[] {
  const count = Math.max(1, Math.round((2 * reach) / pitch));
  return Array.from({ length: count }, (_, i) => reach * ((2 * i + 1) / count - 1));
}

/** Points written as x, y, x, y… */
export function path(...numbers: number[]): Point[] {
  const points: Point[] = [];
  for (let i = 1; i < numbers.length; i += 2) points.push([numbers[i - 1] as number, numbers[i] as number]);
  return points;
}

/** Points along a curve, for shares from 0 to 1. */
export const curve = (steps: number, at: (share: number) => Point): Point[] => series(steps + 1, 0, 1, at);

/** Clockwise from the top left. */
export const rectangle = ([x, y]: Point, halfWidth: number, halfHeight: number): [Point, Point, Point, Point] =>
  cornersOf([x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight], 1);

/** A rectangle that reaches `w` and `h` each way, with its corners cut off. */
export function bevelled([x, y]: Point, w: number, h: number, cut: number): Point[] {
  const half = path(cut - w, -h, w - cut, -h, w, cut - h, w, h - cut);
  return shifted([...half, ...scaled(half, -1)], x, y);
}

/** A ring whose corners, clockwise from the top, take each of `radii` in turn. */
export function star([x, y]: Point, corners: number, radii: readonly number[]): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    const radius = atWrapped(radii, i);
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}

/** Clockwise from the top. */
export const circle = (centre: Point, radius: number, corners: number): Point[] => star(centre, corners, [radius]);

/** Lines that point away from the origin, from one radius to another. */
export const spokes = (count: number, from: number, to: number): Point[][] =>
  circle(ORIGIN, 1, count).map(([x, y]) => path(x * from, y * from, x * to, y * to));

/** A frame round the origin with bars across it, as one line. */
export function grating(w: number, h: number, pitch: number): Point[] {
  const middles = spread(w, pitch);
  const bars = middles.slice(1).map((x) => x - w / middles.length);
  return path(-w, -h, ...bars.flatMap((x) => [x, -h, x, h, x, -h]), w, -h, w, h, -w, h, -w, -h);
}

/** Bars that lean by `slant`, strung on a hairline so that they are one ring. */
export function stripes([x, y]: Point, w: number, h: number, pitch: number, slant: number): Point[] {
  const edge = (side: number): Point[] =>
    spread(w - slant, pitch).flatMap((at) => {
      const [from, to] = [x + at - pitch / 4, x + at + pitch / 4];
      const [root, tip] = [y + side * HAIRLINE, y + side * h];
      const lean = -side * slant;
      return path(from, root, from + lean, tip, to + lean, tip, to, root);
    });
  return [...edge(-1), ...edge(1).reverse()];
}

/** A ring as a line that ends where it began. */
export const loop = (ring: readonly Point[]): Point[] => [...ring, atWrapped(ring, 0)];

export const scaled = (points: readonly Point[], byX: number, byY = byX): Point[] =>
  points.map(([x, y]) => [x * byX, y * byY]);

export const shifted = (points: readonly Point[], byX: number, byY: number): Point[] =>
  points.map((point) => [point[0] + byX, point[1] + byY]);

/** A ring from its right half, given from the top down. */
export const mirrored = (half: readonly Point[]): Point[] => [
  ...half,
  ...scaled(half.filter(([x]) => x).reverse(), -1, 1),
];

/** A ring with only right angles, moved inward. */
export function inset(ring: readonly Point[], by: number): Point[] {
  return ring.map(([x, y], i) => {
    const [before, after] = [atWrapped(ring, i - 1), atWrapped(ring, i + 1)];
    return [x - by * Math.sign(after[1] - before[1]), y + by * Math.sign(after[0] - before[0])];
  });
}

/** Takes points given as [along, across] from `origin` onto the map. Across is to the right of `towards`. */
export function placer([x, y]: Point, towards: Point): (point: Point) => Point {
  const length = Math.hypot(towards[0] - x, towards[1] - y);
  const dx = (towards[0] - x) / length;
  const dy = (towards[1] - y) / length;
  return (point) => [x + dx * point[0] - dy * point[1], y + dy * point[0] + dx * point[1]];
}
