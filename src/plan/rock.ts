import { atWrapped, boxOf, doorwayOutline, isBox, outward, type Box } from "./geometry";
import { spacesOf, type Doorway, type Level, type Point, type Space } from "./model";

const HAIR = 1e-6;

/** Adds a span of one row to its runs of cells, which are kept from left to right as pairs of ends. */
function cover(runs: number[], from: number, to: number): void {
  let left = Math.floor(from + HAIR) | 0;
  let right = Math.ceil(to - HAIR) | 0;
  if (left >= right) return;
  let first = 0;
  while (first < runs.length && (runs[first + 1] as number) < left) first += 2;
  let past = first;
  for (; past < runs.length && (runs[past] as number) <= right; past += 2) {
    left = Math.min(left, runs[past] as number);
    right = Math.max(right, runs[past + 1] as number);
  }
  if (first === runs.length) runs.push(left, right);
  else if (past !== first + 2) runs.splice(first, past - first, left, right);
  else {
    runs[first] = left;
    runs[first + 1] = right;
  }
}

const xAt = (low: Point, high: Point, y: number): number =>
  low[0] + ((y - low[1]) * (high[0] - low[0])) / (high[1] - low[1]);

/** The runs of cells in one row that a polygon touches: those inside at mid-height, and those that its edges cross. */
function runsIn(ring: readonly Point[], y: number): number[] {
  const runs: number[] = [];
  const crossings: number[] = [];
  let a = atWrapped(ring, -1);
  for (const b of ring) {
    const low = a[1] < b[1] ? a : b;
    const high = low === a ? b : a;
    a = b;
    if (high[1] <= y + HAIR || low[1] >= y + 1 - HAIR) continue;
    const from = low[1] === high[1] ? low[0] : xAt(low, high, Math.max(y, low[1]));
    const to = low[1] === high[1] ? high[0] : xAt(low, high, Math.min(y + 1, high[1]));
    cover(runs, Math.min(from, to), Math.max(from, to));
    if (low[1] <= y + 0.5 && high[1] > y + 0.5) crossings.push(xAt(low, high, y + 0.5));
  }
  if (crossings.length > 2) crossings.sort((p, q) => p - q);
  for (let i = 1; i < crossings.length; i += 2) {
    const from = crossings[i - 1] as number;
    const to = crossings[i] as number;
    cover(runs, Math.min(from, to), Math.max(from, to));
  }
  return runs;
}

/** The cells that a polygon touches, as boxes. */
export function footprintOf(ring: readonly Point[]): Box[] {
  const box = boxOf(ring);
  if (isBox(ring)) return [outward(box[0], box[1], box[2], box[3])];
  const boxes: Box[] = [];
  for (let y = Math.floor(box[1] + HAIR) | 0; y < box[3] - HAIR; y++) {
    const runs = runsIn(ring, y);
    for (let i = 0; i < runs.length; i += 2) boxes.push([runs[i] as number, y, runs[i + 1] as number, y + 1]);
  }
  return boxes;
}

/** A square of cells that knows who has dug each. */
export class Rock<Owner> {
  readonly #cells: Int32Array;
  readonly #owners: (Owner | undefined)[] = [undefined];

  constructor(readonly side: number) {
    this.#cells = new Int32Array(side * side);
  }

  /** Nobody owns a cell past the edge. */
  ownerAt(point: Point): Owner | undefined {
    const x = point[0];
    const y = point[1];
    if (x < 0 || y < 0 || x >= this.side || y >= this.side) return undefined;
    return this.#owners[this.#cells[Math.floor(y) * this.side + Math.floor(x)] ?? 0];
  }

  /** Whether the cells, and one more all round, hold nothing but rock and what `mayTouch` allows. */
  isFree(footprint: readonly Box[], mayTouch?: (owner: Owner) => boolean): boolean {
    const { side } = this;
    const cells = this.#cells;
    let allowed = 0;
    for (const box of footprint) {
      if (box[0] < 1 || box[1] < 1 || box[2] >= side || box[3] >= side) return false;
      for (let y = box[1] - 1; y <= box[3]; y++) {
        for (let i = y * side + box[0] - 1, last = y * side + box[2]; i <= last; i++) {
          const index = cells[i];
          if (!index || index === allowed) continue;
          if (!mayTouch?.(this.#owners[index] as Owner)) return false;
          allowed = index;
        }
      }
    }
    return true;
  }

  claim(footprint: readonly Box[], owner: Owner): void {
    const index = this.#owners.push(owner) - 1;
    for (const box of footprint) {
      for (let y = box[1]; y < box[3]; y++) {
        for (let x = box[0]; x < box[2]; x++) this.#cells[y * this.side + x] = index;
      }
    }
  }
}

export type LevelRock = Rock<Space | Doorway>;

/** The rock of a finished level, for digging more in it. */
export function rockOf(level: Level, side: number): LevelRock {
  const rock: LevelRock = new Rock(side);
  for (const doorway of level.doorways) if (doorway.length) rock.claim(footprintOf(doorwayOutline(doorway)), doorway);
  for (const space of spacesOf(level)) rock.claim(footprintOf(space.outline), space);
  return rock;
}
