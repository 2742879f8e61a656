import { boxOf, type Box } from "../geometry";
import type { Point } from "../model";

const HAIR = 1e-6;

/** The cells that a polygon touches, as boxes. A hollow between two parts of one row counts as touched. */
export function footprintOf(ring: readonly Point[]): Box[] {
  const [, top, , bottom] = boxOf(ring);
  const boxes: Box[] = [];
  for (let y = Math.floor(top + HAIR); y < bottom - HAIR; y++) {
    let [low, high] = [Infinity, -Infinity];
    let a = ring.at(-1) as Point;
    for (const b of ring) {
      const [from, to] = [Math.max(y, Math.min(a[1], b[1])), Math.min(y + 1, Math.max(a[1], b[1]))];
      if (to - from > HAIR) {
        const slope = (b[0] - a[0]) / (b[1] - a[1]);
        const [x1, x2] = [a[0] + (from - a[1]) * slope, a[0] + (to - a[1]) * slope];
        [low, high] = [Math.min(low, x1, x2), Math.max(high, x1, x2)];
      }
      a = b;
    }
    const [left, right, above] = [Math.floor(low + HAIR), Math.ceil(high - HAIR), boxes.at(-1)];
    if (above?.[0] === left && above[2] === right) above[3] = y + 1;
    else boxes.push([left, y, right, y + 1]);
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
