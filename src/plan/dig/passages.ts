import type { RollRecord } from "../../tables/model";
import { PassageCourse, type Stretch } from "./course";
import { canCut, cut, flatMouth, lengthsFrom, openInto, type Threshold } from "./doorways";
import { ahead, cellsRound, isDiagonal, resized, reversed, sideOf, type Front } from "../front";
import { SIDES, type PassageSpec } from "./rules";
import { noteDeparture, type DugPassage, type CellOwner, type DigSite } from "./site";

/** Plain passage, in cells, before the first feature and after each. */
export const RUN_OUT = 2;
/** A new passage is started only where it can run this far. */
const LEAST_RUN = 5;

const travelled = ({ stretches }: DugPassage): number => stretches.at(-1)?.travelled ?? 0;

export function frontOf({ stretches }: DugPassage): Front {
  const last = stretches.at(-1);
  if (!last) throw new Error("A passage has no floor");
  return last.end;
}

/** Gives a test of what new floor may touch: only the last few cells of the passage that it grows from. */
export function touchesOnlyEnd(passage: DugPassage): (owner: CellOwner) => boolean {
  const distance = travelled(passage);
  return ({ space, stretch = 0 }) =>
    space === passage && (passage.stretches[stretch]?.travelled ?? 0) > distance - RUN_OUT;
}

export function fits(site: DigSite, stretches: readonly Stretch[], mayTouch?: (owner: CellOwner) => boolean): boolean {
  return stretches.every((stretch) => site.rock.isFree(stretch.footprint, mayTouch));
}

export function lay(site: DigSite, passage: DugPassage, stretches: readonly Stretch[]): void {
  for (const stretch of stretches) {
    site.rock.claim(stretch.footprint, { space: passage, stretch: passage.stretches.length });
    passage.straight = stretch.length ? passage.straight + stretch.length : 0;
    stretch.travelled = travelled(passage) + stretch.length;
    passage.stretches.push(stretch);
  }
}

/** Digs the start of a passage, with no test that it fits, and queues it to grow. */
export function beginPassage(
  site: DigSite,
  spec: PassageSpec,
  course: PassageCourse,
  hidden: boolean,
  cause?: RollRecord,
): DugPassage {
  const id = site.nextId("P");
  const roller = site.roller(id);
  // A passage that runs both ways from a door is dug as two. Only the first has rolls, and so contents.
  const { contents, rolls } = spec.rolls.length
    ? site.request.rules.contents(roller, "passage")
    : { contents: [], rolls: [] };
  const passage: DugPassage = {
    type: "passage",
    id,
    spec,
    pending: spec.first,
    height: spec.height,
    contents,
    contentsRoll: rolls.at(-1),
    rolls: [...spec.rolls, ...rolls],
    neighbours: new Set(),
    hidden,
    roller,
    stretches: [],
    open: true,
    straight: 0,
    moves: [],
    holds: [],
    cause,
  };
  lay(site, passage, course.stretches);
  site.passages.push(passage);
  site.frontier.push(passage);
  return passage;
}

function hasSpace(
  site: DigSite,
  { stretches, front }: PassageCourse,
  mayTouch?: (owner: CellOwner) => boolean,
): boolean {
  const { heading, u, left, right } = front;
  if (!fits(site, stretches, mayTouch)) return false;
  if (isDiagonal(heading)) return fits(site, new PassageCourse(front).run(LEAST_RUN).stretches, mayTouch);
  return site.rock.isFree([cellsRound(heading, u, Math.ceil(u) + LEAST_RUN, left, right)], mayTouch);
}

/** A passage that opens straight off another. */
export interface Arm {
  spec: PassageSpec;
  /** Its floor so far, which ends at the parent's wall. */
  course: PassageCourse;
  cause?: RollRecord;
  mayTouch: (owner: CellOwner) => boolean;
  /** How many of the parent's stretches must stay untrimmed for it to be reached. */
  held: number;
}

/** Starts a passage that opens straight off another, if it has space. */
export function digArm(
  site: DigSite,
  parent: DugPassage,
  { spec, course, cause, mayTouch, held }: Arm,
): DugPassage | undefined {
  if (!hasSpace(site, course, mayTouch)) return undefined;
  // A slanting arm takes longer to get clear of its parent.
  const arm = beginPassage(site, spec, course.run(RUN_OUT + course.stretches.length), parent.hidden, cause);
  openInto(site, parent, arm, held);
  return arm;
}

/** The fronts from which a passage could leave the end of a doorway: straight on, or either way along the wall. */
function startsBeyond(end: Front, width: number, parallel: boolean): Front[] {
  if (parallel) {
    return [SIDES.left, SIDES.right].map((by) => {
      const { heading, u, left, right } = sideOf(end, by);
      return { heading, u: u - 1, left: by > 0 ? right - width : left, right: by > 0 ? right : left + width };
    });
  }
  if (width < end.right - end.left) return [end];
  const { left } = resized(end, width);
  return [0, 1, -1, 2, -2]
    .map((slide) => ({ heading: end.heading, u: end.u, left: left + slide, right: left + slide + width }))
    .filter((start) => start.left <= end.left && start.right >= end.right);
}

/** Digs a passage beyond the doorway, if there is space for one. */
export function digPassage(
  site: DigSite,
  threshold: Threshold,
  spec: PassageSpec,
  parallel: boolean,
  cause?: RollRecord,
): DugPassage | undefined {
  const { from, front, door } = threshold;
  for (const length of lengthsFrom(from)) {
    const far = flatMouth(front, length);
    const start = startsBeyond(ahead(front, length), spec.width, parallel).find((at) =>
      hasSpace(site, new PassageCourse(at)),
    );
    if (!start || !canCut(site, threshold, far)) continue;
    const course = new PassageCourse(start).run(1);
    // A passage that is narrower than its door narrows after one cell.
    course.front = resized(course.front, spec.width);
    course.run(RUN_OUT - Number(!parallel));
    const passage = beginPassage(site, spec, course, from.hidden || door.kind === "secret", cause);
    if (parallel) {
      const mayTouch = ({ space }: CellOwner): boolean => space === passage;
      const otherWay = { spec: { ...spec, rolls: [] }, course: new PassageCourse(reversed(start)), mayTouch, held: 1 };
      if (!digArm(site, passage, otherWay)) noteDeparture(spec.rolls.at(-1), "blocked");
    }
    cut(site, threshold, far, passage, passage);
    return passage;
  }
  return undefined;
}
