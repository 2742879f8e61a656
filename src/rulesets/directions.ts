// How rows name sides, ways and angles.
import * as v from "valibot";
import { SIDES } from "../plan/dig/rules";

export const SIDE = v.pipe(
  v.picklist(["left", "ahead", "right", "behind"]),
  v.transform((side): number => SIDES[side]),
);
export const WAY = v.picklist(["up", "down"]);
export const ANGLE = v.pipe(
  v.object({ side: SIDE, degrees: v.picklist([45, 90]) }),
  v.transform(({ side, degrees }) => ({ by: (side * degrees) / 90 })),
);
