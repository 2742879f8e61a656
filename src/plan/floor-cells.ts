import type { Stream } from "../dice/stream";
import { leastOf } from "../util/lists";
import type { Feature } from "./feature";
import { areaOf, atWrapped, boxOf, centreOfCell, contains, distance, surrounds, type Box } from "./geometry";
import type { Doorway, Level, Point, Room, Space } from "./model";
import { doorwaysAt } from "./reach";

const WHOLE = 0.49;

function isBoxOfCells(outline: readonly Point[], box: Box): boolean {
  return box.every(Number.isInteger) && (box[2] - box[0]) * (box[3] - box[1]) === areaOf(outline);
}

/** Whether the floor reaches `reach` from a point in every direction. */
export function isOnFloor(outline: readonly Point[], point: Point, reach: number): boolean {
  const x = point[0];
  const y = point[1];
  return (
    surrounds(outline, x - reach, y - reach) &&
    surrounds(outline, x + reach, y - reach) &&
    surrounds(outline, x + reach, y + reach) &&
    surrounds(outline, x - reach, y + reach)
  );
}

/** Whether every cell of a box is whole floor. */
export function holdsBox(outline: readonly Point[], [left, top, right, bottom]: Box): boolean {
  for (let x = left; x < right; x++) {
    for (let y = top; y < bottom; y++) if (!isOnFloor(outline, centreOfCell([x, y]), WHOLE)) return false;
  }
  return true;
}

function pointsIn(outline: readonly Point[], reach: number, inset: number): Point[] {
  const box = boxOf(outline);
  const whole = isBoxOfCells(outline, box);
  const points: Point[] = [];
  for (let y = Math.floor(box[1]); y < box[3]; y++) {
    const upper = whole ? [] : crossingsAt(outline, y + 0.5 - reach);
    const lower = whole ? [] : crossingsAt(outline, y + 0.5 + reach);
    for (let x = Math.floor(box[0]); x < box[2]; x++) {
      if (whole || (spans(upper, x + 0.5, reach) && spans(lower, x + 0.5, reach))) points.push([x + inset, y + inset]);
    }
  }
  return points;
}

/** Where an outline's edges cross the line at height `y`. */
function crossingsAt(outline: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let a = atWrapped(outline, -1);
  for (const b of outline) {
    if (a[1] > y !== b[1] > y) crossings.push(a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]));
    a = b;
  }
  return crossings;
}

/** Whether the points `reach` to either side of `x` are inside, on a line with these crossings. */
function spans(crossings: readonly number[], x: number, reach: number): boolean {
  let left = false;
  let right = false;
  for (const at of crossings) {
    if (x - reach < at) left = !left;
    if (x + reach < at) right = !right;
  }
  return left && right;
}

/** The cells, by their top left corners, whose floor reaches `reach` from their centres in every direction. */
export const cellsIn = (outline: readonly Point[], reach = WHOLE): Point[] => pointsIn(outline, reach, 0);

/** The centres of those cells. */
export const centresIn = (outline: readonly Point[], reach = WHOLE): Point[] => pointsIn(outline, reach, 0.5);

/** Narrows `items` by each test in turn, skipping a test that would leave nothing. */
function preferring<T>(items: T[], ...tests: ((item: T) => boolean)[]): T[] {
  return tests.reduce((left, test) => {
    const passed = left.filter(test);
    return passed.length ? passed : left;
  }, items);
}

/** A gallery is overhead. */
const isUnderfoot = ({ kind }: Feature): boolean => kind !== "gallery";

export const isBare = (features: readonly Feature[], point: Point): boolean =>
  !features.some((feature) => isUnderfoot(feature) && contains(feature.corners, point));

/** Whether a box of cells is whole floor of a space, and clear of its features, doorways, label and the entrance. */
export function clearIn(level: Level, { id, outline, features, centre }: Space): (box: Box) => boolean {
  const kept = (points: readonly Point[], margin: number): { box: Box; margin: number } => ({
    box: boxOf(points),
    margin,
  });
  const doorways = doorwaysAt(level, { id });
  const others = [
    ...features.filter(isUnderfoot).map(({ corners }) => kept(corners, 0)),
    ...doorways.map(({ from, near, far }) => kept(from === id ? near : far, 0.5)),
    ...[centre, level.entrance].map((point) => kept([point], 0.6)),
  ];
  return (own) =>
    !others.some(
      ({ box, margin }) =>
        box[0] < own[2] + margin && box[2] > own[0] - margin && box[1] < own[3] + margin && box[3] > own[1] - margin,
    ) && holdsBox(outline, own);
}

/** The best cells for a one-cell feature: whole, bare, and clear of doorways and of the label. */
export function clearCells(
  outline: readonly Point[],
  features: readonly Feature[],
  doorways: readonly Doorway[],
): Point[] {
  const whole = centresIn(outline);
  const mouths = doorways.flatMap(({ near, far }) => [...near, ...far]);
  const label = centreOf(outline, features);
  return preferring(
    whole.length ? whole : centresIn(outline, 0.1),
    (centre) => isBare(features, centre),
    (centre) => mouths.every((point) => distance(point, centre) > 1),
    (centre) => distance(label, centre) > 2,
  ).map((centre) => [centre[0] - 0.5, centre[1] - 0.5]);
}

/** The bare cell centre nearest to the middle of a floor. */
export function centreOf(outline: readonly Point[], features: readonly Feature[]): Point {
  const box = boxOf(outline);
  const guess = centreOfCell([Math.floor((box[0] + box[2]) / 2), Math.floor((box[1] + box[3]) / 2)]);
  if (isBoxOfCells(outline, box) && isBare(features, guess)) return guess;

  const centres = centresIn(outline, 0.1);
  const meanOf = (axis: 0 | 1): number => centres.reduce((sum, centre) => sum + centre[axis] / centres.length, 0);
  const mean: Point = [meanOf(0), meanOf(1)];
  const bare = preferring(centres, (point) => isBare(features, point));
  return leastOf(bare, (point) => distance(point, mean)) ?? guess;
}

// prettier-ignore
export const cornersOfCell = ([x, y]: Point): Feature["corners"] => [[x, y + 1], [x, y], [x + 1, y], [x + 1, y + 1]];

/** Marks a room's trap on bare floor. Waste and a sunken floor can be stood on, so they may hide one. */
export function layTrap(level: Level, room: Room, id: string, stream: Stream): void {
  const inTheWay = room.features.filter(({ kind }) => kind !== "waste" && kind !== "sunken");
  const cell = stream.pick(clearCells(room.outline, inTheWay, doorwaysAt(level, room)));
  room.features.push({ id, kind: "trap", corners: cornersOfCell(cell) });
}
