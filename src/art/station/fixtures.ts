import type { FixtureSymbol } from "../../plan/feature";
import { atWrapped } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { fine, moved, patch, placed, STATION_PEN } from "../kit/figures";
import { bevelled, circle, grating, ORIGIN, path, rectangle, scaled, spread, star, stripes } from "../kit/shapes";
import type { Figure } from "../mark";
import { hazardBar, PALETTE } from "./palette";

const { disc, line, ring, solid } = STATION_PEN;
const { dark, deep, steel, pale, hazard, orange, rust, wood, red, cyan, teal, blue, navy, leaf, moss } = PALETTE;
const GOODS = [orange, cyan, "slab", leaf, hazard, blue, red] as const;

/** Draws about the origin, with its back to the top. It reaches `w` and `h` each way, and `r` is the lesser. */
type DrawFixture = (w: number, h: number, r: number) => Figure[];

function crateAt([x, y]: Point, r: number): Figure[] {
  const [a, b, c, d] = rectangle([x, y], r * 0.68, r * 0.68);
  return [solid(rectangle([x, y], r, r), orange), line([a, b, c, d, a, c, b, d], rust)];
}

const fronds = (r: number): Figure => solid(star(ORIGIN, 16, [r, r * 0.4]), leaf, moss, 0.025);

