import type { RollRecord } from "../../tables/model";
import type { Feature } from "../model";
import { Course } from "./course";
import { join, thresholdAt } from "./doorways";
import { cornersAhead, isDiagonal, resized, sideOf, stepsIn, type Front } from "./front";
import { digArm, fits, frontOf, lay, near, RUN_OUT, travelled } from "./passages";
import { placesAlong, placesAround } from "./places";
import { digRoom } from "./rooms";
import { SIDES, type Move, type MoveSpec, type PassageSpec } from "./rules";
import { depart, type DugPassage, type DugSpace, type Piece, type Site } from "./site";

/** After this many cells without a turn, "straight on" is rolled again. */
const LONGEST_STRAIGHT = 12;
const MAX_REROLLS = 20;
const ALCOVE = { width: 2, depth: 1 };
/** These need whole cells, so a diagonal passage squares off first. */
const SQUARE_MOVES: readonly Move["type"][] = ["doors", "opening", "room", "junction"];

type Outcome = "goes on" | "ended" | "blocked";

interface Turn {
  site: Site;
  passage: DugPassage;
  roll: RollRecord;
  /** Starts at the passage's end. */
  course: Course;
}

/** Lays the course if all of it fits. */
function extend({ site, passage, course }: Omit<Turn, "roll">, feature?: Omit<Feature, "id">): boolean {
  if (!fits(site, course.stretches, near(passage))) return false;
  if (feature) passage.moves.push({ at: passage.stretches.length, feature });
  lay(site, passage, course.stretches);
  return true;
}

function goOn(turn: Turn, feature?: Omit<Feature, "id">): Outcome {
  turn.course.run(RUN_OUT);
  return extend(turn, feature) ? "goes on" : "blocked";
}

function keepWhole(passage: DugPassage): Outcome {
  passage.holds.push({ count: passage.stretches.length });
  return "ended";
}

/** Joins what lies close ahead: openly if it is a passage of the same width, else by a door. */
function joinAhead(site: Site, passage: DugPassage, front: Front, width = passage.width): boolean {
  if (isDiagonal(front.heading)) return false;
  const open = thresholdAt(passage, front, { kind: "open" });
  const sameWidth = (to: DugSpace): boolean =>
    to.type === "passage" && to.width === width && to.hidden === passage.hidden;
  if (open && join(site, open, sameWidth)) return true;
  const { door, rolls } = site.order.rules.door(passage.roller);
  const joined = placesAlong(front, passage.roller).some((place) => {
    const threshold = thresholdAt(passage, place, door);
    return threshold && join(site, threshold);
  });
  if (joined) passage.rolls.push(...rolls);
  return joined;
}

function runStraight({ site, passage, course }: Turn, cells: number): Outcome {
  for (const stretch of course.run(cells).stretches) {
    if (!fits(site, [stretch], near(passage))) return "blocked";
    lay(site, passage, [stretch]);
  }
  return "goes on";
}

function openArm(
  { site, passage, roll }: Turn,
  spec: PassageSpec,
  course: Course,
  mayTouch: (owner: Piece) => boolean,
  held: number,
): DugPassage | undefined {
  const mouth = course.stretches.length ? undefined : course.front;
  const arm = digArm(site, passage, { spec, course, cause: roll, mayTouch, held });
  if (arm) return arm;
  passage.rolls.push(...spec.rolls);
  depart(roll, mouth && joinAhead(site, passage, mouth, spec.width) ? "joined" : "dropped");
  return undefined;
}

function branch(turn: Turn, by: number, spec: PassageSpec): Outcome {
  const { passage, course } = turn;
  const mayTouch = near(passage, travelled(passage));
  const arm = course.branch(by, spec.width);
  const held = passage.stretches.length + course.stretches.length;
  course.run(arm.stretches.length);
  if (goOn(turn) === "blocked") return "blocked";
  openArm(turn, spec, arm, mayTouch, held);
  return "goes on";
}

function junction(turn: Turn, arms: { by: number; arm: PassageSpec }[]): Outcome {
  const { passage, course } = turn;
  const behind = near(passage, travelled(passage));
  const onward = arms.find(({ by }) => by === SIDES.ahead)?.arm.width ?? 0;
  if (onward > passage.width) course.front = resized(course.front, onward);
  course.run(Math.max(...arms.map(({ arm }) => arm.width)));
  if (!extend(turn)) return "blocked";
  const dug: (DugSpace | undefined)[] = [];
  const mayTouch = (owner: Piece): boolean => behind(owner) || (owner.space !== undefined && dug.includes(owner.space));
  for (const { by, arm } of arms) {
    // Side arms lie against the end wall, so that a T has a straight top.
    const [first, last] = [sideOf(course.front, by, -arm.width), sideOf(course.front, by, -1)];
    const side = { ...first, left: Math.min(first.left, last.left), right: Math.max(first.right, last.right) };
    const start = by === SIDES.ahead ? resized(course.front, arm.width) : side;
    dug.push(openArm(turn, arm, new Course(start), mayTouch, passage.stretches.length));
  }
  return "ended";
}

