// Where a space's creatures stand.
import { HEX_PITCH, upright, type Grid } from "../art/lattice";
import type { FeatureKind } from "../plan/feature";
import { cellsIn, clearIn, holdsBox } from "../plan/floor-cells";
import { boxOf, cellsOf, distance, overlap, type Box } from "../plan/geometry";
import { isRoom, type Level, type Point, type Space } from "../plan/model";
import type { Frame } from "./frame";

/** Floor that can be stood on, though it is a feature. */
const UNDERFOOT: readonly FeatureKind[] = ["gallery", "sunken", "waste"];

export interface Troop {
  count: number;
  /** Of one token, in squares or hexes. */
  width: number;
  height: number;
}

interface Ground {
  level: Level;
  frame: Frame;
  grid: Grid;
  /** The tokens that are there already, in pixels. */
  standing: readonly Box[];
}

/** A token's top left corner. On hexes its longest line is the middle one, and a small token is centred in its cell. */
function cornerOf([left, top]: Box, { width, height }: Troop, { frame, grid }: Ground): Point {
  const [lines] = upright([width, height], grid);
  const [dx, dy] = upright([grid ? Math.floor((Math.ceil(lines) - 1) / 2) : 0, 0], grid);
  const [across] = upright(frame.centre([left, top]), grid);
  const [, along] = upright(frame.centre([left + dx, top + dy]), grid);
  const [x, y] = upright([across, along], grid);
  const [wide, high] = upright([grid ? frame.grid / HEX_PITCH : frame.grid, frame.grid], grid);
  return [Math.round(x - (wide * Math.min(1, width)) / 2), Math.round(y - (high * Math.min(1, height)) / 2)];
}

/** Top left corners in pixels, from the middle of the space outward and by its doors last. Fewer if not all fit. */
export function tokenSpots(space: Space, troop: Troop, ground: Ground): Point[] {
  const { level, frame, standing } = ground;
  const [width, height] = [Math.ceil(troop.width), Math.ceil(troop.height)];
  const obstacles = [
    ...space.features.filter(({ kind }) => !UNDERFOOT.includes(kind)).map(({ corners }) => boxOf(corners)),
    ...((isRoom(space) && space.partitions) || []).map((wall) => boxOf(wall)),
    boxOf([level.entrance]),
  ];
  const isTaken = (cell: Point): boolean => standing.some((token) => overlap(token, boxOf([frame.centre(cell)])));
  const isClear = clearIn(level, space);
  const free = cellsIn(space.outline)
    .map(([x, y]): Box => [x, y, x + width, y + height])
    .filter((box) => holdsBox(space.outline, box) && !cellsOf(box).some(isTaken))
    .map((box) => ({
      box,
      awkward: Number(!isClear(box)),
      far: distance([box[0] + width / 2, box[1] + height / 2], space.centre),
    }))
    .sort((a, b) => a.awkward - b.awkward || a.far - b.far);
  const spots: Point[] = [];
  for (const { box } of free) {
    if (spots.length >= troop.count) break;
    if (obstacles.some((obstacle) => overlap(obstacle, box))) continue;
    obstacles.push(box);
    spots.push(cornerOf(box, troop, ground));
  }
  return spots;
}
