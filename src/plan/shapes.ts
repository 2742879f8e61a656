import type { Stream } from "../dice/stream";
import { BoundedMap } from "../util/memoize";
import { areaOf, atWrapped, boxOf, rounded, simplified } from "./geometry";
import type { Point } from "./model";

/** Cosine and sine from 0° to 90° in steps of 15°. Engines disagree on the last digit of `Math.sin`. */
// prettier-ignore
export const QUARTER_CIRCLE: readonly Point[] = [[1, 0], [0.9659, 0.2588], [0.866, 0.5], [0.7071, 0.7071], [0.5, 0.866], [0.2588, 0.9659], [0, 1]];

/** 24 points round the unit circle, 15° apart. */
const CIRCLE = [0, 1, 2, 3].flatMap((quarter) =>
  QUARTER_CIRCLE.slice(0, -1).map(([cos, sin]): Point => {
    const turns = [cos, -sin, -cos, sin];
    return [atWrapped(turns, quarter), atWrapped(turns, quarter - 1)];
  }),
);

/** A box of whole cells. A room is entered across its width. */
interface Extent {
  width: number;
  depth: number;
  /** A cave's radius in each direction of the circle. */
  radii?: readonly number[];
}

export interface Shape extends Extent {
  kind: ShapeKind;
}

/** Each end of each axis is a flat of whole cells, so that a door can stand flush there. */
function ellipse({ width, depth }: Extent): Point[] {
  const [rx, ry] = [width / 2, depth / 2];
  const [flatX, flatY] = [width % 2 ? 0.5 : 1, depth % 2 ? 0.5 : 1];
  const swell = Math.sqrt(1 + ((flatX * flatX) / (rx * rx) + (flatY * flatY) / (ry * ry)) / 2);
  const curve = QUARTER_CIRCLE.map(([c, s]): Point => [rx * swell * c, ry * swell * s]);
  const between = curve.filter(([x, y]) => x > flatX + 0.4 && y > flatY + 0.4 && x < rx && y < ry);
  const quarter: Point[] = [[rx, flatY], ...between, [flatX, ry]];
  const half = [...quarter, ...quarter.map(([x, y]): Point => [-x, y]).reverse()];
  return [...half, ...half.map(([x, y]): Point => [-x, -y])].map(([x, y]): Point => [rx + x, ry + y]).reverse();
}

function cave({ width, depth, radii = [1] }: Extent): Point[] {
  const ring = CIRCLE.map(([x, y], i): Point => [x * atWrapped(radii, i), y * atWrapped(radii, i)]).reverse();
  const [left, top, right, bottom] = boxOf(ring);
  return ring.map(([x, y]) => [((x - left) / (right - left)) * width, ((y - top) / (bottom - top)) * depth]);
}

// prettier-ignore
const OUTLINES = {
  rectangle: ({ width: w, depth: d }: Extent): Point[] => [[0, 0], [0, d], [w, d], [w, 0]],
  triangle: ({ width: w, depth: d }: Extent): Point[] => [[0, 0], [w / 2, d], [w, 0]],
  trapezoid: ({ width: w, depth: d }: Extent): Point[] => {
    const i = Math.max(1, Math.round(w / 5));
    return [[0, 0], [i, d], [w - i, d], [w, 0]];
  },
  hexagon: ({ width: w, depth: d }: Extent): Point[] => {
    const i = Math.round((w - 0.1) / 4);
    return [[i, 0], [0, d / 2], [i, d], [w - i, d], [w, d / 2], [w - i, 0]];
  },
  octagon: ({ width: w, depth: d }: Extent): Point[] => {
    const i = Math.round(Math.min(w, d) * 0.58) / 2;
    return [[i, 0], [0, i], [0, d - i], [i, d], [w - i, d], [w, d - i], [w, i], [w - i, 0]];
  },
  cross: ({ width: w, depth: d }: Extent): Point[] => {
    const [i, j] = [Math.round(w * 0.28), Math.round(d * 0.28)];
    return [[i, 0], [i, j], [0, j], [0, d - j], [i, d - j], [i, d], [w - i, d], [w - i, d - j], [w, d - j], [w, j], [w - i, j], [w - i, 0]];
  },
  ell: ({ width: w, depth: d }: Extent): Point[] => {
    const [i, j] = [Math.ceil(w * 0.55), Math.ceil(d * 0.55)];
    return [[0, 0], [0, d], [i, d], [i, j], [w, j], [w, 0]];
  },
  tee: ({ width: w, depth: d }: Extent): Point[] => {
    const [i, j] = [Math.round(w * 0.25), Math.floor(d * 0.5)];
    return [[i, 0], [i, j], [0, j], [0, d], [w, d], [w, j], [w - i, j], [w - i, 0]];
  },
  apse: (shape: Extent): Point[] => {
    const { width: w, depth: d } = shape;
    const r = Math.min(w, d);
    const round = ellipse({ ...shape, depth: r }).filter(([, y]) => y > r / 2).sort((a, b) => a[0] - b[0]);
    return [[0, 0], ...round.map(([x, y]): Point => [x, y + d - r]), [w, 0]];
  },
  circle: ellipse,
  oval: ellipse,
  cave,
};

