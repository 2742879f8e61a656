import { cellsIn } from "../../plan/floor-cells";
import { contains, distance } from "../../plan/geometry";
import { spacesOf, type Level, type Point, type Space } from "../../plan/model";

/** How far from a cell's centre its floor must reach. */
const REACH = 0.45;
const SAFE_FEATURES: readonly string[] = ["entrance", "steps", "slope", "alcove"];

/** A token's size in cells. */
export type Size = [width: number, height: number];

/** The entrance's space, those open to it, and last those behind doors that are not secret. */
function spacesFromEntrance(level: Level): Space[] {
  const spaces = spacesOf(level);
  const reached = new Set(spaces.filter(({ outline }) => contains(outline, level.entrance)));
  for (const kinds of [/open|arch/, /^(?!secret)/]) {
    for (const { id } of reached) {
      for (const { kind, from, to } of level.doorways) {
        if (!kinds.test(kind) || (from !== id && to !== id)) continue;
        const beyond = spaces.find((space) => space.id === (from === id ? to : from));
        if (beyond) reached.add(beyond);
      }
    }
  }
  return [...reached];
}

/** The top-left corners of a space's whole, harmless cells, nearest to `origin` first. */
function clearCells({ outline, features }: Space, [originX, originY]: Point): Point[] {
  const hazards = features.filter(({ kind }) => !SAFE_FEATURES.includes(kind));
  const cells = cellsIn(outline, REACH).filter(
    ([x, y]) => !hazards.some(({ corners }) => contains(corners, [x + 0.5, y + 0.5])),
  );
  const corner: Point = [originX - 0.5, originY - 0.5];
  return cells.sort((a, b) => distance(a, corner) - distance(b, corner));
}

function footprint([x, y]: Point, [width, height]: Size): string[] {
  const [columns, rows] = [Math.ceil(width), Math.ceil(height)];
  return Array.from({ length: columns * rows }, (_, i) => String([x + (i % columns), y + Math.floor(i / columns)]));
}

/** For each token, the top-left corner of a place of its own near the entrance, unless the level is full. */
export function marchingOrder(level: Level, sizes: readonly Size[]): (Point | undefined)[] {
  const floors = spacesFromEntrance(level).map((space) => clearCells(space, level.entrance));
  const free = new Set(floors.flat().map(String));
  return sizes.map((size) => {
    // A big token squeezes into a narrow passage rather than start apart from the others.
    for (const cells of floors) {
      const cell =
        cells.find((corner) => footprint(corner, size).every((key) => free.has(key))) ??
        cells.find((corner) => free.has(String(corner)));
      if (!cell) continue;
      for (const key of footprint(cell, size)) free.delete(key);
      return cell;
    }
    return undefined;
  });
}

/** The middle cell of a token's place, or its first if the token is squeezed and the middle lies beyond a wall. */
export function middleOf(level: Level, [x, y]: Point, [width, height]: Size): Point {
  const half = (length: number): number => Math.floor((Math.ceil(length) - 1) / 2);
  const middle: Point = [x + half(width), y + half(height)];
  const holds = ({ outline }: Space, [left, top]: Point): boolean => contains(outline, [left + 0.5, top + 0.5]);
  return spacesOf(level).some((space) => holds(space, [x, y]) && holds(space, middle)) ? middle : [x, y];
}
