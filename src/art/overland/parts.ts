import type { Point } from "../../plan/model";
import { patch, type Figure } from "../mark";
import type { Paint } from "../style";

/** The side of an overland square, in the units that its marks are drawn in. */
export const SQUARE = 10;
const PEN = 0.09;

export const line = (points: Point[], paint: Paint = "ink", width = PEN): Figure => ({
  points,
  closed: false,
  stroke: { paint, width },
});

export const solid = (points: Point[], fill: Paint, paint: Paint = "ink"): Figure => ({
  ...patch(points, fill),
  stroke: { paint, width: PEN },
});

/** Points along a curve, for shares from 0 to 1. */
export const curve = (steps: number, at: (share: number) => Point): Point[] =>
  Array.from({ length: steps + 1 }, (_, i) => at(i / steps));

/** Figures drawn about the origin, put in their place. */
export const placed = (figures: readonly Figure[], [x, y]: Point, scale = 1): Figure[] =>
  figures.map((figure) => ({ ...figure, points: figure.points.map(([u, v]) => [x + u * scale, y + v * scale]) }));
