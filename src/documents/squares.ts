// Between the squares of a campaign's map and the pixels of its Scenes.
import { cellOfSquare, squareOfCell } from "../campaign/maps";
import type { Dungeon, Point } from "../plan/model";
import type { Square } from "../rulesets/solo/grid";
import { frameOf } from "./frame";

/** The centre of the grid space where the party's token stands on a square. It is the same on every level. */
export const pixelOfSquare = (plan: Dungeon, square: Square): Point => frameOf(plan).centre(cellOfSquare(plan, square));

/** The square under a pixel, whether or not it has been rolled. There is none in the Scene's margin. */
export function squareOfPixel(plan: Dungeon, [x, y]: Point): Square | undefined {
  const frame = frameOf(plan);
  const [left, top] = frame.pixel([0, 0]);
  return squareOfCell(plan, [(x - left) / frame.grid, (y - top) / frame.grid]);
}
