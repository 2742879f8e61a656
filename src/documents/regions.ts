import { spacesOf, type Level } from "../plan/model";
import { t } from "../text/translate";
import type { Frame } from "./frame";
import { documentId } from "./ids";
import { titleOf } from "./key/key";

/** Foundry 14 shows a region to more people by default, so this is always sent. */
const REGION_LAYER_ONLY = 0;
const TRAP_COLOUR = "#b3261e";

export interface RegionData {
  _id: string;
  name: string;
  color: string;
  shapes: { type: "polygon"; points: number[] }[];
  visibility: typeof REGION_LAYER_ONLY;
  locked: true;
  behaviors: { _id: string; name: string; type: "pauseGame"; system: { once: true } }[];
}

/** A region on each trap, which pauses the game the first time that a player's token enters it. */
export function trapRegions(level: Level, frame: Frame): RegionData[] {
  return spacesOf(level).flatMap((space) =>
    space.features
      .filter(({ kind }) => kind === "trap")
      .map(({ id, corners }): RegionData => ({
        _id: documentId("region", id),
        name: t("map.trapRegion", { place: titleOf(space) }),
        color: TRAP_COLOUR,
        shapes: [{ type: "polygon", points: corners.flatMap(frame.pixel) }],
        visibility: REGION_LAYER_ONLY,
        locked: true,
        behaviors: [{ _id: documentId("pause", id), name: t("map.pause"), type: "pauseGame", system: { once: true } }],
      })),
  );
}
