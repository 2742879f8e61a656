// Moves that put something in a passage.
import { ahead, cornersAhead, resized, stepsIn, type Front } from "../front";
import { extend, extendAndRunOut, keepUntrimmed, runStraight } from "./extend";
import type { MoveContext, MoveOutcome, NewFeature } from "./extend";
import { frontOf } from "./passages";
import { SIDES, type MoveOf } from "./rules";

const ALCOVE = { width: 2, depth: 1 };
const PILLAR = { half: 0.3, spacing: 3 };
const FLIGHT_CELLS = 2;
const BRIDGE_CELLS = 2;

export function alcove(context: MoveContext, { side }: MoveOf<"alcove">): MoveOutcome {
  const { course, passage } = context;
  const depth = stepsIn(course.front.heading, ALCOVE.depth);
  if (side !== SIDES.ahead) {
    const corners = cornersAhead(course.recess(side, ALCOVE.width, ALCOVE.depth), depth);
    return extendAndRunOut(context, { kind: "alcove", corners });
  }
  course.front = resized(course.front, ALCOVE.width);
  const corners = cornersAhead(course.front, depth);
  course.run(ALCOVE.depth);
  return extend(context, { kind: "alcove", corners }) ? keepUntrimmed(passage) : "blocked";
}

/** Adds a feature that is as wide as the passage and `cells` long. */
function spanPassage(context: MoveContext, cells: number, feature: Omit<NewFeature, "corners">): MoveOutcome {
  const { front } = context.course;
  context.course.run(cells, true);
  return extendAndRunOut(context, { ...feature, corners: cornersAhead(front, context.course.front.u - front.u) });
}

export const elevation = (context: MoveContext, { kind, way }: MoveOf<"elevation">): MoveOutcome =>
  spanPassage(context, kind === "ladder" ? 1 : FLIGHT_CELLS, { kind, way });

export const bridge = (context: MoveContext, { below }: MoveOf<"bridge">): MoveOutcome =>
  spanPassage(context, BRIDGE_CELLS, { kind: "bridge", below });

/** A trapdoor or chute that the passage goes on past. It needs a whole cell, however narrow the passage. */
export function opening(context: MoveContext, move: MoveOf<"opening">): MoveOutcome {
  const { passage, course } = context;
  const { width } = passage.spec;
  const corners = cornersAhead(resized(course.front, 1), 1);
  course.front = resized(course.front, Math.max(1, width));
  const held = passage.stretches.length + course.run(1).stretches.length;
  course.front = resized(course.front, width);
  const outcome = extendAndRunOut(context, { ...move.opening, corners });
  if (outcome === "goes on") passage.holds.push({ count: held });
  return outcome;
}

/** Stairs, a shaft or a chute that end the passage. A way up and a way down stand side by side. */
export function levelChange(context: MoveContext, { kind, ways }: MoveOf<"levelChange">): MoveOutcome {
  const { passage, course } = context;
  const each = kind === "stairs" && passage.spec.width >= 2 ? 2 : 1;
  const depth = kind === "stairs" || kind === "spiral" ? FLIGHT_CELLS : 1;
  const row = resized(course.front, each * ways.length);
  if (passage.spec.width < each * ways.length) course.front = row;
  const features = ways.map((way, i): NewFeature => {
    const left = row.left + i * each;
    return { kind, way, corners: cornersAhead({ ...row, left, right: left + each }, depth) };
  });
  course.run(depth, true);
  return extend(context, ...features) ? keepUntrimmed(passage) : "blocked";
}

function pillarAt(front: Front, v: number): NewFeature {
  const { half } = PILLAR;
  return {
    kind: "pillar",
    blocks: "sight",
    corners: cornersAhead({ ...ahead(front, -half), left: v - half, right: v + half }, 2 * half),
  };
}

/** A run of passage with rows of pillars. They stand on the corners of cells, so that they block no cell. */
export function hall(context: MoveContext, { cells, rows, gallery }: MoveOf<"hall">): MoveOutcome {
  const { passage, course } = context;
  const start = course.front;
  const first = passage.stretches.length;
  const outcome = runStraight(context, cells);
  const laid = frontOf(passage).u - start.u;
  const inset = Math.round((start.right - start.left) / (rows + 1));
  const lines = rows > 1 ? [start.left + inset, start.right - inset] : [start.left + inset];
  for (let offset = 0; offset < laid; offset += PILLAR.spacing) {
    for (const v of lines) passage.moves.push({ at: first + offset, feature: pillarAt(ahead(start, offset), v) });
  }
  if (gallery && laid >= FLIGHT_CELLS) {
    const stairs = cornersAhead({ ...start, right: start.left + 1 }, FLIGHT_CELLS);
    passage.moves.push({
      at: first,
      feature: { kind: "gallery", corners: cornersAhead(ahead(start, -first), first + laid) },
    });
    passage.moves.push({ at: first, feature: { kind: "stairs", way: "up", corners: stairs } });
    keepUntrimmed(passage);
  }
  return outcome;
}
