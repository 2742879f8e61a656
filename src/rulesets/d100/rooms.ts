import * as v from "valibot";
import type { ContentsSpec, RoomSpec } from "../../plan/dig/rules";
import { FEET_PER_CELL } from "../../plan/model";
import { SHAPE_KINDS, shapeOfArea, type Shape } from "../../plan/shapes";
import type { Roller } from "../../tables/roller";
import type { Step } from "../../tables/walk";
import { meaningOf, recordsOf, sizeRolled, stepOn, stepsOn } from "../meaning";
import { rollOpening, WAYS_OUT } from "./passages";

const SHAPE = v.object({ shape: v.picklist(SHAPE_KINDS) });
const CONTENTS = v.object({ contents: v.array(v.picklist(["creatures", "treasure", "hazard", "special"])) });

function shapeOf(steps: readonly Step[], roller: Roller): Shape {
  const areas = stepsOn(steps, "d100.unusual-size");
  if (areas.length) {
    const squareFeet = areas.reduce((sum, step) => sum + sizeRolled(step), 0);
    const { shape } = meaningOf(stepOn(steps, "d100.unusual-shape"), SHAPE);
    return shapeOfArea(shape, squareFeet / (FEET_PER_CELL * FEET_PER_CELL), roller);
  }
  const cellsOn = (table: string): number => sizeRolled(stepOn(steps, table)) / FEET_PER_CELL;
  return { kind: "rectangle", width: cellsOn("d100.room-width"), depth: cellsOn("d100.room-depth") };
}

export function rollRoom(roller: Roller): RoomSpec {
  const steps = roller.chain("d100.room-width");
  const room: RoomSpec = {
    shape: shapeOf(steps, roller),
    height: sizeRolled(stepOn(steps, "d100.room-height")),
    sizeRoll: stepOn(steps, "d100.room-width").record,
    exits: [],
    openings: [],
    rolls: recordsOf(steps),
  };
  for (const step of stepsOn(steps, "d100.room-exits")) {
    const meaning = meaningOf(step, WAYS_OUT);
    if ("way" in meaning) room.openings.push(rollOpening(roller, meaning.way));
    else room.exits.push(...meaning.doors.map((side) => ({ side, roll: step.record })));
  }
  return room;
}

export function rollContents(roller: Roller): ContentsSpec {
  const steps = roller.chain("d100.contents");
  const { contents } = meaningOf(stepOn(steps, "d100.contents"), CONTENTS);
  const hazard = roller.flip() ? "trap" : "secret";
  return { contents: contents.map((content) => (content === "hazard" ? hazard : content)), rolls: recordsOf(steps) };
}
