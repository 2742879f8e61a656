import type { Feature, FeatureKind } from "../../plan/feature";
import { distance, midpoint } from "../../plan/geometry";
import { fine, forGm, moved, patch, placed, stacked, STATION_PEN } from "../kit/figures";
import { bevelled, grating, ORIGIN, path, placer, rectangle, spread, star } from "../kit/shapes";
import type { Figure, Mark } from "../mark";
import { bulkheadFigures, doorMarksAt } from "./doors";
import { fixtureFigures } from "./fixtures";
import { PALETTE } from "./palette";

const { disc, line, ring, solid } = STATION_PEN;
const { dark, deep, steel, pale, hazard, red, cyan, blue, navy, leaf } = PALETTE;

/** Draws about the origin, with the far edge at the top. It reaches `w` and `h` each way. */
type DrawFeature = (w: number, h: number, feature: Feature) => Figure[];

/** Treads that narrow downward. */
const steps: DrawFeature = (w, h, { way }) => {
  const down = way === "up" ? 1 : -1;
  const figures = [solid(rectangle(ORIGIN, h, w - 0.06), "slab"), line(grating(h, w - 0.06, 0.2), dark, 0.03)];
  const arrow = patch(path(-0.2, 0, 0.2, 0, 0, down * Math.min(h * 0.8, 0.4)), dark);
  return [...moved(figures, ([x, y]) => [y, x]), arrow];
};

const elevator: DrawFeature = (w, h, { way, choked }) => {
  const r = Math.min(w, h, 0.9) * 0.5;
  const rim = Math.min(w, h, 1.3) * 0.2;
  const tip = way === "up" ? -r : r;
  const sign = choked
    ? line(path(-r, -r, r, r, 0, 0, r, -r, -r, r), red, 0.1)
    : patch(path(-r, -tip * 0.7, r, -tip * 0.7, 0, tip), way === "up" ? leaf : cyan);
  return [solid(bevelled(ORIGIN, w - rim, h - rim, 0.12), "#46535f", hazard, 0.08), sign];
};

/** Its length runs from near to far. */
const tram: DrawFeature = (w, h) => [
  solid(rectangle(ORIGIN, w, h), "#edf2f5", "ink", 0.14),
  patch(rectangle(ORIGIN, 0.2, h - 0.1), "#cdd8e0"),
  ...[-1, 1].flatMap((side) =>
    moved([solid(rectangle(ORIGIN, h - 0.7, 0.15), blue), line(grating(h - 0.7, 0.15, 0.5), navy)], ([x, y]) => [
      side * (w - 0.36) + y,
      x,
    ]),
  ),
];

const FEATURES: Partial<Record<FeatureKind, DrawFeature>> = {
  fixture: (w, h, { symbol }) => (symbol ? fixtureFigures(symbol, w, h) : []),
  bulkhead: (w, h) => placed(bulkheadFigures(w), [0, -h]),
  entrance: (w, h) => {
    const r = Math.min(w, h, 0.9) - 0.07;
    return [
      solid(disc(ORIGIN, r), deep, leaf, 0.1),
      patch(star(ORIGIN, 8, [r * 0.75, r * 0.22]), pale),
      ...fine(ring(disc(ORIGIN, r * 0.5), pale)),
    ];
  },
  sunken: (w, h) => [
    solid(rectangle(ORIGIN, w, h), "#8a9da6", dark, 0.07),
    patch(rectangle(ORIGIN, w - 0.2, h - 0.2), "#a2b5ba"),
    ...fine(...spread(w, 0.9).flatMap((x) => [-h, h].map((y) => patch(disc([x, y], 0.06), steel)))),
  ],
  steps,
  ladder: steps,
  elevator,
  tram,
  trap: () =>
    forGm(solid(path(0, -0.36, 0.38, 0.3, -0.38, 0.3), red, "slab"), line(path(0, -0.12, 0, 0.2), "slab", 0.08)),
};

/** What others stand on lies below them. */
const FEATURE_LAYERS: Partial<Record<FeatureKind, number>> = {
  sunken: 0,
  tram: 0,
  elevator: 100,
  steps: 100,
  ladder: 100,
};
const TOP_LAYER = 200;

/** The corners in the order that the symbol is drawn in. */
function facing({ kind, corners, doors }: Feature): Feature["corners"] {
  const [a, b, c, d] = corners;
  // An elevator's arrow points up or down the page, and a tram runs between its doors.
  if (kind === "elevator" || kind === "trap") {
    const [x, y] = midpoint(a, c);
    const [topLeft, topRight, bottomRight, bottomLeft] = rectangle([x, y], Math.abs(a[0] - x), Math.abs(a[1] - y));
    return [bottomLeft, topLeft, topRight, bottomRight];
  }
  const [door] = doors ?? [];
  return door && (door[0][0] === door[1][0]) !== (b[0] === c[0]) ? [b, c, d, a] : corners;
}

export function stationFeatureMarks(feature: Feature): Mark[] {
  const { id, kind, doors = [] } = feature;
  const [nearLeft, farLeft, farRight, nearRight] = facing(feature);
  const figures = FEATURES[kind]?.(distance(farLeft, farRight) / 2, distance(nearLeft, farLeft) / 2, feature) ?? [];
  const place = placer(midpoint(nearLeft, farRight), midpoint(nearRight, farRight));
  return [
    ...stacked(
      `feature ${id}`,
      kind === "bulkhead" ? "door" : "feature",
      moved(figures, place),
      FEATURE_LAYERS[kind] ?? TOP_LAYER,
    ),
    ...doors.flatMap((sill, i) => doorMarksAt(`${id} ${i}`, "door", sill)),
  ];
}
