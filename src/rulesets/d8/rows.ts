// What the rows of the d88 table mean.
import * as v from "valibot";
import type { DoorSpec, PassageSpec } from "../../plan/dig/rules";
import { FEET_PER_CELL, type Options } from "../../plan/model";
import { SHAPE_KINDS } from "../../plan/shapes";
import type { Roller } from "../../tables/walk";
import { meaningOf, recordsOf, SIDE, stepOn, WAY } from "../meaning";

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

const LADDER_IN_FEET = [2.5, 5, 10, 15, 20, 30, 40, 50, 60];
const START_IN_FEET = 10;
const HEIGHT_IN_FEET = 10;

/** The widths, in cells, that a passage may have. */
export function ladderFor({ skip15, widest }: Options): number[] {
  return LADDER_IN_FEET.filter((feet) => feet <= Number(widest) && !(skip15 && feet === 15)).map(
    (feet) => feet / FEET_PER_CELL,
  );
}

/** A passage as it starts at the entrance or leaves a chamber. */
export const plainPassage = (): PassageSpec => ({
  width: START_IN_FEET / FEET_PER_CELL,
  height: HEIGHT_IN_FEET,
  rolls: [],
});

/** A passage that goes on from another, `steps` up or down the ladder. After a hall, any change restores the old width. */
export function followingFrom({ width, formerWidth }: PassageSpec, ladder: readonly number[], steps = 0): PassageSpec {
  if (!steps) return { ...plainPassage(), width, formerWidth };
  return { ...plainPassage(), width: formerWidth ?? ladder[ladder.indexOf(width) + steps] ?? width };
}

/** A stretch is 30 ft long, or 50 ft once a passage is 20 ft wide. */
export const stretchCells = (width: number): number => (width * FEET_PER_CELL >= 20 ? 50 : 30) / FEET_PER_CELL;

const TYPE = v.object({
  kind: v.picklist(["door", "gate", "portcullis", "secret"]),
  strength: v.optional(v.picklist(["weak", "strong"])),
});
const LOCK = v.object({ fastened: v.boolean() });

export function rollTypedDoor(roller: Roller): DoorSpec {
  const steps = roller.chain("d8.door-type");
  const door: DoorSpec["door"] = { ...meaningOf(stepOn(steps, "d8.door-type"), TYPE) };
  if (meaningOf(stepOn(steps, "d8.door-lock"), LOCK).fastened) {
    door.lock = door.kind === "portcullis" || roller.flip() ? "locked" : "barred";
  }
  return { door, rolls: recordsOf(steps) };
}
