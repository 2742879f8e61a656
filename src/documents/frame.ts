import { boxOf } from "../plan/geometry";
import { spacesOf, type Dungeon, type Point } from "../plan/model";

const MARGIN_CELLS = 2;
const MAX_SIDE = 16_384;
const BEST_GRID = 100;

/** Where cells lie in a Scene. Everything here is in whole pixels. */
export interface Frame {
  width: number;
  height: number;
  grid: number;
  pixel(point: Point): Point;
}

/** One frame for all levels, so that they lie over one another. */
export function frameOf({ levels }: Dungeon): Frame {
  const box = boxOf(levels.flatMap(spacesOf).flatMap(({ outline }) => outline));
  const [left, top] = [Math.floor(box[0]) - MARGIN_CELLS, Math.floor(box[1]) - MARGIN_CELLS];
  const [columns, rows] = [Math.ceil(box[2]) + MARGIN_CELLS - left, Math.ceil(box[3]) + MARGIN_CELLS - top];
  // Even, so that a cell's centre is a whole pixel. The largest level that can be rolled gets 50.
  const grid = Math.min(BEST_GRID, 2 * Math.floor(MAX_SIDE / Math.max(columns, rows) / 2));
  return {
    width: columns * grid,
    height: rows * grid,
    grid,
    pixel: ([x, y]) => [Math.round((x - left) * grid), Math.round((y - top) * grid)],
  };
}
