// A room's floor while it is furnished: what is taken, and what must stay clear.
import { distance, type Box } from "../../plan/geometry";
import type { Feature, Point, Room } from "../../plan/model";
import {
  beyond,
  boxAlong,
  cellsOf,
  centreOf,
  cornersOf,
  grown,
  keyOf,
  SIDES,
  type Side,
  type Stretch,
} from "./stretch";

export type Thing = Omit<Feature, "id" | "corners">;

export class Floor {
  readonly #inside: Set<number>;
  readonly #clear = new Set<number>();
  readonly #taken = new Set<number>();
  /** Cells under whatever gives cover, which no path may rely on. */
  readonly #solid = new Set<number>();

  constructor(
    readonly room: Room,
    readonly cells: readonly Point[],
  ) {
    this.#inside = new Set(cells.map(keyOf));
  }

  keepClear(exit: Stretch): void {
    for (const cell of cellsOf(boxAlong(exit))) this.#clear.add(keyOf(cell));
  }

  /** Adds a feature that others may stand on. */
  add(thing: Thing, box: Box, back?: Side): Feature {
    const feature = {
      id: `${this.room.id}-F${this.room.features.length + 1}`,
      ...thing,
      corners: cornersOf(box, back),
    };
    this.room.features.push(feature);
    return feature;
  }

  /** Adds a feature that has its cells to itself. One with walls also keeps those round it clear. */
  put(thing: Thing, box: Box, back?: Side): Feature {
    for (const key of cellsOf(box).map(keyOf)) {
      this.#taken.add(key);
      if (thing.cover) this.#solid.add(key);
    }
    if (thing.blocks) for (const cell of cellsOf(grown(box, 1))) this.#clear.add(keyOf(cell));
    return this.add(thing, box, back);
  }

  isFree(box: Box): boolean {
    return cellsOf(box)
      .map(keyOf)
      .every((key) => this.#inside.has(key) && !this.#taken.has(key) && !this.#clear.has(key));
  }

  isWalkable(box: Box): boolean {
    return cellsOf(box)
      .map(keyOf)
      .every((key) => this.#inside.has(key) && !this.#solid.has(key));
  }

  /** Whether the rest of the floor would still hang together with this box filled. */
  #staysWhole(box: Box): boolean {
    const filled = new Set([...this.#solid, ...cellsOf(box).map(keyOf)]);
    const left = new Map(this.cells.filter((cell) => !filled.has(keyOf(cell))).map((cell) => [keyOf(cell), cell]));
    const reached = [...left.values()].slice(0, 1);
    for (const cell of reached) {
      left.delete(keyOf(cell));
      for (const side of SIDES) if (left.delete(keyOf(beyond(cell, side)))) reached.push(beyond(cell, side));
    }
    return reached.length > 0 && left.size === 0;
  }

  fits(thing: Thing, box: Box): boolean {
    if (!this.isFree(box)) return false;
    return thing.blocks ? this.isWalkable(grown(box, 1)) : !thing.cover || this.#staysWhole(box);
  }

  /** The centre of the bare cell nearest a point. */
  spotNear(point: Point): Point {
    const bare = this.cells.filter((cell) => !this.#taken.has(keyOf(cell)));
    return (bare.length ? bare : this.cells)
      .map(centreOf)
      .reduce((best, spot) => (distance(spot, point) < distance(best, point) ? spot : best));
  }
}
