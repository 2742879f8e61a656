import { areaOf, boxOf, contains, distance, midpoint, type Box } from "./geometry";
import type { Doorway, Feature, Level, Point, Space } from "./model";

const WHOLE = 0.49;

const middleOf = ([x, y]: Point): Point => [x + 0.5, y + 0.5];

function isBoxOfCells(outline: readonly Point[]): boolean {
  const box = boxOf(outline);
  return box.every(Number.isInteger) && (box[2] - box[0]) * (box[3] - box[1]) === areaOf(outline);
}

function holdsCell(outline: readonly Point[], [x, y]: Point, reach: number): boolean {
  const inside = (dx: number, dy: number): boolean => contains(outline, [x + 0.5 + dx, y + 0.5 + dy]);
  return inside(-reach, -reach) && inside(reach, -reach) && inside(reach, reach) && inside(-reach, reach);
}

/** Whether every cell of a box is whole floor. */
export function holdsBox(outline: readonly Point[], [left, top, right, bottom]: Box): boolean {
  for (let x = left; x < right; x++) {
    for (let y = top; y < bottom; y++) if (!holdsCell(outline, [x, y], WHOLE)) return false;
  }
  return true;
}

/** The cells, by their top left corners, whose floor reaches `reach` from their centres in every direction. */
export function cellsIn(outline: readonly Point[], reach = WHOLE): Point[] {
  const [left, top, right, bottom] = boxOf(outline);
  const whole = isBoxOfCells(outline);
  const cells: Point[] = [];
  for (let y = Math.floor(top); y < bottom; y++) {
    for (let x = Math.floor(left); x < right; x++) {
      if (whole || holdsCell(outline, [x, y], reach)) cells.push([x, y]);
    }
  }
  return cells;
}

/** Narrows `items` by each test in turn, skipping a test that would leave nothing. */
function preferring<T>(items: T[], ...tests: ((item: T) => boolean)[]): T[] {
  return tests.reduce((left, test) => {
    const passed = left.filter(test);
    return passed.length ? passed : left;
  }, items);
}

/** A gallery is overhead. */
const isOnFloor = ({ kind }: Feature): boolean => kind !== "gallery";

export const isBare = (features: readonly Feature[], point: Point): boolean =>
  !features.some((feature) => isOnFloor(feature) && contains(feature.corners, point));

/** Whether a box of cells is whole floor of a space, and clear of its features, doorways, label and the entrance. */
export function isClear(
  level: Level,
  { id, outline, features, centre }: Space,
  [left, top, right, bottom]: Box,
): boolean {
  const meets = (points: readonly Point[], margin: number): boolean => {
    const box = boxOf(points);
    return box[0] < right + margin && box[2] > left - margin && box[1] < bottom + margin && box[3] > top - margin;
  };
  if (!holdsBox(outline, [left, top, right, bottom])) return false;
  const mouths = level.doorways.filter(({ from, to }) => from === id || to === id);
  return (
    !features.some((feature) => isOnFloor(feature) && meets(feature.corners, 0)) &&
    !mouths.some(({ from, near, far }) => meets(from === id ? near : far, 0.5)) &&
    ![centre, level.entrance].some((point) => meets([point], 0.6))
  );
}

/** The best cells for a one-cell feature: whole, bare, and clear of doorways and of the label. */
export function clearCells(
  outline: readonly Point[],
  features: readonly Feature[],
  doorways: readonly Doorway[],
): Point[] {
  const whole = cellsIn(outline);
  const mouths = doorways.flatMap(({ near, far }) => [...near, ...far]);
  const label = centreOf(outline, features);
  return preferring(
    whole.length ? whole : cellsIn(outline, 0.1),
    (cell) => isBare(features, middleOf(cell)),
    (cell) => mouths.every((point) => distance(point, middleOf(cell)) > 1),
    (cell) => distance(label, middleOf(cell)) > 2,
  );
}

/** The bare cell centre nearest to the middle of a floor. */
export function centreOf(outline: readonly Point[], features: readonly Feature[]): Point {
  const [left, top, right, bottom] = boxOf(outline);
  const middle = midpoint([left, top], [right, bottom]);
  const guess = middleOf([Math.floor(middle[0]), Math.floor(middle[1])]);
  if (isBoxOfCells(outline) && isBare(features, guess)) return guess;

  const centres = cellsIn(outline, 0.1).map(middleOf);
  const mean: Point = [0, 0];
  for (const [x, y] of centres) [mean[0], mean[1]] = [mean[0] + x / centres.length, mean[1] + y / centres.length];
  return preferring(centres, (point) => isBare(features, point)).reduce((best, point) =>
    distance(point, mean) < distance(best, mean) ? point : best,
  );
}

// prettier-ignore
export const cornersOfCell = ([x, y]: Point): Feature["corners"] => [[x, y + 1], [x, y], [x + 1, y], [x + 1, y + 1]];
