// Turns outlines into figures, which have paint, and figures into marks, which have an id and a place in the stack.
import type { Point } from "../../plan/model";
import type { Figure, Lettering, Mark, MarkRole } from "../mark";
import type { Paint } from "../style";
import { circle, ORIGIN } from "./shapes";

/** Draws lines in ink and at its own width, unless it is given others. */
interface Pen {
  width: number;
  line(points: Point[], paint?: Paint, width?: number): Figure;
  ring(points: Point[], paint?: Paint, width?: number): Figure;
  /** A filled ring. */
  solid(points: Point[], fill: Paint, paint?: Paint, width?: number): Figure;
  /** A circle with enough corners to look round at this pen's scale. */
  disc(centre: Point, radius: number): Point[];
}

function pen(usual: number, cornersFor: (radius: number) => number): Pen {
  return {
    width: usual,
    line: (points, paint = "ink", width = usual) => ({ points, closed: false, stroke: { paint, width } }),
    ring: (points, paint = "ink", width = usual) => ({ points, closed: true, stroke: { paint, width } }),
    solid: (points, fill, paint = "ink", width = usual) => ({ points, closed: true, fill, stroke: { paint, width } }),
    disc: (centre, radius) => circle(centre, radius, cornersFor(radius)),
  };
}

export const DUNGEON_PEN = pen(0.055, (radius) => (radius > 0.5 ? 24 : 14));
export const STATION_PEN = pen(0.04, (radius) => (radius > 0.3 ? 28 : 12));
export const OVERLAND_PEN = pen(0.09, () => 24);

/** A filled ring with no outline. */
export const patch = (points: Point[], fill: Paint): Figure => ({ points, closed: true, fill });

/** The hexagon behind lettering that has a badge. It widens for a third letter. */
export function badgeOf({ text, centre: [x, y], size }: Lettering, paint: Paint): Figure {
  const radius = size * Math.max(0.98, 0.4 * text.length);
  const points = circle(ORIGIN, 1, 6).map(([u, v]): Point => [x - v * radius, y + u * size * 0.98]);
  return STATION_PEN.solid(points, paint, "slab");
}

/** Detail that only pictures show. */
export const fine = (...figures: Figure[]): Figure[] => figures.map((figure) => ({ ...figure, pictureOnly: true }));

export const forGm = (...figures: Figure[]): Figure[] => figures.map((figure) => ({ ...figure, gmOnly: true }));

export const moved = (figures: readonly Figure[], place: (point: Point) => Point): Figure[] =>
  figures.map((figure) => ({ ...figure, points: figure.points.map(place) }));

/** Figures that were drawn about the origin, moved to a point and scaled. */
export const placed = (figures: readonly Figure[], [x, y]: Point, scale = 1): Figure[] =>
  moved(figures, (point) => [x + point[0] * scale, y + point[1] * scale]);

export const markOf = (id: string, role: MarkRole, figure: Figure, layer = 0): Mark => ({ id, role, layer, ...figure });

/** Each figure lies over the one before it, and the first on `layer`. Their ids are `id` and their index. */
export const stacked = (id: string, role: MarkRole, figures: readonly Figure[], layer = 0): Mark[] =>
  figures.map((figure, i) => markOf(`${id} ${i}`, role, figure, layer + i));
