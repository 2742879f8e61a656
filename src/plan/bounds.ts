import { boxOf, type Box } from "./geometry";
import { spacesOf, type Level } from "./model";

/** The whole cells that some levels cover between them. */
export function boundsOf(levels: readonly Level[]): Box {
  const [left, top, right, bottom] = boxOf(levels.flatMap(spacesOf).flatMap(({ outline }) => outline));
  return [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)];
}
