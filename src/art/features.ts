import { around, distance, midpoint } from "../plan/geometry";
import type { Feature, Point } from "../plan/model";
import { circle, inkLine, LINE_WIDTH, placer, rectangle, type Figure, type Mark } from "./mark";

const TREAD = 0.25;
const LOWEST_TREAD = 0.35;
const LADDER_HALF_WIDTH = 0.22;
const HALF_OPENING = 0.34;

/** Draws a way down from x = 0 to x = `length`, `reach` to either side of y = 0. */
type Descent = (length: number, reach: number) => Point[];

/** Crosspieces between two rails, as one line that ends where it began, at the right of the first. */
function flight(length: number, firstReach: number, lastReach: number): Point[] {
  const count = Math.max(2, Math.round(length / TREAD));
  const treads = Array.from({ length: count + 1 }, (_, i): Point[] => {
    const [x, reach] = [(length * i) / count, firstReach + ((lastReach - firstReach) * i) / count];
    const side = i % 2 ? -reach : reach;
    return [
      [x, side],
      [x, -side],
    ];
  });
  const rails: Point[] = [
    [length, lastReach],
    [length, -lastReach],
    [0, -firstReach],
    [0, firstReach],
    [length, lastReach],
    [0, firstReach],
  ];
  return [...treads.flat(), ...rails];
}

function arrowhead(x: number, reach: number): Point[] {
  const back = x - Math.min(reach, 0.45);
  return [
    [x, 0],
    [back, -reach],
    [x, 0],
    [back, reach],
    [x, 0],
  ];
}

const steps: Descent = (length, reach) => flight(length, reach, reach * LOWEST_TREAD);

const entrance: Descent = (length, reach) => [
  ...steps(length, reach),
  [length, reach * LOWEST_TREAD],
  [length, 0],
  ...arrowhead(length + 0.7, 0.28),
];

const slope: Descent = (length, reach) => [
  [0, -reach],
  [0, reach],
  [0, 0],
  ...[0.36, 0.64, 0.92].flatMap((share) => arrowhead(length * share, Math.min(reach * 0.6, 0.9))),
];

const ladder: Descent = (length, reach) => {
  const foot = Math.min(length * 0.6, 1.25);
  return [
    [0, -reach],
    [0, reach],
    ...flight(foot, LADDER_HALF_WIDTH, LADDER_HALF_WIDTH),
    [foot, LADDER_HALF_WIDTH],
    [foot, 0],
    ...arrowhead(foot + 0.38, 0.18),
  ];
};

function descending(draw: Descent, { corners: [nearLeft, farLeft, farRight, nearRight], way }: Feature): Figure {
  const [near, far] = [midpoint(nearLeft, nearRight), midpoint(farLeft, farRight)];
  const place = way === "up" ? placer(far, near) : placer(near, far);
  return inkLine(draw(distance(near, far), distance(nearLeft, nearRight) / 2).map(place));
}

/** Dark in the floor; in the ceiling, open around a triangle that points up. */
function opening(rim: Point[], triangle: Point[], { way }: Feature): Figure {
  if (way !== "up") return { ...inkLine(rim), closed: true, fill: "pit" };
  return inkLine([...rim, around(rim, 0), ...triangle, around(triangle, 0)]);
}

function figureOf(feature: Feature): Figure | undefined {
  const centre = midpoint(feature.corners[0], feature.corners[2]);
  const square = rectangle(centre, HALF_OPENING, HALF_OPENING);
  const [a, b, c, d] = square;
  switch (feature.kind) {
    case "entrance":
      return descending(entrance, feature);
    case "steps":
      return descending(steps, feature);
    case "slope":
      return descending(slope, feature);
    case "ladder":
      return descending(ladder, feature);
    case "trapdoor":
      return opening(square, [midpoint(a, b), c, d], feature);
    case "chute":
      return opening(circle(centre, HALF_OPENING, 24), circle(centre, HALF_OPENING - LINE_WIDTH / 2, 3), feature);
    case "trap":
      return { points: [a, b, c, d, a, c, b, d], closed: false, stroke: { paint: "warning", width: 0.07 } };
    default:
      return { ...inkLine(feature.corners), closed: true, fill: feature.blocks ? "ink" : undefined };
  }
}

/** Treads shorten, and arrows point, downward. */
export function featureMarks(feature: Feature): Mark[] {
  const figure = figureOf(feature);
  return figure ? [{ id: `feature ${feature.id}`, role: "feature", gmOnly: feature.kind === "trap", ...figure }] : [];
}
