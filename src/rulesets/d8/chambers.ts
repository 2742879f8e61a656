import * as v from "valibot";
import type { RoomSpec } from "../../plan/dig/rules";
import { FEET_PER_CELL } from "../../plan/model";
import { shapeOfSize } from "../../plan/shapes";
import type { Roller } from "../../tables/roller";
import type { Step } from "../../tables/walk";
import { meaningOf, recordsOf, rollUntil, SIDE, stepOn, stepsOn } from "../meaning";
import { PASSAGE_TABLE, plainPassage, ROW, SECRET, type ChamberRow } from "./rows";

const EXITS = v.object({ exits: v.array(SIDE) });
const EXIT_TYPE = v.object({ open: v.boolean() });

/** The chamber that a chain of the d88 table gave. */
export function chamberOf(
  { shape, width, depth, height, secrets }: ChamberRow,
  steps: readonly Step[],
  roller: Roller,
): RoomSpec {
  const room: RoomSpec = {
    shape: shapeOfSize(shape, width / FEET_PER_CELL, depth / FEET_PER_CELL, roller),
    height,
    sizeRoll: stepOn(steps, PASSAGE_TABLE).record,
    exits: [],
    openings: [],
    rolls: recordsOf(steps),
  };
  for (const [i, step] of stepsOn(steps, "d8.secret-door").entries()) {
    const side = secrets[i];
    if (side !== undefined && meaningOf(step, SECRET).secret)
      room.exits.push({ side, roll: step.record, secret: true });
  }
  for (const step of [...stepsOn(steps, "d8.normal-exits"), ...stepsOn(steps, "d8.large-exits")]) {
    for (const side of meaningOf(step, EXITS).exits) {
      const type = stepOn(roller.chain("d8.exit-type"), "d8.exit-type");
      room.rolls.push(type.record);
      room.exits.push({ side, roll: type.record, open: meaningOf(type, EXIT_TYPE).open ? plainPassage() : undefined });
    }
  }
  return room;
}

/** A chamber at the table's odds, for a place where the one that was rolled did not fit. */
export function rollChamber(roller: Roller): RoomSpec {
  return rollUntil(roller, PASSAGE_TABLE, (steps) => {
    const row = meaningOf(stepOn(steps, PASSAGE_TABLE), ROW);
    return row.move === "chamber" ? chamberOf(row, steps, roller) : undefined;
  });
}
