import { toDocuments, type Documents } from "../../documents/documents";
import type { Target } from "../../documents/target";
import type { Dungeon, Point } from "../../plan/model";
import { checkDungeon } from "../../saved/check";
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

/** `toDocuments`, with this world's generation and hexes unless `target` names others. */
export function documentsHere(given: Dungeon, target: Partial<Target> = {}): Documents {
  const dungeon = checkDungeon(given);
  const { foundry = runningGeneration(), hexOrigin = hexOriginOf(dungeon) } = { ...target };
  return toDocuments(dungeon, { ...target, foundry, hexOrigin });
}
