// A level as square patches of sample points. What is worked out for a patch depends only on what lies near it, so a
// change elsewhere leaves its ops as they were.
import { boxOf, grownBox, overlap, type Box } from "../plan/geometry";
import type { Point, Segment } from "../plan/model";

const CELLS = 8;
const PER_CELL = 6;
/** From one sample to the next, in cells. */
export const PITCH = 1 / PER_CELL;
/** The samples along a patch's side. Its last are the next patch's first. */
export const SIDE = CELLS * PER_CELL + 1;
/** A sample in rock belongs to a floor that is within this many samples, which covers the thickness of a wall. */
const MARGIN = 3;
const WIDE = SIDE + 2 * MARGIN;

/** A space or a doorway. */
export interface Tract {
  outline: readonly Point[];
  /** Solid blocks that stand in it. */
  holes?: readonly (readonly Point[])[];
}

/** A number for each sample of a patch, row by row. NaN where there is nothing to ask. */
export type Samples = Float32Array;

export const filled = (value: number): Samples => new Float32Array(SIDE * SIDE).fill(value);

export class Patch<T extends Tract = Tract> {
  /** The place of its first sample. */
  readonly x: number;
  readonly y: number;
  readonly box: Box;
  /** Those that reach it. */
  readonly tracts: readonly T[];
  /** For each sample, 1 more than the index of its tract, and how many samples it lies outside that. */
  readonly #owners = new Uint16Array(WIDE * WIDE);
  readonly #beyond = new Uint8Array(WIDE * WIDE);

  constructor(column: number, row: number, tracts: readonly (readonly [T, Box])[]) {
    this.x = column * CELLS + PITCH / 2;
    this.y = row * CELLS + PITCH / 2;
    this.box = [this.x, this.y, this.x + CELLS, this.y + CELLS];
    const reach = grownBox(this.box, (MARGIN + 1) * PITCH);
    this.tracts = tracts.filter(([, box]) => overlap(box, reach)).map(([tract]) => tract);
    this.tracts.forEach(({ outline, holes = [] }, i) => {
      this.#claim(outline, i + 1);
      for (const hole of holes) this.#claim(hole, 0);
    });
    for (let step = 1; step <= MARGIN; step++) this.#spread(step);
  }

  #claim(ring: readonly Point[], owner: number): void {
    const [, top, , bottom] = boxOf(ring);
    for (let row = 0; row < WIDE; row++) {
      // A little off the sample, or one on a slanting edge might fall between two floors.
      const y = this.y + (row - MARGIN) * PITCH + 1e-3;
      if (y < top || y > bottom) continue;
      const crossings: number[] = [];
      let a = ring.at(-1) as Point;
      for (const b of ring) {
        if (a[1] > y !== b[1] > y) crossings.push(a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]));
        a = b;
      }
      const columns = crossings
        .map((x) => Math.max(0, Math.min(WIDE, Math.ceil((x - this.x) * PER_CELL) + MARGIN)))
        .sort((p, q) => p - q);
      for (let i = 0; i < columns.length; i += 2)
        this.#owners.fill(owner, row * WIDE + (columns[i] as number), row * WIDE + (columns[i + 1] as number));
    }
  }

  #spread(step: number): void {
    const before = this.#owners.slice();
    for (let row = step; row < WIDE - step; row++) {
      for (let at = row * WIDE + step; at < (row + 1) * WIDE - step; at++) {
        if (before[at]) continue;
        const owner = before[at - 1] || before[at + 1] || before[at - WIDE] || before[at + WIDE];
        if (!owner) continue;
        this.#owners[at] = owner;
        this.#beyond[at] = step;
      }
    }
  }

  /** `valueAt` each sample. Its tract is missing in rock, which begins at the wall line or, `withWalls`, behind the wall. */
  sample(valueAt: (x: number, y: number, tract: T | undefined, at: number) => number, withWalls = false): Samples {
    const samples = new Float32Array(SIDE * SIDE);
    for (let row = 0, at = 0; row < SIDE; row++) {
      for (let column = 0; column < SIDE; column++, at++) {
        const own = (row + MARGIN) * WIDE + column + MARGIN;
        const owner = withWalls || !this.#beyond[own] ? (this.#owners[own] as number) : 0;
        samples[at] = valueAt(
          this.x + column * PITCH,
          this.y + row * PITCH,
          owner ? this.tracts[owner - 1] : undefined,
          at,
        );
      }
    }
    return samples;
  }

  /**
   * Lowers each sample that may be within `reach` of a segment to its distance from it, if that is less. The distance
   * is less the segment's `thickness`, which `swell` multiplies sample by sample.
   */
  lowerNear(samples: Samples, segment: Segment, reach: number, thickness = 0, swell?: Samples): void {
    const a = segment[0];
    const b = segment[1];
    const left = Math.max(0, Math.ceil((Math.min(a[0], b[0]) - reach - this.x) * PER_CELL));
    const right = Math.min(SIDE - 1, (Math.max(a[0], b[0]) + reach - this.x) * PER_CELL);
    if (left > right) return;
    const top = Math.max(0, Math.ceil((Math.min(a[1], b[1]) - reach - this.y) * PER_CELL));
    const bottom = Math.min(SIDE - 1, (Math.max(a[1], b[1]) + reach - this.y) * PER_CELL);
    const dx = b[0] - a[0];
    const dy = b[1] - a[1];
    const squared = dx * dx + dy * dy || 1;
    for (let row = top; row <= bottom; row++) {
      const v = this.y + row * PITCH - a[1];
      for (let column = left, at = row * SIDE + left; column <= right; column++, at++) {
        const u = this.x + column * PITCH - a[0];
        const along = (u * dx + v * dy) / squared;
        const share = along < 0 ? 0 : along > 1 ? 1 : along;
        const across = u - dx * share;
        const down = v - dy * share;
        const away = Math.sqrt(across * across + down * down) - thickness * (swell ? (swell[at] as number) : 1);
        if (away < (samples[at] as number)) samples[at] = away;
      }
    }
  }

  /** How far each sample is from the nearest of some segments, up to `most`. */
  distances(segments: readonly Segment[], most: number): Samples {
    const samples = filled(most);
    for (const segment of segments) this.lowerNear(samples, segment, most);
    return samples;
  }
}

/** The patches that lie within `reach` of the `wanted` tracts, from the top left. */
export function patchesOf<T extends Tract>(tracts: readonly T[], wanted: readonly T[], reach = 1): Patch<T>[] {
  const places = new Map<string, Point>();
  for (const { outline } of wanted) {
    const [left, top, right, bottom] = grownBox(boxOf(outline), reach).map((at) => Math.floor(at / CELLS)) as Box;
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) places.set(`${column} ${row}`, [column, row]);
  }
  const boxed = wanted.length ? tracts.map((tract) => [tract, boxOf(tract.outline)] as const) : [];
  return [...places.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]).map((place) => new Patch(...place, boxed));
}
