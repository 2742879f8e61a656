// Water, rock and what grows on it.
import type { Point } from "../../../plan/model";
import { DUNGEON_PEN } from "../../kit/figures";
import { loop, mirrored, ORIGIN, path, rectangle, scaled, series, shifted, spokes, star } from "../../kit/shapes";
import { fineLines, fineSolids, lined, outlined, traced, type Sketch } from "./sketch";

const { disc, solid } = DUNGEON_PEN;

const ripple = (x: number, y: number): Point[] => series(7, -0.3, 0.3, (at, i): Point => [x + at, y + (i % 2) * 0.06]);
const stone = (x: number, y: number, radius: number): Point[] =>
  shifted(scaled(star(ORIGIN, 6 + (Math.round(radius * 100) % 2), [1, 0.8, 1, 0.9, 0.75]), radius), x, y);
const blob = (radius: number): Point[] =>
  star(
    ORIGIN,
    36,
    series(36, 0, 6.11, (turn) => radius * (0.84 + 0.1 * Math.sin(2 * turn + 1) + 0.07 * Math.sin(5 * turn))),
  );

const CAP = mirrored(path(0, -0.3, 0.17, -0.25, 0.28, -0.11, 0.3, 0.02, 0.08, 0.02, 0.1, 0.3));
const SHARD = path(0, 0.32, -0.11, -0.22, 0, -0.42, 0.11, -0.22);
const FALLEN = [
  stone(-0.42, -0.45, 0.4),
  stone(0.24, -0.52, 0.33),
  stone(-0.03, 0.04, 0.29),
  stone(-0.56, 0.12, 0.22),
  stone(0.45, -0.06, 0.2),
  stone(-0.25, 0.42, 0.17),
];

/** A ring as a line that starts at its corner nearest to the middle of the fall. */
function fromWithin(ring: Point[]): Point[] {
  const off = ring.map(([x, y]) => Math.hypot(x + 0.1, y + 0.15));
  const first = off.indexOf(Math.min(...off));
  return loop([...ring.slice(first), ...ring.slice(0, first)]);
}

export const GROUND = {
  well: [
    solid(disc(ORIGIN, 0.92), "stone"),
    solid(disc(ORIGIN, 0.6), "pit"),
    ...fineLines(...spokes(12, 0.6, 0.92)),
    ...fineSolids("water", disc([0.05, 0.06], 0.36)),
    ...fineSolids("wood", rectangle(ORIGIN, 0.98, 0.07)),
  ],
  pool: [
    solid(mirrored(path(1, -1.42, 1.42, -1, 1.42, 1, 1, 1.42)), "stone"),
    solid(mirrored(path(0.88, -1.16, 1.16, -0.88, 1.16, 0.88, 0.88, 1.16)), "water"),
    ...fineLines(ripple(-0.4, -0.5), ripple(0.4, -0.05), ripple(-0.2, 0.45)),
  ],
  pond: [
    solid(blob(1.48), "water"),
    traced(ripple(-0.1, 0)),
    ...fineLines(ripple(0.35, -0.45), ripple(-0.3, 0.45)),
    ...fineSolids("stone", stone(1.1, 0.85, 0.17), stone(0.85, 1.1, 0.1), stone(-1.15, -0.8, 0.14)),
  ],
  rubble: [
    ...fineSolids(
      "stone",
      ...FALLEN,
      stone(0.3, 0.42, 0.11),
      stone(0.72, -0.4, 0.12),
      stone(-0.68, 0.58, 0.1),
      stone(0.68, 0.34, 0.07),
      stone(0.08, 0.74, 0.07),
    ),
    traced(fromWithin(stone(-0.03, 0.04, 0.29)), ...FALLEN.filter((_, i) => i !== 2).map(fromWithin)),
  ],
  boulder: [
    solid(stone(0, 0, 0.43), "stone"),
    ...fineLines(path(-0.2, 0.15, 0.02, -0.05, 0.25, 0.02), path(0.02, -0.05, 0, -0.25)),
  ],
  monolith: lined(
    path(-1.02, -0.95, -0.3, -1.08, 0.4, -1, 1, -1.03, 1.08, -0.2, 1.02, 0.98, 0.2, 1.07, -0.96, 1.02, -1.08, 0.2),
    "stone",
    path(-1.02, -0.95, -0.45, -0.4, 0.35, -0.5, 1, -1.03),
    path(0.35, -0.5, 0.5, 0.35, 1.02, 0.98),
    path(0.5, 0.35, -0.3, 0.5, -0.96, 1.02),
    path(-0.3, 0.5, -0.45, -0.4),
  ),
  heap: [
    solid(blob(0.9), "stone"),
    traced(shifted(blob(0.5), 0.03, -0.08).slice(8, 32)),
    ...fineLines(shifted(blob(0.2), 0.03, -0.12).slice(6, 30), ...spokes(11, 0.56, 0.66).slice(3, 9)),
  ],
  crack: [
    solid(
      path(
        0.05,
        -1.45,
        0.02,
        -0.9,
        0.26,
        -0.45,
        0.12,
        0,
        0.3,
        0.5,
        0.04,
        0.95,
        0.08,
        1.45,
        -0.08,
        0.9,
        0.04,
        0.5,
        -0.2,
        0.05,
        -0.02,
        -0.45,
        -0.12,
        -0.92,
      ),
      "pit",
    ),
    ...fineLines(path(-0.2, 0.05, -0.42, 0.2, -0.46, 0.5), path(0.26, -0.45, 0.46, -0.7)),
  ],
  crystals: outlined(
    SHARD,
    "water",
    loop(path(0, 0.32, -0.36, 0.02, -0.4, -0.2, -0.2, -0.1)),
    loop(path(0, 0.32, 0.2, -0.04, 0.38, -0.1, 0.34, 0.1)),
  ),
  mushrooms: [
    solid(CAP, "slab"),
    ...fineSolids("slab", shifted(scaled(CAP, 0.5), 0.3, 0.28)),
    ...fineSolids("stone", disc([-0.1, -0.12], 0.04), disc([0.1, -0.16], 0.035)),
  ],
  roots: [
    traced(
      path(0, -0.45, 0.05, -0.15, -0.05, 0.1, 0.02, 0.45),
      path(0.05, -0.15, 0.25, 0, 0.28, 0.25, 0.42, 0.34),
      path(0.02, -0.3, -0.22, -0.15, -0.28, 0.1, -0.42, 0.2),
      path(-0.05, 0.1, -0.2, 0.34),
      path(0.25, 0, 0.44, -0.05),
    ),
  ],
} satisfies Record<string, Sketch>;
