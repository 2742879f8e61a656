import type { Point } from "../plan/model";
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
}

export interface Lettering {
  text: string;
  centre: Point;
  /** The font size, in cells. */
  size: number;
  paint: Paint;
}

export type Mark = (Figure | Lettering) & {
  /** Unique on its level, and made from the plan's ids. */
  id: string;
  role: Role;
  gmOnly?: boolean;
};

export const inkLine = (points: Point[]): Figure => ({
  points,
  closed: false,
  stroke: { paint: "ink", width: LINE_WIDTH },
});

/** Takes places given as [along, across], in cells from `origin`, onto the map. Across is to the right of `towards`. */
export function placer(origin: Point, towards: Point): (place: Point) => Point {
  const length = Math.hypot(towards[0] - origin[0], towards[1] - origin[1]);
  const [dx, dy] = [(towards[0] - origin[0]) / length, (towards[1] - origin[1]) / length];
  return ([along, across]) => [origin[0] + dx * along - dy * across, origin[1] + dy * along + dx * across];
}

export function rectangle([x, y]: Point, halfWidth: number, halfHeight: number): [Point, Point, Point, Point] {
  return [
    [x - halfWidth, y - halfHeight],
    [x + halfWidth, y - halfHeight],
    [x + halfWidth, y + halfHeight],
    [x - halfWidth, y + halfHeight],
  ];
}

/** Clockwise from the top. */
export function circle([x, y]: Point, radius: number, corners: number): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}
