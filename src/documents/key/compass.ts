import { turned } from "../../plan/front";
import type { Box } from "../../plan/geometry";
import type { Heading, Point } from "../../plan/model";
import { t } from "../../text/translate";

/** The point of the compass that is nearest to the way from `a` to `b`. */
export function bearing([ax, ay]: Point, [bx, by]: Point): Heading {
  return turned(0, Math.round(Math.atan2(bx - ax, ay - by) / (Math.PI / 4)));
}

export const compass = (heading: Heading): string => t(`key.compass.${heading}`);

/** Which ninth of a box holds a point: "north-east", "middle". */
export function partOf([left, top, right, bottom]: Box, point: Point): string {
  const third = (at: number, low: number, high: number): number => Math.floor((3 * (at - low)) / (high - low)) - 1;
  const [x, y] = [third(point[0], left, right), third(point[1], top, bottom)];
  return x || y ? compass(bearing([0, 0], [x, y])) : t("key.overview.middle");
}
