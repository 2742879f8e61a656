import { drawnAt, gridCentre, HEX_PITCH, upright, type Grid } from "../art/lattice";
import { boundsOf } from "../plan/geometry";
import type { Dungeon, Level, Point } from "../plan/model";

const MARGIN_CELLS = 2;
/** An overland square holds a picture, and the margin holds the title and the legend. */
const OVERLAND = { margin: 1, grid: 300 };
const MAX_SIDE = 16_384;
const BEST_GRID = 100;

/** Foundry's numbers for squares, odd rows and odd columns. */
export const GRID_TYPES = { square: 1, pointy: 2, flat: 4 } as const;

/** Where cells lie in a Scene. Everything but `corner` is in whole pixels. */
export interface Frame {
  width: number;
  height: number;
  /** The side of a square, or a hex from flat to flat. */
  grid: number;
  /** The point of a mark that lies at the top left corner, in cells. */
  corner: Point;
  /** A point of the plan. */
  pixel(point: Point): Point;
  /** The centre of the square or hex of the cell that holds a point of the plan, such as its top left corner. */
  centre(point: Point): Point;
  /** A point of a mark. */
  drawn(point: Point): Point;
}

/** The centre of Foundry's first square or hex, in grid sizes. The first column of flat-topped hexes is cut in half. */
export const firstCentre = (grid: Grid): Point => (grid ? upright([(2 / 3) * HEX_PITCH, 0], grid) : [0.5, 0.5]);

/** Levels that were rolled together have one frame, so that they lie over one another. `hexOrigin` is as in `Target`. */
export function frameOf({ levels, style, grid: hexes }: Dungeon, level?: Level, hexOrigin?: Point): Frame {
  const box = (level ?? levels[0])?.bounds ?? boundsOf(levels);
  const { margin, grid: best } = style === "overland" ? OVERLAND : { margin: MARGIN_CELLS, grid: BEST_GRID };
  // On hexes the first cell is even, so that the plan and Foundry shift the same columns.
  const step = hexes ? 2 : 1;
  const start = (edge: number): number => step * Math.floor((edge - margin) / step);
  const first: Point = [start(box[0]), start(box[1])];
  const origin = (hexes && hexOrigin) ?? firstCentre(hexes);
  const anchor = drawnAt(gridCentre(first, hexes), hexes);
  const [left, top] = [anchor[0] - origin[0], anchor[1] - origin[1]];
  const [right, bottom] = drawnAt([box[2] + margin, box[3] + margin], hexes);
  // Even, so that a square's centre is a whole pixel. The largest level that can be rolled gets 50.
  const grid = Math.min(best, 2 * Math.floor(MAX_SIDE / Math.max(right - left, bottom - top) / 2));
  const drawn = (point: Point): Point => [Math.round((point[0] - left) * grid), Math.round((point[1] - top) * grid)];
  const pixel = (point: Point): Point => drawn(drawnAt(point, hexes));
  const [width, height] = drawn([right, bottom]);
  return { width, height, grid, corner: [left, top], pixel, drawn, centre: (point) => pixel(gridCentre(point, hexes)) };
}
