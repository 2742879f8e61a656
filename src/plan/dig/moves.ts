import { isDiagonal, resized, sideOf } from "../front";
import { PassageCourse } from "./course";
import { thresholdAt } from "./doorways";
import { extend, extendAndRunOut, joinAhead, keepUntrimmed, runStraight } from "./extend";
import type { MoveContext, MoveOutcome } from "./extend";
import { alcove, bridge, elevation, hall, levelChange, opening } from "./fixtures";
import { branch, junction } from "./junctions";
import { frontOf, RUN_OUT } from "./passages";
import { placesAlong, placesAround } from "./places";
import { digRoom } from "./rooms";
import { SIDES, type Move, type MoveOf, type MoveSpec } from "./rules";
import { noteDeparture, type DigSite, type DugPassage } from "./site";

/** After this many cells without a turn, "straight on" is rolled again. */
const LONGEST_STRAIGHT = 12;
const MAX_REROLLS = 20;
/** These need whole cells, so a diagonal passage first turns 45° to lie square to the grid. */
const SQUARE_MOVES: readonly Move["type"][] = ["doors", "opening", "room", "junction", "levelChange"];

function doors(context: MoveContext, { sides, secret }: MoveOf<"doors">): MoveOutcome {
  const { site, passage, course, roll } = context;
  const { front } = course;
  const ends = sides.includes(SIDES.ahead);
  if (!ends) course.run(1);
  const outcome = ends ? "ended" : extendAndRunOut(context);
  if (outcome === "blocked") return outcome;
  // A table rolled this dead end, so it stays even if its secret door finds no space.
  if (secret) keepUntrimmed(passage);
  for (const side of sides) {
    const places = side === SIDES.ahead ? placesAlong(front, passage.roller) : [sideOf(front, side)];
    site.addExit({ from: passage, places, roll, secret });
  }
  return outcome;
}

function archway({ site, passage, course: { front } }: MoveContext, { room }: MoveOf<"room">): MoveOutcome {
  // The jambs take a cell from each side of a passage over 10 ft wide.
  const { width } = passage.spec;
  const span = Math.min(width > 2 ? width - 2 : width, room?.shape.width ?? width);
  const arch = thresholdAt(passage, resized(front, span), { kind: "arch" });
  return arch && digRoom(site, arch, passage.roller, room) ? "ended" : "blocked";
}

function makeMove(context: MoveContext, move: Move): MoveOutcome {
  switch (move.type) {
    case "straight":
      return runStraight(context, move.cells);
    case "turn":
      context.course.turn(move.by, context.passage.spec.width, move.curved);
      return extendAndRunOut(context);
    case "branch":
      return branch(context, move);
    case "junction":
      return junction(context, move.arms, move.roundabout);
    case "alcove":
      return alcove(context, move);
    case "elevation":
      return elevation(context, move);
    case "bridge":
      return bridge(context, move);
    case "hall":
      return hall(context, move);
    case "doors":
      return doors(context, move);
    case "opening":
      return opening(context, move);
    case "levelChange":
      return levelChange(context, move);
    case "room":
      return archway(context, move);
    case "end":
      return keepUntrimmed(context.passage);
  }
}

function squareOff(site: DigSite, passage: DugPassage): boolean {
  if (!isDiagonal(frontOf(passage).heading)) return true;
  const courseBy = (by: number): PassageCourse =>
    new PassageCourse(frontOf(passage)).turn(by, passage.spec.width).run(RUN_OUT);
  return passage.roller.shuffled([-1, 1]).some((by) => extend({ site, passage, course: courseBy(by) }));
}

function rollMoves(site: DigSite, passage: DugPassage): MoveSpec {
  const { pending } = passage;
  passage.pending = undefined;
  if (pending) return pending;
  for (let tries = 0; ; tries++) {
    const spec = site.request.rules.move(passage.roller, passage.spec);
    passage.rolls.push(...spec.rolls);
    const tooStraight = passage.straight >= LONGEST_STRAIGHT && spec.moves.every(({ type }) => type === "straight");
    if (!tooStraight || tries === MAX_REROLLS) return spec;
    noteDeparture(spec.rolls.at(-1), "rerolled");
  }
}

function makeMoves(site: DigSite, passage: DugPassage, { moves, rolls }: MoveSpec): MoveOutcome {
  const roll = rolls.at(-1);
  if (!roll) throw new Error("A move has no roll");
  const at = passage.stretches.length;
  let outcome: MoveOutcome = "goes on";
  if (isDiagonal(frontOf(passage).heading) && moves.some(({ type }) => SQUARE_MOVES.includes(type))) {
    if (squareOff(site, passage)) noteDeparture(roll, "squared");
    else outcome = "blocked";
  }
  for (const move of moves) {
    if (outcome === "goes on")
      outcome = makeMove({ site, passage, roll, course: new PassageCourse(frontOf(passage)) }, move);
  }
  if (passage.stretches.length > at) passage.moves.push({ at, roll });
  if (outcome === "blocked") {
    noteDeparture(roll, "blocked");
    if (squareOff(site, passage) && joinAhead(site, passage, frontOf(passage))) noteDeparture(roll, "joined");
  }
  return outcome;
}

/** Digs what one roll gives a passage. Once no more may be dug, it only looks for something to join. */
export function advance(site: DigSite, passage: DugPassage): void {
  if (!site.mayGrow(passage.hidden)) {
    if (joinAhead(site, passage, frontOf(passage))) noteDeparture(passage.rolls.at(-1), "joined");
  } else if (makeMoves(site, passage, rollMoves(site, passage)) === "goes on") {
    site.frontier.push(passage);
    return;
  }
  passage.open = false;
  const { contentsRoll: roll, contents, roller } = passage;
  if (roll && contents.includes("secret")) {
    site.addExit({ from: passage, places: placesAround(passage, roller), roll, secret: true });
  }
}
