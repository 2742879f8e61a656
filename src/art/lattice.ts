import type { Dungeon, Point } from "../plan/model";

export type Grid = Dungeon["grid"];

/** From one column of flat-topped hexes to the next, in hexes measured flat to flat. */
export const HEX_PITCH = Math.sqrt(3) / 2;

/** Turns what holds for flat-topped hexes into what holds for `grid`, and back. */
export const upright = (point: Point, grid: Grid): Point =>
  grid === "pointy" ? [point[1], point[0]] : [point[0], point[1]];

/** Where a point of the plan is drawn. Marks are made after this, so that a circle stays round on hexes. */
export function drawnAt(point: Point, grid: Grid): Point {
  if (!grid) return point;
  return grid === "pointy" ? [point[0], point[1] * HEX_PITCH] : [point[0] * HEX_PITCH, point[1]];
}

/** The centre of the square or hex that belongs to the cell holding `point`, as a point of the plan. */
export function gridCentre(point: Point, grid: Grid): Point {
  const cell = upright([Math.floor(point[0]), Math.floor(point[1])], grid);
  const shift = cell[0] % 2 ? 0.75 : 0.25;
  return upright([cell[0] + 0.5, cell[1] + (grid ? shift : 0.5)], grid);
}
