// A prop is sketched at its usual size, round (0, 0), with its back at the top. Sizes are in cells.
import { project } from "../../../plan/boundary";
import { atWrapped, distance, edgesOf } from "../../../plan/geometry";
import type { Point } from "../../../plan/model";
import { circle, inkLine, LINE_WIDTH, path, rectangle, type Figure } from "../../mark";
import type { Paint } from "../../style";

/** From the bottom up. At most two parts are Drawings. */
export type Sketch = Figure[];

const FINE_WIDTH = 0.035;

export const box = (x: number, y: number, halfWidth: number, halfHeight: number): Point[] =>
  rectangle([x, y], halfWidth, halfHeight);
export const disc = (x: number, y: number, radius: number): Point[] => circle([x, y], radius, radius > 0.5 ? 24 : 14);
export const loop = (ring: readonly Point[]): Point[] => [...ring, atWrapped(ring, 0)];
export const scaled = (ring: readonly Point[], byX: number, byY = byX): Point[] =>
  ring.map(([x, y]) => [x * byX, y * byY]);
export const shifted = (ring: readonly Point[], byX: number, byY: number): Point[] =>
  ring.map(([x, y]) => [x + byX, y + byY]);

/** A ring from its right half, given from the top down. */
export const mirrored = (half: readonly Point[]): Point[] => [
  ...half,
  ...scaled(half.filter(([x]) => x).reverse(), -1, 1),
];

/** A ring whose corners lie at each of `radii` in turn. */
export const jagged = (corners: number, ...radii: number[]): Point[] =>
  circle([0, 0], 1, corners).map(([x, y], i) => [x * atWrapped(radii, i), y * atWrapped(radii, i)]);

export const spokes = (count: number, from: number, to: number): Point[][] =>
  circle([0, 0], 1, count).map(([x, y]) => path(x * from, y * from, x * to, y * to));

/** `count` things, evenly from `from` to `to`. */
export const series = <T>(count: number, from: number, to: number, make: (at: number, i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(from + ((to - from) * i) / (count - 1), i));

/** Goes out along `branch` and back, from the point of `line` that is nearest to where it starts. */
function branched(line: Point[], branch: readonly Point[]): Point[] {
  const { index, along, edge } = edgesOf(line)
    .slice(0, -1)
    .flatMap((edge, index) => (distance(...edge) ? [{ edge, index, ...project(atWrapped(branch, 0), edge) }] : []))
    .reduce((best, next) => (next.away < best.away ? next : best));
  const [[ax, ay], [bx, by]] = edge;
  const share = along / distance(...edge);
  const fork: Point = [ax + (bx - ax) * share, ay + (by - ay) * share];
  const back = distance(atWrapped(branch, 0), atWrapped(branch, -1)) ? branch.toReversed().slice(1) : [];
  return line.toSpliced(index + 1, 0, fork, ...branch, ...back, fork);
}

/** Strokes as one line that retraces itself. Each must start on an earlier one. */
export const traced = (first: Point[], ...rest: Point[][]): Figure =>
  inkLine(rest.reduce(branched, first).filter((point, i, all) => !i || distance(point, atWrapped(all, i - 1)) > 0.002));

export const solid = (points: Point[], fill: Paint): Figure => ({
  points,
  closed: true,
  fill,
  stroke: { paint: "ink", width: LINE_WIDTH },
});

const thin = (figure: Figure): Sketch[number] => ({
  ...figure,
  stroke: { paint: "ink", width: FINE_WIDTH },
  pictureOnly: true,
});

export const fineLines = (...lines: Point[][]): Sketch => lines.map((line) => thin(inkLine(line)));
export const fineSolids = (fill: Paint, ...rings: Point[][]): Sketch => rings.map((ring) => thin(solid(ring, fill)));

/** A filled shape, and strokes that start on its edge. */
export const lined = (body: Point[], fill: Paint, ...strokes: Point[][]): Sketch => [
  solid(body, fill),
  traced(loop(body), ...strokes),
];

/** The same in one Drawing, for things that come in numbers: only pictures fill it. */
export const outlined = (body: Point[], fill: Paint, ...strokes: Point[][]): Sketch => [
  { points: body, closed: true, fill, pictureOnly: true },
  traced(loop(body), ...strokes),
];
