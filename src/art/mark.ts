import type { Point } from "../plan/model";
import { sortedBy } from "../util/lists";
import type { Paint } from "./style";

/** From the bottom up. */
export const ROLES = ["floor", "feature", "wall", "door", "label"] as const;
export type Role = (typeof ROLES)[number];

/** In cells. */
export const WALL_WIDTH = 0.17;
export const LINE_WIDTH = 0.055;

/** One ring or one line, because that is all a Drawing can hold. A line may retrace itself; a filled ring may not. */
export interface Figure {
  points: Point[];
  closed: boolean;
  fill?: Paint;
  stroke?: { paint: Paint; width: number };
  pictureOnly?: boolean;
}

export interface Lettering {
  text: string;
  centre: Point;
  /** The font size, in cells. */
  size: number;
  paint: Paint;
  /** The fill of a hexagon behind the text. */
  badge?: Paint;
}

/** How many layers a role has. */
export const LAYERS = 1000;

export type Mark = (Figure | Lettering) & {
  /** Unique on its level, and made from the plan's ids. */
  id: string;
  role: Role;
  /** From 0, the default, upward within its role. */
  layer?: number;
  gmOnly?: boolean;
  /** Detail that is not worth a Drawing, and so is left out of Scenes. */
  pictureOnly?: boolean;
};

/** Higher marks cover lower ones. */
export const heightOf = ({ role, layer = 0 }: Mark): number => ROLES.indexOf(role) * LAYERS + layer;

export const bottomUp = (marks: readonly Mark[]): Mark[] => sortedBy(marks, heightOf);

export function markOf(id: string, role: Role, figure: Figure, gmOnly = false, layer = 0): Mark {
  const { points, closed, fill, stroke, pictureOnly } = figure;
  return { id, role, layer, gmOnly, pictureOnly, points, closed, fill, stroke };
}

export const patch = (points: Point[], fill: Paint): Figure => ({ points, closed: true, fill });

export const inkLine = (points: Point[]): Figure => ({
  points,
  closed: false,
  stroke: { paint: "ink", width: LINE_WIDTH },
});

/** Takes places given as [along, across], in cells from `origin`, onto the map. Across is to the right of `towards`. */
export function placer(origin: Point, towards: Point): (place: Point) => Point {
  const length = Math.hypot(towards[0] - origin[0], towards[1] - origin[1]);
  const dx = (towards[0] - origin[0]) / length;
  const dy = (towards[1] - origin[1]) / length;
  return (place) => [origin[0] + dx * place[0] - dy * place[1], origin[1] + dy * place[0] + dx * place[1]];
}

/** Points written as x, y, x, y… */
export function path(...numbers: number[]): Point[] {
  const points: Point[] = [];
  for (let i = 1; i < numbers.length; i += 2) points.push([numbers[i - 1] as number, numbers[i] as number]);
  return points;
}

export function rectangle(centre: Point, halfWidth: number, halfHeight: number): [Point, Point, Point, Point] {
  const x = centre[0];
  const y = centre[1];
  return [
    [x - halfWidth, y - halfHeight],
    [x + halfWidth, y - halfHeight],
    [x + halfWidth, y + halfHeight],
    [x - halfWidth, y + halfHeight],
  ];
}

/** Sines and cosines, by the number of corners. */
const UNIT_CIRCLES: Partial<Record<number, Point[]>> = {};

/** Clockwise from the top. */
export function circle(centre: Point, radius: number, corners: number): Point[] {
  const ring = (UNIT_CIRCLES[corners] ??= Array.from({ length: corners }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / corners;
    return [Math.sin(angle), Math.cos(angle)];
  }));
  return ring.map((unit) => [centre[0] + radius * unit[0], centre[1] - radius * unit[1]]);
}

/** The hexagon behind lettering that has a badge. It widens for a third letter. */
export function badgeOf({ text, centre: [x, y], size }: Lettering, paint: Paint): Figure {
  const radius = size * Math.max(0.98, 0.4 * text.length);
  const points = circle([0, 0], 1, 6).map(([u, v]): Point => [x - v * radius, y + u * size * 0.98]);
  return { points, closed: true, fill: paint, stroke: { paint: "slab", width: 0.04 } };
}
