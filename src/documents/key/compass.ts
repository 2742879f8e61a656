import type { Heading, Point } from "../../plan/model";
import { t } from "../../text/translate";

export const turned = (heading: number, eighths: number): Heading => ((heading + eighths + 8) % 8) as Heading;

/** The point of the compass that is nearest to the way from `a` to `b`. */
export function bearing([ax, ay]: Point, [bx, by]: Point): Heading {
  return turned(0, Math.round(Math.atan2(bx - ax, ay - by) / (Math.PI / 4)));
}

export const compass = (heading: Heading): string => t(`key.compass.${heading}`);
