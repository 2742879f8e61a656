import { ahead, cornersAhead, resized, sideOf, type Front } from "../front";
import { PassageCourse } from "./course";
import { extend, extendAndRunOut, joinAhead, type MoveContext, type MoveOutcome, type NewFeature } from "./extend";
import { digArm, touchesOnlyEnd, type Arm } from "./passages";
import { SIDES, type Branch } from "./rules";
import { noteDeparture, type CellOwner, type DugPassage, type DugSpace } from "./site";

/** A roundabout is a junction with a solid block in the middle. The floor round that is at most this many cells wide. */
const WIDEST_RING = 2;

function openArm({ site, passage, roll }: MoveContext, arm: Omit<Arm, "cause">): DugPassage | undefined {
  const { spec, course } = arm;
  const mouth = course.stretches.length ? undefined : course.front;
  const dug = digArm(site, passage, { ...arm, cause: roll });
  if (dug) return dug;
  passage.rolls.push(...spec.rolls);
  noteDeparture(roll, mouth && joinAhead(site, passage, mouth, spec.width) ? "joined" : "dropped");
  return undefined;
}

/** A side passage. The passage itself goes on. */
export function branch(context: MoveContext, { by, arm: spec }: Branch): MoveOutcome {
  const { passage, course } = context;
  const mayTouch = touchesOnlyEnd(passage);
  const arm = course.branch(by, spec.width);
  const held = passage.stretches.length + course.stretches.length;
  course.run(arm.stretches.length);
  if (extendAndRunOut(context) === "blocked") return "blocked";
  openArm(context, { spec, course: arm, mayTouch, held });
  return "goes on";
}

/** The wall of `length` cells on one side of the floor ahead. */
function wallBeside(front: Front, by: number, length: number): Front {
  const [first, last] = [sideOf(front, by), sideOf(front, by, length - 1)];
  const u = by > 0 ? front.right : -front.left;
  return { heading: first.heading, u, left: Math.min(first.left, last.left), right: Math.max(first.right, last.right) };
}

/** Ends the passage where new ones begin. A single arm ahead is a change of width. */
export function junction(context: MoveContext, arms: readonly Branch[], roundabout = false): MoveOutcome {
  const { passage, course } = context;
  const behind = touchesOnlyEnd(passage);
  const widestOf = (some: readonly Branch[]): number => Math.max(0, ...some.map(({ arm }) => arm.width));
  const onward = widestOf(arms.filter(({ by }) => by === SIDES.ahead));
  const block = Math.ceil(passage.spec.width);
  const ring = roundabout ? Math.min(block, WIDEST_RING) : 0;
  const length = roundabout ? block + 2 * ring : arms.length > 1 ? Math.ceil(widestOf(arms)) : 1;
  if (roundabout || onward > passage.spec.width) course.front = resized(course.front, roundabout ? length : onward);

  const start = course.front;
  const island: NewFeature = {
    kind: "block",
    blocks: "sight",
    corners: cornersAhead(resized(ahead(start, ring), block), block),
  };
  // A 2.5 ft arm is centred on its cell, so a T of such arms stops a quarter of a cell short, in line with their walls.
  course.run(!onward && widestOf(arms) < 1 ? 0.75 : length);
  if (roundabout) for (const stretch of course.stretches) stretch.sealed = true;
  if (!extend(context, ...(roundabout ? [island] : []))) return "blocked";

  const dug: (DugSpace | undefined)[] = [];
  const mayTouch = (owner: CellOwner): boolean =>
    behind(owner) || (owner.space !== undefined && dug.includes(owner.space));
  for (const { by, arm: spec } of arms) {
    // Side arms lie against the end wall, so that a T has a straight top.
    const cells = roundabout ? length : Math.ceil(spec.width);
    const wall = by === SIDES.ahead ? course.front : wallBeside(ahead(start, length - cells), by, cells);
    dug.push(
      openArm(context, {
        spec,
        course: new PassageCourse(resized(wall, spec.width)),
        mayTouch,
        held: passage.stretches.length,
      }),
    );
  }
  return "ended";
}
