import { midpoint } from "../../plan/geometry";
import type { Feature, Point } from "../../plan/model";
import { PROP_SIZES, type Prop } from "../../plan/props";
import { GROUND } from "./ground";
import { HOUSEHOLD } from "./household";
import { SACRED } from "./sacred";
import type { Sketch } from "./sketch";
import { WORKS } from "./works";

/** A room's pillars are drawn as a hall's are. */
const SKETCHES: Record<Prop, Sketch> = { ...SACRED, ...HOUSEHOLD, ...WORKS, ...GROUND, pillar: [] };

/** These are known by their profile, so they stand upright on the map. */
// prettier-ignore
const UPRIGHT: readonly Prop[] = ["urn", "sack", "bell", "candles", "anvil", "brazier", "statue", "bones", "crystals", "mushrooms"];

/** A prop's sketch, turned and stretched onto its corners. */
export function propFigures({ prop, corners: [nearLeft, farLeft, farRight] }: Feature): Sketch {
  if (!prop) return [];
  const [width, depth] = PROP_SIZES[prop];
  const middle = midpoint(nearLeft, farRight);
  const place = ([x, y]: Point): Point => {
    if (UPRIGHT.includes(prop)) return [middle[0] + x, middle[1] + y];
    const on = (axis: 0 | 1): number =>
      middle[axis] + ((farRight[axis] - farLeft[axis]) * x) / width + ((nearLeft[axis] - farLeft[axis]) * y) / depth;
    return [on(0), on(1)];
  };
  return SKETCHES[prop].map((part) => ({ ...part, points: part.points.map(place) }));
}
