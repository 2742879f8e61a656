import type { PassageSpec } from "../../plan/dig/rules";
import { FEET_PER_CELL, type Options } from "../../plan/model";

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
