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

/** A prop's sketch, turned and stretched onto its corners. Unless it is `detailed`, what only pictures show has no points. */
export function propFigures({ prop, corners }: Feature, detailed = true): Sketch {
  if (!prop) return [];
  const [nearLeft, farLeft, farRight] = corners;
  const [width, depth] = PROP_SIZES[prop];
  const middle = midpoint(nearLeft, farRight);
  const on = (axis: 0 | 1, x: number, y: number): number =>
    middle[axis] + ((farRight[axis] - farLeft[axis]) * x) / width + ((nearLeft[axis] - farLeft[axis]) * y) / depth;
  const place = UPRIGHT.includes(prop)
    ? (point: Point): Point => [middle[0] + point[0], middle[1] + point[1]]
    : (point: Point): Point => [on(0, point[0], point[1]), on(1, point[0], point[1])];
  return SKETCHES[prop].map(({ points, closed, fill, stroke, pictureOnly }) => ({
    points: pictureOnly && !detailed ? [] : points.map(place),
    closed,
    fill,
    stroke,
    pictureOnly,
  }));
}
