import * as v from "valibot";
import type { BeyondSpec, Move, MoveSpec, OpeningSpec, PassageSpec } from "../../plan/dig/rules";
import { FEET_PER_CELL } from "../../plan/model";
import type { RollRecord } from "../../tables/model";
import type { Roller, Step } from "../../tables/walk";
import { ANGLE, meaningOf, recordsOf, SIDE, sizeRolled, stepOn, WAY } from "../meaning";

const FEATURE = v.optional(
  v.object({ move: v.picklist(["junction", "turn", "elevation", "alcove", "door", "room", "end"]) }),
);
const JUNCTION = v.union([ANGLE, v.object({ arms: v.array(SIDE) })]);
const ELEVATION = v.object({ way: WAY, drawn: v.array(v.picklist(["steps", "slope", "ladder"])) });
const ALCOVE = v.object({ side: SIDE });
const BEYOND = v.object({ beyond: v.picklist(["room", "passage", "parallel"]) });

/** Doors in the walls, or an opening in the floor or ceiling: the rows of Tables 8 and 14. */
export const WAYS_OUT = v.union([v.object({ doors: v.array(SIDE) }), v.object({ way: WAY })]);

export function rollPassage(roller: Roller): PassageSpec {
  const steps = roller.chain("d100.passage-width");
  return {
    width: sizeRolled(stepOn(steps, "d100.passage-width")) / FEET_PER_CELL,
    height: sizeRolled(stepOn(steps, "d100.passage-height")),
    rolls: recordsOf(steps),
  };
}

function rollTable15(roller: Roller): { beyond: string; rolls: RollRecord[] } {
  const steps = roller.chain("d100.beyond-door");
  return { beyond: meaningOf(stepOn(steps, "d100.beyond-door"), BEYOND).beyond, rolls: recordsOf(steps) };
}

export function rollBeyond(roller: Roller): BeyondSpec {
  const { beyond, rolls } = rollTable15(roller);
  return beyond === "room" ? { rolls } : { passage: rollPassage(roller), parallel: beyond === "parallel", rolls };
}

export function rollOpening(roller: Roller, way: "up" | "down"): OpeningSpec {
  const { beyond, rolls } = rollTable15(roller);
  return {
    opening: { kind: roller.flip() ? "trapdoor" : "chute", way, lands: beyond === "room" ? "room" : "passage" },
    rolls,
  };
}

function junctionOf(step: Step, roller: Roller): Move {
  const meaning = meaningOf(step, JUNCTION);
  if ("by" in meaning) return { type: "branch", by: meaning.by, arm: rollPassage(roller) };
  return { type: "junction", arms: meaning.arms.map((by) => ({ by, arm: rollPassage(roller) })) };
}

export function rollMove(roller: Roller, curved: boolean): MoveSpec {
  const steps = roller.chain("d100.passage-features");
  const on = (table: string): Step => stepOn(steps, table);
  const rolls = recordsOf(steps);
  const type = meaningOf(on("d100.passage-features"), FEATURE)?.move;
  switch (type) {
    case undefined:
      return { moves: [{ type: "straight", cells: sizeRolled(on("d100.passage-features")) / FEET_PER_CELL }], rolls };
    case "junction":
      return { moves: [junctionOf(on("d100.side-passage"), roller)], rolls };
    case "turn":
      return { moves: [{ type, ...meaningOf(on("d100.turn"), ANGLE), curved }], rolls };
    case "elevation": {
      const { way, drawn } = meaningOf(on("d100.elevation-change"), ELEVATION);
      return { moves: [{ type, way, kind: roller.pick(drawn) }], rolls };
    }
    case "alcove":
      return { moves: [{ type, ...meaningOf(on("d100.alcove"), ALCOVE) }], rolls };
    case "door": {
      const meaning = meaningOf(on("d100.door"), WAYS_OUT);
      if ("doors" in meaning) return { moves: [{ type: "doors", sides: meaning.doors }], rolls };
      const { opening, rolls: landing } = rollOpening(roller, meaning.way);
      return { moves: [{ type: "opening", opening }], rolls: [...rolls, ...landing] };
    }
    default:
      return { moves: [{ type }], rolls };
  }
}
