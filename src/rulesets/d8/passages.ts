import { RUN_OUT } from "../../plan/dig/passages";
import { SIDES, type BeyondSpec, type Move, type MoveSpec, type PassageSpec } from "../../plan/dig/rules";
import { atWrapped } from "../../plan/geometry";
import { FEET_PER_CELL, type Options } from "../../plan/model";
import { NARROWEST_HALL } from "../../tables/dimensions";
import type { Roller, Step } from "../../tables/walk";
import { meaningOf, recordsOf, rollUntil, stepOn, stepsOn } from "../meaning";
import { followingFrom, ladderFor, PASSAGE_TABLE, plainPassage, ROW, SECRET, stretchCells } from "./rows";
import type { PassageRow } from "./rows";
import { chamberOf } from "./ruleset";
import { rollSizes } from "./sizes";

interface RowContext {
  roller: Roller;
  steps: Step[];
  along: PassageSpec;
  options: Options;
}

const straight = (cells: number): Move => ({ type: "straight", cells });

/** Puts a move of `cells` in the middle of a stretch. The fitting adds its own run-out after it. */
function midway(move: Move, cells: number, width: number): Move[] {
  const spare = stretchCells(width) - Math.ceil(cells);
  return [straight(Math.ceil(spare / 2)), move, straight(Math.max(0, Math.floor(spare / 2) - RUN_OUT))];
}

/** What a bridge looks down on: anything but another way between levels. */
function rollBelow(roller: Roller): Step {
  return rollUntil(roller, PASSAGE_TABLE, "below", (steps) => {
    const step = stepOn(steps, PASSAGE_TABLE);
    return ["levels", "trapdoor", "bridge"].includes(meaningOf(step, ROW).move) ? undefined : step;
  });
}

function hallOf(row: Extract<PassageRow, { move: "hall" }>, { roller, steps, along, options }: RowContext): Move {
  const { width: feet = row.width, height = row.height } = rollSizes(stepOn(steps, PASSAGE_TABLE), roller);
  const width = Math.min(Math.max(feet, NARROWEST_HALL) / FEET_PER_CELL, atWrapped(ladderFor(options), -1));
  const hall: Move = { type: "hall", cells: stretchCells(width) - RUN_OUT, rows: row.pillars, gallery: row.gallery };
  const plain = plainPassage();
  const arm = {
    ...plain,
    width,
    height: height ?? plain.height,
    formerWidth: along.formerWidth ?? along.width,
    first: { moves: [hall], rolls: recordsOf(steps) },
  };
  return { type: "junction", arms: [{ by: SIDES.ahead, arm }] };
}

function movesOf(row: PassageRow, context: RowContext): Move[] {
  const { roller, steps, along, options } = context;
  const { width } = along;
  const follow = (change?: number): PassageSpec => followingFrom(along, ladderFor(options), change);
  const half = straight(stretchCells(width) / 2);
  switch (row.move) {
    case "straight":
      return [straight(stretchCells(width))];
    case "turn":
    case "branch": {
      const by = options.squareOff ? row.side : (row.side * row.degrees) / 90;
      return midway(
        row.move === "turn" ? { type: "turn", by, curved: false } : { type: "branch", by, arm: follow() },
        width,
        width,
      );
    }
    case "fork": {
      const arms = row.arms.map((by) => ({ by, arm: follow(row.steps) }));
      // At either end of the ladder there is no width to change to.
      if (arms.length === 1 && arms[0]?.arm.width === width) return [half, half];
      return midway({ type: "junction", arms, roundabout: row.roundabout }, width, width);
    }
    case "door":
      return midway({ type: "doors", sides: [row.side] }, 1, width);
    case "end": {
      const secret = stepsOn(steps, "d8.secret-door").some((step) => meaningOf(step, SECRET).secret);
      return [half, secret ? { type: "doors", sides: [SIDES.ahead], secret } : { type: "end" }];
    }
    case "hall":
      return [hallOf(row, context)];
    case "levels":
      return [half, { type: "levelChange", kind: row.kind, ways: row.ways }];
    case "trapdoor":
      return midway({ type: "opening", opening: { kind: "trapdoor", way: "down" } }, 1, width);
    case "bridge": {
      const below = rollBelow(roller);
      steps.unshift(below);
      return midway({ type: "bridge", below: below.record.row }, 2, width);
    }
    case "chamber":
      return [{ type: "room", room: chamberOf(row, steps, roller) }];
  }
}

export function rollMoves(roller: Roller, along: PassageSpec, options: Options): MoveSpec {
  const steps = roller.chain(PASSAGE_TABLE);
  const step = stepOn(steps, PASSAGE_TABLE);
  const row = meaningOf(step, ROW);
  const moves = movesOf(row, { roller, steps, along, options });
  // A chamber's exits are on record with the chamber.
  return { moves, rolls: row.move === "chamber" ? [step.record] : recordsOf(steps) };
}

/** Beyond a door, the d88 table gives a chamber at once, or the first stretch of a passage. */
export function rollBeyond(roller: Roller, from: PassageSpec | undefined, options: Options): BeyondSpec {
  const passage = from ? followingFrom(from, []) : plainPassage();
  const first = rollMoves(roller, passage, options);
  const [move] = first.moves;
  return move?.type === "room"
    ? { room: move.room, rolls: [] }
    : { passage: { ...passage, first }, rolls: first.rolls };
}
