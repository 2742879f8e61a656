// Where lamps must stand for a space to be lit. Everything here is in cells.
import { cellsIn } from "../plan/floor-cells";
import { contains, cross, distance, edgesOf } from "../plan/geometry";
import { isRoom, type Point, type Segment, type Space } from "../plan/model";

/** The farthest that one fire reaches. A larger space gets several. */
const MAX_REACH = 12;
const LEAST_REACH = 3;
/** How much of a cell's floor must lie round its centre, which lets in a passage half a cell wide. */
const FOOTING = 0.1;

export interface Lamp {
  at: Point;
  /** The radius of its dim light. */
  reach: number;
}

/** Whether light gets from one point of a space to another. Pillars are meant to cast shadows, and do not count. */
export function sightIn(space: Space): (from: Point, to: Point) => boolean {
  const screens: Segment[] = [
    ...edgesOf(space.outline),
    ...((isRoom(space) && space.partitions) || []),
    ...space.features.flatMap(({ kind, blocks, corners, walls = [], doors = [] }) =>
      blocks === "sight" && kind !== "pillar" ? edgesOf(corners) : [...walls, ...doors],
    ),
  ];
  return (from, to) =>
    !screens.some(([a, b]) => cross(a, b, from) * cross(a, b, to) < 0 && cross(from, to, a) * cross(from, to, b) <= 0);
}

function middlemost(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle: Point = [mean(0), mean(1)];
  return points.reduce((best, point) => (distance(point, middle) < distance(best, middle) ? point : best));
}

/** A few lamps that between them reach every cell of a space, and little farther. */
export function lampsOver(space: Space): Lamp[] {
  const sees = sightIn(space);
  const solids = space.features.filter(({ blocks }) => blocks);
  const lamps: Lamp[] = [];
  let dark = cellsIn(space.outline, FOOTING)
    .map(([x, y]): Point => [x + 0.5, y + 0.5])
    .filter((point) => !solids.some(({ corners }) => contains(corners, point)));
  while (dark.length) {
    const at = middlemost(dark);
    const lit = new Set(dark.filter((point) => distance(at, point) < MAX_REACH - 1 && sees(at, point)));
    const farthest = Math.max(...[...lit].map((point) => distance(at, point)));
    lamps.push({ at, reach: Math.max(LEAST_REACH, Math.ceil(farthest) + 1) });
    dark = dark.filter((point) => !lit.has(point));
  }
  return lamps;
}
