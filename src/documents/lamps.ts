// Where lamps must stand for a space to be lit. Everything here is in cells.
import { centresIn } from "../plan/floor-cells";
import { contains, cross, distance, edgesOf, isBox } from "../plan/geometry";
import { isRoom, type Point, type Segment, type Space } from "../plan/model";
import { leastOf } from "../util/lists";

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
    // Nothing within a rectangle is hidden by its walls.
    ...(isBox(space.outline) ? [] : edgesOf(space.outline)),
    ...((isRoom(space) && space.partitions) || []),
    ...space.features.flatMap(({ kind, blocks, corners, walls = [], doors = [] }) =>
      blocks === "sight" && kind !== "pillar" ? edgesOf(corners) : [...walls, ...doors],
    ),
  ];
  return (from, to) => {
    for (const screen of screens) {
      const a = screen[0];
      const b = screen[1];
      if (cross(a, b, from) * cross(a, b, to) < 0 && cross(from, to, a) * cross(from, to, b) <= 0) return false;
    }
    return true;
  };
}

function middlemost(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const middle: Point = [mean(0), mean(1)];
  return leastOf(points, (point) => distance(point, middle)) ?? middle;
}

/** A few lamps that between them reach every cell of a space, and little farther. */
export function lampsOver(space: Space): Lamp[] {
  const sees = sightIn(space);
  const lamps: Lamp[] = [];
  let dark = centresIn(space.outline, FOOTING);
  for (const { blocks, corners } of space.features)
    if (blocks) dark = dark.filter((point) => !contains(corners, point));
  while (dark.length) {
    const at = middlemost(dark);
    let farthest = 0;
    dark = dark.filter((point) => {
      const away = distance(at, point);
      if (away >= MAX_REACH - 1 || !sees(at, point)) return true;
      farthest = Math.max(farthest, away);
      return false;
    });
    lamps.push({ at, reach: Math.max(LEAST_REACH, Math.ceil(farthest) + 1) });
  }
  return lamps;
}
