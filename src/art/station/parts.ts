import { atWrapped } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { flatMap } from "../../util/lists";
import { circle, markOf, patch, path, rectangle, type Figure, type Mark, type Role } from "../mark";
import type { Paint } from "../style";
import { PALETTE } from "./palette";

/** One figure of a symbol. Each costs a Drawing unless it is for pictures only. */
export type Part = Figure & Pick<Mark, "gmOnly">;

export const ORIGIN: Point = [0, 0];
const OUTLINE = 0.04;
const HAIRLINE = 0.006;

export const solid = (points: Point[], fill: Paint, paint: Paint = "ink", width = OUTLINE): Part => ({
  points,
  closed: true,
  fill,
  stroke: { paint, width },
});

export const line = (points: Point[], paint: Paint, width = OUTLINE, closed = false): Part => ({
  points,
  closed,
  stroke: { paint, width },
});

export const ring = (points: Point[], paint: Paint, width = OUTLINE): Part => line(points, paint, width, true);

function copyOf({ points, closed, fill, stroke, pictureOnly, gmOnly }: Part): Part {
  return { points, closed, fill, stroke, pictureOnly, gmOnly };
}

export const fine = (...parts: Part[]): Part[] =>
  parts.map((part) => Object.assign(copyOf(part), { pictureOnly: true }));
export const forGm = (...parts: Part[]): Part[] => parts.map((part) => Object.assign(copyOf(part), { gmOnly: true }));

export const disc = (centre: Point, radius: number): Point[] => circle(centre, radius, radius > 0.3 ? 28 : 12);

/** A rectangle with its corners cut off. */
export function bevelled([x, y]: Point, w: number, h: number, cut: number): Point[] {
  const half = path(cut - w, -h, w - cut, -h, w, cut - h, w, h - cut);
  return flatMap([1, -1], (side) => half.map((at): Point => [x + side * at[0], y + side * at[1]]));
}

/** A ring round `centre` whose corners take each of `radii` in turn. */
export function star([x, y]: Point, corners: number, radii: readonly number[]): Point[] {
  return circle(ORIGIN, 1, corners).map(([u, v], i) => [x + u * atWrapped(radii, i), y + v * atWrapped(radii, i)]);
}

/** The middles of equal steps of about `pitch` from -`reach` to `reach`. */
export function spread(reach: number, pitch: number): number[] {
  const count = Math.max(1, Math.round((2 * reach) / pitch));
  return Array.from({ length: count }, (_, i) => reach * ((2 * i + 1) / count - 1));
}

/** A frame with bars across it, as one line. */
export function grating(w: number, h: number, pitch: number): Point[] {
  const middles = spread(w, pitch);
  const bars = middles.slice(1).map((x) => x - w / middles.length);
  return path(-w, -h, ...flatMap(bars, (x) => [x, -h, x, h, x, -h]), w, -h, w, h, -w, h, -w, -h);
}

/** Bars that lean by `slant`, strung on a hairline so that they are one ring. */
export function stripes([x, y]: Point, w: number, h: number, pitch: number, slant: number): Point[] {
  const edge = (side: number): Point[] =>
    flatMap(spread(w - slant, pitch), (at) => {
      const from = x + at - pitch / 4;
      const to = x + at + pitch / 4;
      const lean = -side * slant;
      const root = y + side * HAIRLINE;
      const tip = y + side * h;
      return path(from, root, from + lean, tip, to + lean, tip, to, root);
    });
  return [...edge(-1), ...edge(1).reverse()];
}

export function hazardBar(centre: Point, w: number, h: number): Part[] {
  return [solid(rectangle(centre, w, h), PALETTE.hazard), patch(stripes(centre, w, h, 0.36, h * 0.7), "ink")];
}

/** A ring with only right angles, moved inward. */
export function inset(outline: readonly Point[], by: number): Point[] {
  return outline.map(([x, y], i) => {
    const [before, after] = [atWrapped(outline, i - 1), atWrapped(outline, i + 1)];
    return [x - by * Math.sign(after[1] - before[1]), y + by * Math.sign(after[0] - before[0])];
  });
}

export const moved = (parts: readonly Part[], place: (point: Point) => Point): Part[] =>
  parts.map((part) => Object.assign(copyOf(part), { points: part.points.map(place) }));

/** Each part lies over the one before it, and the first on `layer`. */
export const stacked = (id: string, role: Role, parts: readonly Part[], layer = 0): Mark[] =>
  parts.map((part, i) => markOf(`${id} ${i}`, role, part, part.gmOnly, layer + i));
