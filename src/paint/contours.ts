// Where a patch's samples pass a level, by marching squares.
import { cross, distance } from "../plan/geometry";
import type { Point } from "../plan/model";
import { PITCH, SIDE, type Patch, type Samples } from "./patches";

/** With a border of empty samples, so that every contour closes. */
const PADDED = SIDE + 2;
/** A point that lies nearer than this to the line between its neighbours is left out. In cells. */
const SLACK = 0.009;

/** Which samples are above the level, and for each edge between two samples, the edge at which its contour goes on. */
const above = new Uint8Array(PADDED * PADDED);
const onward = new Int32Array(2 * PADDED * PADDED);

/** The edges of a square, clockwise from its top. An even edge runs right from its sample, and an odd one down. */
const EDGES = [0, 3, 2 * PADDED, 1];
/** By the corners that are above, which are bits clockwise from the top left: pairs of an edge in and an edge out. */
// prettier-ignore
const CASES = [[], [0, 3], [1, 0], [1, 3], [2, 1], [0, 3, 2, 1], [2, 0], [2, 3], [3, 2], [0, 2], [1, 0, 3, 2], [1, 2], [3, 1], [0, 1], [3, 0], []];

/** For each row, the first and last column that is above the level. */
const firstAbove = new Uint8Array(PADDED).fill(PADDED);
const lastAbove = new Uint8Array(PADDED);

function markAbove(samples: Samples, level: number): void {
  for (let row = 1, at = 0; row <= SIDE; row++) {
    let first = PADDED;
    let last = 0;
    for (let column = 1; column <= SIDE; column++, at++) {
      const isAbove = (samples[at] as number) > level;
      above[row * PADDED + column] = isAbove ? 1 : 0;
      if (!isAbove) continue;
      if (!last) first = column;
      last = column;
    }
    firstAbove[row] = first;
    lastAbove[row] = last;
  }
}

/** Gives the edges that are crossed. */
function march(samples: Samples, level: number): number[] {
  markAbove(samples, level);
  const crossed: number[] = [];
  for (let row = 0; row <= SIDE; row++) {
    const first = Math.min(firstAbove[row] as number, firstAbove[row + 1] as number) - 1;
    const last = Math.max(lastAbove[row] as number, lastAbove[row + 1] as number);
    // A square's left corners are the right ones of the square before it.
    for (let at = row * PADDED + first, end = row * PADDED + last, corners = 0; at <= end; at++) {
      const left = ((corners & 2) >> 1) | ((corners & 4) << 1);
      corners = left | ((above[at + 1] as number) << 1) | ((above[at + PADDED + 1] as number) << 2);
      if (!corners || corners === 15) continue;
      const pairs = CASES[corners] as number[];
      for (let i = 0; i < pairs.length; i += 2) {
        const edge = 2 * at + (EDGES[pairs[i] as number] as number);
        onward[edge] = 2 * at + (EDGES[pairs[i + 1] as number] as number);
        crossed.push(edge);
      }
    }
  }
  return crossed;
}

/** In samples from the patch's first. Beside an empty sample it is on that sample, and so under the wall. */
function crossingOf(samples: Samples, level: number, edge: number): Point {
  const down = edge & 1;
  const column = ((edge >> 1) % PADDED) - 1;
  const row = Math.floor((edge >> 1) / PADDED) - 1;
  if (column < 0 || row < 0) return [Math.max(0, column), Math.max(0, row)];
  if ((down ? row : column) === SIDE - 1) return [column, row];
  const from = samples[row * SIDE + column] as number;
  const to = samples[row * SIDE + column + (down ? SIDE : 1)] as number;
  const share = Number.isNaN(from) ? 0 : Number.isNaN(to) ? 1 : (level - from) / (to - from);
  return down ? [column, row + share] : [column + share, row];
}

function traced(samples: Samples, level: number): Point[][] {
  const rings: Point[][] = [];
  for (let edge of march(samples, level)) {
    const ring: Point[] = [];
    for (let next; (next = onward[edge] as number) >= 0; edge = next) {
      ring.push(crossingOf(samples, level, edge));
      onward[edge] = -1;
    }
    if (ring.length > 2) rings.push(ring);
  }
  return rings;
}

const isOnRim = (at: number): boolean => at === 0 || at === SIDE - 1;

/** Where a contour meets the patch's side. Without that point, a sliver would open between two patches. */
const meetsRim = (last: Point, point: Point, next: Point): boolean =>
  (isOnRim(point[0]) && last[0] !== next[0]) || (isOnRim(point[1]) && last[1] !== next[1]);

/** On the map, and without the points that add nothing. */
function placed({ x, y }: Patch, line: readonly Point[]): Point[] {
  const kept: Point[] = [];
  line.forEach((point, i) => {
    const last = kept.at(-1);
    const next = line[i + 1];
    if (
      !last ||
      !next ||
      meetsRim(last, point, next) ||
      Math.abs(cross(last, next, point)) > (SLACK / PITCH) * distance(last, next)
    )
      kept.push(point);
  });
  return kept.map((at) => [Math.round((x + at[0] * PITCH) * 100) / 100, Math.round((y + at[1] * PITCH) * 100) / 100]);
}

/** The rings round all that is above a level: clockwise, and the other way round a hole. */
export const ringsAbove = (patch: Patch, samples: Samples, level: number): Point[][] =>
  traced(samples, level)
    .map((ring) => placed(patch, ring))
    .filter(({ length }) => length > 2);

/** The same as open lines, less what runs along the patch's own sides. What is above lies on their right. */
export function linesAt(patch: Patch, samples: Samples, level: number): Point[][] {
  return traced(samples, level).flatMap((ring) => {
    const lines: Point[][] = [[]];
    [...ring, ring[0] as Point].forEach((point, i) => {
      const last = ring[i - 1];
      if (last && ((last[0] === point[0] && isOnRim(point[0])) || (last[1] === point[1] && isOnRim(point[1]))))
        lines.push([]);
      lines.at(-1)?.push(point);
    });
    return lines.filter(({ length }) => length > 1).map((line) => placed(patch, line));
  });
}
