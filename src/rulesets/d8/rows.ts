// What the rows of the d88 table mean.
import * as v from "valibot";
import { SHAPE_KINDS } from "../../plan/shapes";
import { SIDE, WAY } from "../directions";

export const PASSAGE_TABLE = "d8.passage";

const feet = v.pipe(v.number(), v.minValue(5), v.maxValue(5000), v.multipleOf(5));

const CHAMBER = v.object({
  move: v.literal("chamber"),
  shape: v.picklist(SHAPE_KINDS),
  width: feet,
  depth: feet,
  height: feet,
  secrets: v.optional(v.array(SIDE), []),
});

export const ROW = v.variant("move", [
  CHAMBER,
  v.object({ move: v.picklist(["straight", "end", "trapdoor", "bridge"]) }),
  v.object({ move: v.picklist(["turn", "branch"]), side: SIDE, degrees: v.picklist([45, 90]) }),
  v.object({ move: v.literal("door"), side: SIDE }),
  v.object({
    move: v.literal("fork"),
    arms: v.array(SIDE),
    steps: v.optional(v.number(), 0),
    roundabout: v.optional(v.boolean()),
  }),
  v.object({
    move: v.literal("hall"),
    width: feet,
    pillars: v.picklist([1, 2]),
    height: v.optional(feet),
    gallery: v.optional(v.boolean(), false),
  }),
  v.object({ move: v.literal("levels"), kind: v.picklist(["stairs", "spiral", "shaft", "chute"]), ways: v.array(WAY) }),
]);

export type PassageRow = v.InferOutput<typeof ROW>;
export type ChamberRow = v.InferOutput<typeof CHAMBER>;
export const SECRET = v.object({ secret: v.boolean() });
