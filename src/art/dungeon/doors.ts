import { sidesOf } from "../../plan/boundary";
import { distance, midpoint } from "../../plan/geometry";
import type { Doorway, Point } from "../../plan/model";
import { t } from "../../text/translate";
import { circle, inkLine, markOf, placer, rectangle, type Figure, type Mark } from "../mark";

// Figures here are drawn about the middle of the sill, with x along it. `reach` is half of its length.
const SLAB_HALF_DEPTH = 0.17;
const JAMB = 0.2;
const BAR_SPACING = 0.25;
const BAR_RADIUS = 0.085;
const HAIRLINE = 0.01;

function slab(reach: number): Figure {
  const points = rectangle([0, 0], reach - JAMB, SLAB_HALF_DEPTH);
  return { points, closed: true, fill: "wood", stroke: { paint: "ink", width: 0.07 } };
}

function barsOf(reach: number): number[] {
  const gaps = Math.max(2, Math.round((2 * reach) / BAR_SPACING));
  return Array.from({ length: gaps - 1 }, (_, i) => reach * ((2 * (i + 1)) / gaps - 1));
}

function gate(reach: number): Figure {
  const ticks = barsOf(reach).flatMap((x) => [0, -SLAB_HALF_DEPTH, SLAB_HALF_DEPTH, 0].map((y): Point => [x, y]));
  return inkLine([[-reach, 0], ...ticks, [reach, 0]]);
}

/** Dots strung on a hairline, so that they are one ring. */
function portcullis(reach: number): Figure {
  const upper = barsOf(reach).flatMap((x): Point[] => {
    const dot = circle([x, 0], BAR_RADIUS, 12);
    return [[x - BAR_RADIUS, -HAIRLINE], ...dot.slice(10), ...dot.slice(0, 3), [x + BAR_RADIUS, -HAIRLINE]];
  });
  return { points: [...upper, ...upper.map(([x, y]): Point => [x, -y]).reverse()], closed: true, fill: "ink" };
}

function lock(kind: NonNullable<Doorway["lock"]>, reach: number): Figure {
  const points = kind === "locked" ? circle([0, 0], 0.14, 12) : rectangle([0, 0], reach + 0.15, 0.075);
  return { points, closed: true, fill: "warning" };
}

/** Points the way that the door can be passed, which is to the left of its sill. */
function oneWayArrow(): Figure {
  const half: Point[] = [
    [0.08, 0.5],
    [0.08, -0.3],
    [0.3, -0.3],
  ];
  const points: Point[] = [...half, [0, -0.8], ...half.map(([x, y]): Point => [-x, y]).reverse()];
  return { points, closed: true, fill: "warning" };
}

const LEAVES: Partial<Record<Doorway["kind"], (reach: number) => Figure>> = { door: slab, gate, portcullis };

function secretSign(doorway: Doorway): Mark {
  const { left, right } = sidesOf(doorway);
  const centre = midpoint(midpoint(left[0], right[0]), midpoint(left[2], right[2]));
  const text = t("map.secretSign");
  return { id: `secret ${doorway.id}`, role: "label", gmOnly: true, text, centre, size: 0.85, paint: "warning" };
}

/** What stands in a doorway. An arch's piers are part of the wall ink. */
export function doorMarks(doorway: Doorway): Mark[] {
  const { id, kind, sill } = doorway;
  const reach = distance(sill[0], sill[1]) / 2;
  const marks: Mark[] = [];
  const onSill = (name: string, role: "door" | "label", figure: Figure): void => {
    figure.points = figure.points.map(placer(midpoint(sill[0], sill[1]), sill[1]));
    marks.push(markOf(`${name} ${id}`, role, figure, role === "label"));
  };
  const leaf = LEAVES[kind];
  if (leaf) onSill("door", "door", leaf(reach));
  if (doorway.lock) onSill("lock", "label", lock(doorway.lock, reach));
  if (doorway.oneWay) onSill("one way", "label", oneWayArrow());
  if (kind === "secret") marks.push(secretSign(doorway));
  return marks;
}