export type ShapeKind = keyof typeof OUTLINES;
export const SHAPE_KINDS = Object.keys(OUTLINES) as ShapeKind[];

/** Points as (across, ahead) from the near left corner of the shape's box: clockwise, once ahead is up. */
export function outlineOfShape(shape: Shape): Point[] {
  return simplified(OUTLINES[shape.kind](shape).map(rounded));
}

/** Areas already worked out, by kind and size. Caves are not kept, because no two are alike. */
const areas = new BoundedMap<string, number>();

function areaOfShape(shape: Shape): number {
  const key = `${shape.kind} ${shape.width} ${shape.depth}`;
  const known = areas.get(key);
  const area = known ?? -areaOf(outlineOfShape(shape));
  if (known === undefined && !shape.radii) areas.set(key, area);
  return area;
}

/** Depth over width at which each shape looks most like itself, where that is not 1. */
const ASPECT: Partial<Record<ShapeKind, number>> = {
  triangle: 0.87,
  trapezoid: 0.7,
  hexagon: 0.87,
  oval: 1.5,
  cave: 0.85,
  apse: 1.5,
};

/** Below this many cells across, only a rectangle is still recognisable. */
const LEAST_SIDE = 4;
/** Its longer side over its shorter. In a slimmer one, a door by a point opens on a gap too tight for a token. */
const SLIMMEST_TRIANGLE = 1.25;
const AREA_TOLERANCE = 0.09;

function caveRadii(stream: Stream): number[] {
  const lobes = Array.from({ length: CIRCLE.length / 3 }, () => stream.between(0.62, 1));
  return CIRCLE.map((_, i) => {
    const [lobe, share] = [Math.floor(i / 3), (i % 3) / 3];
    return atWrapped(lobes, lobe) * (1 - share) + atWrapped(lobes, lobe + 1) * share + stream.between(-0.045, 0.045);
  });
}

export function shapeOfSize(kind: ShapeKind, width: number, depth: number, stream: Stream): Shape {
  if (Math.min(width, depth) < LEAST_SIDE) return { kind: "rectangle", width, depth };
  if (kind === "triangle" && Math.max(width, depth) > SLIMMEST_TRIANGLE * Math.min(width, depth))
    return { kind: "trapezoid", width, depth };
  return { kind, width, depth, radii: kind === "cave" ? caveRadii(stream) : undefined };
}

/** The shape of that kind whose area, in cells, is nearest to `area`. */
export function shapeOfArea(kind: ShapeKind, area: number, stream: Stream): Shape {
  const { radii } = shapeOfSize(kind, LEAST_SIDE, LEAST_SIDE, stream);
  const aspect = ASPECT[kind] ?? 1;
  const side = Math.round(Math.sqrt(area / aspect));
  let best = { shape: { kind, width: LEAST_SIDE, depth: LEAST_SIDE, radii }, miss: Infinity };
  for (let width = Math.max(LEAST_SIDE, side - 1); width <= side * 1.5 + LEAST_SIDE; width++) {
    const ideal = width * aspect;
    for (const depth of kind === "circle" ? [width] : [-1, 0, 1].map((off) => Math.round(ideal) + off)) {
      if (depth < LEAST_SIDE) continue;
      const shape = { kind, width, depth, radii };
      const areaMiss = Math.abs(areaOfShape(shape) / area - 1);
      const miss = areaMiss + 0.25 * Math.abs(depth / ideal - 1) + Number(areaMiss > AREA_TOLERANCE);
      if (miss < best.miss) best = { shape, miss };
    }
  }
  return best.shape;
}

/** The next smaller shape of the same kind, if there is one. A huge one shrinks by more at a time. */
export function shrunk(shape: Shape): Shape | undefined {
  const { kind, width, depth } = shape;
  const less = (side: number): number => side - Math.max(1, Math.floor(side / 20));
  if (kind !== "rectangle") {
    const smaller = { ...shape, width: less(width), depth: Math.round((depth * less(width)) / width) };
    return Math.min(smaller.width, smaller.depth) >= LEAST_SIDE ? smaller : undefined;
  }
  if (Math.max(width, depth) <= LEAST_SIDE) return undefined;
  return width > depth ? { ...shape, width: less(width) } : { ...shape, depth: less(depth) };
}