const FIXTURES: Readonly<Record<FixtureSymbol, DrawFixture>> = {
  crate: (_w, _h, r) => crateAt(ORIGIN, r * 0.9),
  barrels: (_w, _h, r) =>
    circle([0, r * 0.1], r * 0.56, 3).flatMap((at, i) => [
      solid(disc(at, r * 0.48), i === 1 ? red : hazard),
      ...fine(ring(disc(at, r * 0.18), "ink", 0.025)),
    ]),
  console: (w, h) => [
    solid(path(-w, -h, w, -h, w, 0, w * 0.6, h * 0.3, -w * 0.6, h * 0.3, -w, 0), dark),
    patch(rectangle([0, -h * 0.48], w * 0.72, h * 0.26), cyan),
    ...fine(solid(disc([0, h * 0.68], 0.14), steel), line(path(-w * 0.5, h * 0.04, w * 0.5, h * 0.04), pale)),
  ],
  bench: (w, h) => [
    solid(bevelled([0, -h * 0.35], w, h * 0.6, 0.07), "#9a6fb0"),
    line(
      path(-w, -h * 0.55, ...[-w / 3, w / 3].flatMap((x) => [x, -h * 0.55, x, h * 0.25, x, -h * 0.55]), w, -h * 0.55),
      "#553a66",
    ),
  ],
  planter: (_w, _h, r) => [solid(bevelled(ORIGIN, r, r, r * 0.35), deep), fronds(r * 0.92)],
  vent: (_w, _h, r) => [
    solid(rectangle(ORIGIN, r * 0.9, r * 0.9), deep),
    line(grating(r * 0.72, r * 0.72, 0.13), pale, 0.05),
  ],
  medical: (w, h, r) => {
    const arm = path(-1, -1, -1, -3, 1, -3, 1, -1, 3, -1, 3, 1);
    const cross = [1, -1].flatMap((side) => scaled(scaled(arm, side * r), 0.2));
    return [solid(bevelled(ORIGIN, w * 0.9, h * 0.9, 0.08), "slab"), patch(cross, red)];
  },
  cables: (w, h) =>
    ([dark, orange] as const).map((paint, strand) => {
      const sway = (x: number): number => h * 0.7 * Math.sin((x / w) * (3 + strand) + strand * 2.2);
      return line(
        spread(w * 1.1, 0.07).map((x) => [x, sway(x)]),
        paint,
        0.07,
      );
    }),
  bunk: (w, h) => [
    solid(bevelled(ORIGIN, w * 0.7, h, 0.12), "slab"),
    solid(rectangle([0, h * 0.27], w * 0.56, h * 0.56), teal, "ink", 0.02),
    ...fine(patch(rectangle([0, -h * 0.62], w * 0.36, h * 0.15), pale)),
  ],
  controls: (w, h) => [
    solid(rectangle([0, -h * 0.4], w * 0.9, h * 0.52), deep, hazard),
    patch(stripes([0, -h * 0.4], w * 0.75, h * 0.24, w * 0.5, 0), leaf),
    ...fine(patch(rectangle([w * 0.5, -h * 0.4], w * 0.14, h * 0.24), red)),
  ],
  reactor: (w, h, r) => [
    solid(bevelled(ORIGIN, w, h, 0.15), dark),
    solid(star(ORIGIN, 32, [r * 0.88, r * 0.88, r * 0.68, r * 0.68]), steel),
    solid(disc(ORIGIN, r * 0.38), cyan, teal, r * 0.18),
    ...fine(patch(disc(ORIGIN, r * 0.15), "slab")),
  ],
  holotable: (_w, _h, r) => [
    ...fine(...circle(ORIGIN, r * 0.9, 6).map((at) => solid(disc(at, r * 0.14), steel))),
    solid(disc(ORIGIN, r * 0.7), teal, deep, r * 0.14),
    ring([...disc(ORIGIN, r * 0.42), ...path(0, -r * 0.42), ...disc(ORIGIN, r * 0.16), ...path(0, -r * 0.16)], cyan),
  ],
  tank: (w, h, r) => [
    solid(rectangle(ORIGIN, w, h), dark),
    solid(disc(ORIGIN, r * 0.92), pale),
    solid(disc(ORIGIN, r * 0.26), red, steel, r * 0.16),
    ...fine(ring(disc(ORIGIN, r * 0.68), steel)),
  ],
  fan: (w, h, r) => [
    solid(rectangle(ORIGIN, w, h), steel),
    solid(disc(ORIGIN, r * 0.9), deep),
    patch(
      star(
        ORIGIN,
        25,
        [0.14, 0.82, 0.82, 0.6, 0.14].map((share) => share * r),
      ),
      pale,
    ),
    ...fine(solid(disc(ORIGIN, r * 0.15), hazard)),
  ],
  container: (w, h) => [
    solid(rectangle(ORIGIN, w, h), "#b5483a"),
    line(grating(w - 0.1, h - 0.1, 0.2), "#6e261e", 0.05),
    ...fine(patch(rectangle([w * 0.45, h * 0.55], w * 0.25, h * 0.1), "slab")),
  ],
  garden: (w, h, r) => [
    solid(bevelled(ORIGIN, w, h, r * 0.45), moss, "slab", 0.12),
    fronds(r * 0.82),
    ...fine(patch(star(ORIGIN, 10, [r * 0.36, r * 0.14]), "#a5dd8c")),
  ],
  press: (w, h, r) => [
    ...hazardBar(ORIGIN, w, h).slice(0, 1),
    ...fine(...[-1, 1].flatMap((side) => hazardBar([0, side * (h - 0.1)], w, 0.1))),
    solid(rectangle(ORIGIN, w - 0.2, h - 0.2), dark),
    solid(disc(ORIGIN, r * 0.36), "slab", steel, r * 0.24),
  ],
  pallets: (w, h, r) => [
    solid(rectangle(ORIGIN, w, h), wood),
    line(grating(w, h, 0.26), rust, 0.03),
    ...crateAt([-w * 0.35, -h * 0.35], r * 0.46),
    ...fine(solid(rectangle([w * 0.45, h * 0.45], r * 0.34, r * 0.34), leaf)),
  ],
  debris: (w, h) => {
    const heap = star(ORIGIN, 15, [1, 0.78, 1.05, 0.9, 0.7, 1.1, 0.85]);
    const plates = [path(-0.6, -0.3, -0.1, -0.6, 0.15, -0.1, -0.4, 0.1), path(0.1, 0.15, 0.65, -0.05, 0.45, 0.6)];
    const figures = [
      solid(heap, "#5b5248"),
      ...plates.map((plate, i) => solid(plate, i ? rust : steel)),
      ...fine(line(path(-0.6, 0.55, 0.5, -0.55), pale, 0.07)),
    ];
    return moved(figures, ([x, y]) => [x * w, y * h]);
  },
  lockers: (w, h) => {
    const figures = [
      solid(rectangle(ORIGIN, w, h * 0.65), blue),
      line(grating(w, h * 0.65, 0.47), navy),
      ...fine(...spread(w, 0.47).map((x) => line(path(x - 0.1, h * 0.35, x + 0.1, h * 0.35), "slab"))),
    ];
    return placed(figures, [0, -h * 0.35]);
  },
  shelves: (w, h) => [
    solid(rectangle(ORIGIN, w, h * 0.85), dark),
    patch(stripes(ORIGIN, w - 0.06, h * 0.56, 0.3, 0), orange),
    line(path(-w, 0, w, 0), steel, 0.08),
    ...spread(w - 0.06, 0.3).flatMap((x, i) =>
      fine(
        ...[-1, 1].map((side) => patch(rectangle([x, side * h * 0.36], 0.1, h * 0.24), atWrapped(GOODS, 3 * i + side))),
      ),
    ),
  ],
  desk: (w, h) => [
    solid(bevelled(ORIGIN, w, h * 0.75, 0.08), wood),
    solid(rectangle([-w * 0.35, 0], 0.22, h * 0.3), cyan),
    ...fine(patch(rectangle([w * 0.4, 0], 0.13, h * 0.4), "slab")),
  ],
  forklift: (w, h) => [
    line(path(w, -h * 0.5, w * 0.3, -h * 0.5, w * 0.3, h * 0.5, w, h * 0.5), dark, 0.1),
    ...fine(...[-0.72, -0.05].map((x) => patch(rectangle([w * x, 0], w * 0.14, h * 1.08), "ink"))),
    solid(bevelled([-w * 0.38, 0], w * 0.62, h * 0.85, 0.1), hazard),
    solid(rectangle([-w * 0.28, 0], w * 0.26, h * 0.55), dark),
  ],
};

/** Keeps a fixture off the wall's trim. */
const CLEARANCE = 0.09;

export function fixtureFigures(symbol: FixtureSymbol, halfWidth: number, halfDepth: number): Figure[] {
  const [w, h] = [halfWidth - CLEARANCE, halfDepth - CLEARANCE];
  return FIXTURES[symbol](w, h, Math.min(w, h));
}
