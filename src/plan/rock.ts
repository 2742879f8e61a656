import { around, boxOf, doorwayOutline, type Box } from "./geometry";
import { spacesOf, type Doorway, type Level, type Point, type Space } from "./model";

const HAIR = 1e-6;

function isBox(ring: readonly Point[]): boolean {
  return ring.length === 4 && ring.every(([x, y], i) => x === around(ring, i + 1)[0] || y === around(ring, i + 1)[1]);
}

/** The runs of cells in one row that a polygon touches: those that its edges cross, and those inside at mid-height. */
function runsIn(ring: readonly Point[], y: number): [number, number][] {
  const spans: [number, number][] = [];
  const crossings: number[] = [];
  let a = around(ring, -1);
  for (const b of ring) {
    const [low, high] = a[1] < b[1] ? [a, b] : [b, a];
    a = b;
    if (high[1] <= y + HAIR || low[1] >= y + 1 - HAIR) continue;
    const xAt = (at: number): number => low[0] + ((at - low[1]) * (high[0] - low[0])) / (high[1] - low[1]);
    const [x1, x2] = low[1] === high[1] ? [low[0], high[0]] : [xAt(Math.max(y, low[1])), xAt(Math.min(y + 1, high[1]))];
    spans.push([Math.min(x1, x2), Math.max(x1, x2)]);
    if (low[1] <= y + 0.5 && high[1] > y + 0.5) crossings.push(xAt(y + 0.5));
  }
  crossings.sort((p, q) => p - q);
  for (let i = 0; i < crossings.length; i += 2) spans.push([around(crossings, i), around(crossings, i + 1)]);

  const runs: [number, number][] = [];
  for (const [from, to] of spans.sort((p, q) => p[0] - q[0])) {
    const [left, right, last] = [Math.floor(from + HAIR), Math.ceil(to - HAIR), runs.at(-1)];
    if (last && left <= last[1]) last[1] = Math.max(last[1], right);
    else if (left < right) runs.push([left, right]);
  }
  return runs;
}

/** The cells that a polygon touches, as boxes. */
export function footprintOf(ring: readonly Point[]): Box[] {
  const [left, top, right, bottom] = boxOf(ring);
  if (isBox(ring)) return [[Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)]];
  const boxes: Box[] = [];
  for (let y = Math.floor(top + HAIR); y < bottom - HAIR; y++) {
    for (const [from, to] of runsIn(ring, y)) boxes.push([from, y, to, y + 1]);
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
  ownerAt([x, y]: Point): Owner | undefined {
    if (x < 0 || y < 0 || x >= this.side || y >= this.side) return undefined;
    return this.#owners[this.#cells[Math.floor(y) * this.side + Math.floor(x)] ?? 0];
  }

  /** Whether the cells, and one more all round, hold nothing but rock and what `mayTouch` allows. */
  isFree(footprint: readonly Box[], mayTouch?: (owner: Owner) => boolean): boolean {
    for (const [left, top, right, bottom] of footprint) {
      if (left < 1 || top < 1 || right >= this.side || bottom >= this.side) return false;
      for (let y = top - 1; y <= bottom; y++) {
        for (let i = y * this.side + left - 1, last = y * this.side + right; i <= last; i++) {
          const index = this.#cells[i];
          if (index && !mayTouch?.(this.#owners[index] as Owner)) return false;
        }
      }
    }
    return true;
  }

  claim(footprint: readonly Box[], owner: Owner): void {
    const index = this.#owners.push(owner) - 1;
    for (const [left, top, right, bottom] of footprint) {
      for (let y = top; y < bottom; y++) this.#cells.fill(index, y * this.side + left, y * this.side + right);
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
