import { flatMap } from "../util/lists";
import { boxOf, outward, type Box } from "./geometry";
import { spacesOf, type Level } from "./model";

/** The whole cells that some levels cover between them. */
export function boundsOf(levels: readonly Level[]): Box {
  return outward(...boxOf(flatMap(flatMap(levels, spacesOf), ({ outline }) => outline)));
}
