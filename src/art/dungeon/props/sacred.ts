// What is found in tombs and temples.
import { DUNGEON_PEN, patch } from "../../kit/figures";
import {
  circle,
  loop,
  mirrored,
  ORIGIN,
  path,
  rectangle,
  scaled,
  series,
  shifted,
  spokes,
  star,
} from "../../kit/shapes";
import { fineLines, fineSolids, lined, outlined, traced, type Sketch } from "./sketch";

const { disc, solid } = DUNGEON_PEN;

const COFFIN = mirrored(path(0.2, -0.8, 0.37, -0.38, 0.21, 0.84));
// prettier-ignore
const EFFIGY = mirrored(path(0, -0.68, 0.09, -0.65, 0.13, -0.55, 0.07, -0.42, 0.23, -0.35, 0.24, 0.02, 0.16, 0.08, 0.11, 0.56, 0.16, 0.68, 0, 0.66));
const STAR = star(ORIGIN, 10, [0.3, 0.125]);
// prettier-ignore
const SKULL = mirrored(path(0, -0.38, 0.13, -0.34, 0.19, -0.22, 0.17, -0.09, 0.1, -0.04, 0.09, 0.07));
const APSE = [...path(-1.9, -1.42, 1.9, -1.42), ...circle([0, -0.55], 1.9, 32).slice(8, 25)];
const flame = (x: number, y: number): Sketch => fineSolids("slab", disc([x, y], 0.08));

export const SACRED = {
  coffin: [
    solid(COFFIN, "wood"),
    ...fineLines(loop(scaled(COFFIN, 0.68, 0.86)), path(0, -0.52, 0, 0.2), path(-0.13, -0.32, 0.13, -0.32)),
  ],
  tomb: [
    solid(rectangle(ORIGIN, 0.39, 0.85), "stone"),
    solid(EFFIGY, "slab"),
    ...fineLines(path(-0.2, -0.05, 0, -0.24, 0.2, -0.05), path(0, 0.15, 0, 0.64)),
  ],
  grave: [
    ...outlined(
      mirrored(path(0.3, -0.58, 0.32, 0.6, 0.2, 0.8, 0, 0.85)),
      "wood",
      path(0, -0.58, 0, 0.1),
      path(0, -0.33, 0.15, -0.33, -0.15, -0.33),
      loop(path(-0.38, -0.58, -0.38, -0.8, 0.38, -0.8, 0.38, -0.58)),
    ),
    ...fineSolids("stone", rectangle([0, -0.69], 0.38, 0.11)),
  ],
  sarcophagus: [
    solid(rectangle(ORIGIN, 1, 1.5), "stone"),
    solid(scaled(EFFIGY, 2, 1.65), "slab"),
    ...fineLines(
      loop(rectangle(ORIGIN, 0.82, 1.32)),
      path(-0.42, -0.1, 0, -0.45, 0.42, -0.1),
      path(0, -0.45, 0, 0.95),
      path(-0.17, -0.12, 0.17, -0.12),
    ),
  ],
  slab: [
    ...lined(
      rectangle(ORIGIN, 0.4, 0.84),
      "stone",
      path(-0.4, -0.84, -0.26, -0.7),
      loop(rectangle(ORIGIN, 0.26, 0.7)),
      path(0.26, -0.7, 0.4, -0.84),
      path(0.26, 0.7, 0.4, 0.84),
      path(-0.26, 0.7, -0.4, 0.84),
    ),
  ],
  bones: [
    ...outlined(
      SKULL,
      "slab",
      path(0.09, 0.07, -0.3, 0.32, -0.37, 0.28, -0.3, 0.32, -0.3, 0.4),
      path(-0.09, 0.07, 0.3, 0.32, 0.37, 0.28, 0.3, 0.32, 0.3, 0.4),
    ),
    ...fineSolids("ink", disc([-0.075, -0.18], 0.03), disc([0.075, -0.18], 0.03)),
  ],
  altar: [
    solid(rectangle(ORIGIN, 0.82, 0.34), "stone"),
    solid(star(ORIGIN, 8, [0.24, 0.08]), "ink"),
    ...flame(-0.58, 0),
    ...flame(0.58, 0),
    ...fineLines(path(-0.36, -0.34, -0.36, 0.34), path(0.36, -0.34, 0.36, 0.34)),
  ],
  dais: [
    solid(APSE, "stone"),
    ...fineSolids("slab", rectangle([0, -0.5], 0.8, 0.36)),
    traced(
      loop(shifted(scaled(APSE, 0.8, 0.86), 0, -0.2)),
      path(-0.35, 0.92, -0.35, -0.14),
      loop(rectangle([0, -0.5], 0.8, 0.36).toReversed()),
      path(0.35, -0.14, 0.35, 0.92),
      loop(star([0, -0.5], 8, [0.36, 0.1])),
    ),
    ...flame(-0.55, -0.5),
    ...flame(0.55, -0.5),
  ],
  statue: [solid(disc(ORIGIN, 0.37), "stone"), patch(STAR, "ink")],
  colossus: [
    solid(rectangle(ORIGIN, 1.5, 1.5), "stone"),
    ...fineSolids("slab", disc(ORIGIN, 1.25)),
    solid(scaled(STAR, 3.7), "pit"),
    ...fineLines(loop(disc(ORIGIN, 1.36))),
  ],
  brazier: [
    solid(disc(ORIGIN, 0.34), "pit"),
    solid(
      path(
        0,
        -0.27,
        0.07,
        -0.08,
        0.15,
        -0.14,
        0.19,
        0.08,
        0.08,
        0.21,
        -0.08,
        0.21,
        -0.19,
        0.06,
        -0.12,
        -0.1,
        -0.06,
        -0.03,
      ),
      "slab",
    ),
    ...fineLines(...spokes(3, 0.34, 0.47)),
  ],
  candles: [
    traced(
      path(-0.3, 0.22, 0.3, 0.22),
      path(0, 0.22, 0, 0.36, -0.14, 0.36, 0.14, 0.36),
      ...series(3, -0.3, 0.3, (x, i) =>
        shifted(path(0, 0.22, 0, -0.04, 0.06, -0.12, 0, -0.28, -0.06, -0.12, 0, -0.04), x, i % 2 ? -0.08 : 0),
      ),
    ),
  ],
  bell: [
    solid(mirrored(path(0, -0.38, 0.06, -0.3, 0.18, -0.22, 0.23, 0.1, 0.35, 0.26, 0.08, 0.26, 0.05, 0.36)), "stone"),
    ...fineLines(path(-0.23, 0.12, 0.23, 0.12)),
  ],
  pipes: lined(
    rectangle([0, -0.26], 1.4, 0.1),
    "wood",
    ...series(7, -1.16, 1.16, (x) =>
      loop(shifted(disc([0, 0.19 - Math.abs(x) * 0.05], 0.19 - Math.abs(x) * 0.05), x, -0.16)),
    ),
  ),
  circle: [
    traced(loop(disc(ORIGIN, 1.35)), loop(star(ORIGIN, 16, [1.35, 0.42, 0.85, 0.42]))),
    ...fineLines(loop(disc(ORIGIN, 1.47)), loop(disc(ORIGIN, 0.2))),
  ],
  maze: [traced(series(6, 2.25, 0.25, (r) => path(-r, r, -r, -r, r, -r, r, r)).flat())],
} satisfies Record<string, Sketch>;
