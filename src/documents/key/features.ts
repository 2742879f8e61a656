import type { Feature } from "../../plan/model";
import { t } from "../../text/translate";
import { bearing, compass } from "./compass";
import type { Measures } from "./measures";

/** Steps, slopes and ladders all change the floor's height by this much, on the same map. */
const RISE_IN_FEET = 10;

export const leadsOffMap = ({ kind }: Feature): boolean => kind === "trapdoor" || kind === "chute";

export function describeFeature({ kind, corners, way = "down", lands }: Feature, measures: Measures): string {
  const values = { rise: measures.feet(RISE_IN_FEET), towards: compass(bearing(corners[0], corners[1])) };
  if (kind === "entrance" || kind === "alcove" || kind === "trap") return t(`key.features.${kind}`, values);
  const sentence = t(`key.features.${kind}.${way}`, values);
  return lands ? `${sentence} ${t(`key.features.lands.${lands}`)}` : sentence;
}