function alcove(turn: Turn, side: number): Outcome {
  const { course, passage } = turn;
  const depth = stepsIn(course.front.heading, ALCOVE.depth);
  if (side !== SIDES.ahead) {
    return goOn(turn, {
      kind: "alcove",
      corners: cornersAhead(course.recess(side, ALCOVE.width, ALCOVE.depth), depth),
    });
  }
  course.front = resized(course.front, ALCOVE.width);
  const corners = cornersAhead(course.front, depth);
  course.run(ALCOVE.depth);
  return extend(turn, { kind: "alcove", corners }) ? keepWhole(passage) : "blocked";
}

function doors(turn: Turn, sides: number[]): Outcome {
  const { site, passage, course, roll } = turn;
  const { front } = course;
  const ends = sides.includes(SIDES.ahead);
  if (!ends) course.run(1);
  const outcome = ends ? "ended" : goOn(turn);
  if (outcome === "blocked") return outcome;
  for (const side of sides) {
    const places = side === SIDES.ahead ? placesAlong(front, passage.roller) : [sideOf(front, side)];
    site.addExit({ from: passage, places, roll });
  }
  return outcome;
}

function archway({ site, passage, course: { front } }: Turn): Outcome {
  // The jambs take a cell from each side of a passage over 10 ft wide.
  const arch = thresholdAt(passage, passage.width > 2 ? resized(front, passage.width - 2) : front, { kind: "arch" });
  return arch && digRoom(site, arch, passage.roller) ? "ended" : "blocked";
}

function makeMove(turn: Turn, move: Move): Outcome {
  const { passage, course } = turn;
  const { front } = course;
  switch (move.type) {
    case "straight":
      return runStraight(turn, move.cells);
    case "turn":
      course.turn(move.by, passage.width, move.curved);
      return goOn(turn);
    case "branch":
      return branch(turn, move.by, move.arm);
    case "junction":
      return junction(turn, move.arms);
    case "alcove":
      return alcove(turn, move.side);
    case "elevation":
      course.run(move.kind === "ladder" ? 1 : 2, true);
      return goOn(turn, { kind: move.kind, way: move.way, corners: cornersAhead(front, course.front.u - front.u) });
    case "doors":
      return doors(turn, move.sides);
    case "opening": {
      const held = passage.stretches.length + course.run(1).stretches.length;
      const outcome = goOn(turn, { ...move.opening, corners: cornersAhead(resized(front, 1), 1) });
      if (outcome === "goes on") passage.holds.push({ count: held });
      return outcome;
    }
    case "room":
      return archway(turn);
    case "end":
      return keepWhole(passage);
  }
}

function squareOff(site: Site, passage: DugPassage): boolean {
  if (!isDiagonal(frontOf(passage).heading)) return true;
  return passage.roller
    .shuffled([-1, 1])
    .some((by) => extend({ site, passage, course: new Course(frontOf(passage)).turn(by, passage.width).run(RUN_OUT) }));
}

function rollMove(site: Site, passage: DugPassage): MoveSpec {
  for (let tries = 0; ; tries++) {
    const spec = site.order.rules.move(passage.roller);
    passage.rolls.push(...spec.rolls);
    if (spec.move.type !== "straight" || passage.straight < LONGEST_STRAIGHT || tries === MAX_REROLLS) return spec;
    depart(spec.rolls.at(-1), "rerolled");
  }
}

function close(site: Site, passage: DugPassage): void {
  passage.open = false;
  const { contentsRoll: roll, contents, roller } = passage;
  if (roll && contents.includes("secret"))
    site.addExit({ from: passage, places: placesAround(passage, roller), roll, secret: true });
}

/** Rolls and digs one move of a passage. Once no more may be dug, it only looks for something to join. */
export function advance(site: Site, passage: DugPassage): void {
  if (!site.mayGrow(passage.hidden)) {
    if (joinAhead(site, passage, frontOf(passage))) depart(passage.rolls.at(-1), "joined");
    close(site, passage);
    return;
  }
  const { move, rolls } = rollMove(site, passage);
  const roll = rolls.at(-1);
  if (!roll) throw new Error("A move has no roll");
  const squares = SQUARE_MOVES.includes(move.type) && isDiagonal(frontOf(passage).heading);
  const ready = !squares || squareOff(site, passage);
  if (squares && ready) depart(roll, "squared");
  const at = passage.stretches.length;
  const outcome = ready ? makeMove({ site, passage, roll, course: new Course(frontOf(passage)) }, move) : "blocked";
  if (passage.stretches.length > at) passage.moves.push({ at, roll });
  if (outcome === "goes on") {
    site.frontier.push(passage);
    return;
  }
  if (outcome === "blocked") {
    depart(roll, "blocked");
    if (squareOff(site, passage) && joinAhead(site, passage, frontOf(passage))) depart(roll, "joined");
  }
  close(site, passage);
}
