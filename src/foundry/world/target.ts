import type { Target } from "../../documents/target";
import type { Dungeon, Point } from "../../plan/model";
import { runningGeneration } from "../ui/module";

/** Large, so that any rounding to whole pixels is lost. */
const PROBE_SIZE = 10_000;

/** Foundry does not document where its hexes lie, so it is asked. */
export function hexOriginOf({ grid }: Dungeon): Point | undefined {
  if (!grid) return undefined;
  const hexes = new foundry.grid.HexagonalGrid({ size: PROBE_SIZE, columns: grid === "flat", even: false });
  const { x, y } = hexes.getCenterPoint({ i: 0, j: 0 });
  return [x / PROBE_SIZE, y / PROBE_SIZE];
}

/** This world, as a target for `dungeon`. */
export const targetFor = (dungeon: Dungeon, instance: string): Target => ({
  foundry: runningGeneration(),
  instance,
  hexOrigin: hexOriginOf(dungeon),
});
