// The two ends of a way between levels.
import type { Departure } from "../../tables/model";
import { t } from "../../text/translate";
import type { Feature } from "../feature";
import type { Level, Space } from "../model";

export interface WayEnd {
  level: Level;
  space: Space;
  feature: Feature;
}

/** Puts the far end of a way into a space of another level, on the same cells, and links the two. */
export function linkEnds(from: WayEnd, level: Level, space: Space): void {
  const { feature } = from;
  const [nearLeft, farLeft, farRight, nearRight] = feature.corners;
  const twin: Feature = {
    id: `${feature.id}-L${level.number}`,
    // A chute goes one way.
    kind: feature.kind === "chute" ? "landing" : feature.kind,
    corners: [farRight, nearRight, nearLeft, farLeft],
    way: feature.way === "up" ? "down" : "up",
    link: { level: from.level.number, feature: feature.id },
  };
  space.features.push(twin);
  feature.link = { level: level.number, feature: twin.id };
}

/** Puts on record something that the fitting chose, where no table did. `what` names a string below "rolls". */
export function noteChoice(space: Pick<Space, "rolls">, what: string, departure: Departure): void {
  space.rolls.push({ table: t("rolls.fitting"), die: "", total: 0, row: t(`rolls.${what}`), departures: [departure] });
}
