import { areaOf, boxOf, contains, distance, midpoint } from "./geometry";
import type { Doorway, Feature, Point } from "./model";

const middleOf = ([x, y]: Point): Point => [x + 0.5, y + 0.5];

function isBoxOfCells(outline: readonly Point[]): boolean {
  const box = boxOf(outline);
  return box.every(Number.isInteger) && (box[2] - box[0]) * (box[3] - box[1]) === areaOf(outline);
}

/** The cells, by their top left corners, whose floor reaches `reach` from their centres in every direction. */
function cellsIn(outline: readonly Point[], reach: number): Point[] {
  const [left, top, right, bottom] = boxOf(outline);
  const whole = isBoxOfCells(outline);
  const cells: Point[] = [];
  for (let y = Math.floor(top); y < bottom; y++) {
    for (let x = Math.floor(left); x < right; x++) {
      const inside = (dx: number, dy: number): boolean => contains(outline, [x + 0.5 + dx, y + 0.5 + dy]);
      if (whole || (inside(-reach, -reach) && inside(reach, -reach) && inside(reach, reach) && inside(-reach, reach)))
        cells.push([x, y]);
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

const isBare = (features: readonly Feature[], point: Point): boolean =>
  !features.some(({ corners }) => contains(corners, point));

/** The best cells for a one-cell feature: whole, bare, and clear of doorways and of the label. */
export function clearCells(
  outline: readonly Point[],
  features: readonly Feature[],
  doorways: readonly Doorway[],
): Point[] {
  const whole = cellsIn(outline, 0.49);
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
