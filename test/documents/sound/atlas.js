import { inBox } from "./geometry.js";

const COLUMNS = 4096;
const NONE = [];

/** Files things that have a `box` under the tiles that it covers, so that a look-up meets only their neighbours. */
export class Atlas {
  #tiles = new Map();
  #side;

  constructor(things, side) {
    this.#side = side;
    for (const thing of things) {
      for (const key of this.#keysOf(thing.box)) this.#tiles.get(key)?.push(thing) ?? this.#tiles.set(key, [thing]);
    }
  }

  #keysOf(box) {
    const [left, top, right, bottom] = box.map((edge) => Math.floor(edge / this.#side));
    const keys = [];
    for (let row = top; row <= bottom; row++) for (let at = left; at <= right; at++) keys.push(row * COLUMNS + at);
    return keys;
  }

  #tileAt(point) {
    return this.#tiles.get(Math.floor(point[1] / this.#side) * COLUMNS + Math.floor(point[0] / this.#side)) ?? NONE;
  }

  /** The things whose box holds a point. */
  at(point) {
    return this.#tileAt(point).filter(({ box }) => inBox(box, point));
  }

  /** Whether one of those passes a test. */
  some(point, test) {
    return this.#tileAt(point).some((thing) => inBox(thing.box, point) && test(thing));
  }

  /** The things that share a tile with a box. */
  around(box) {
    const things = new Set();
    for (const key of this.#keysOf(box)) for (const thing of this.#tiles.get(key) ?? NONE) things.add(thing);
    return [...things];
  }
}
