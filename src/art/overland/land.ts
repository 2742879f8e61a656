// The ground of an overland map: regions with wandering borders, their symbols, and roads.
import { Stream } from "../../dice/stream";
import { regionsOf, type Tract } from "../../plan/country";
import { distance, edgesOf, midpoint } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { markOf, OVERLAND_PEN, placed, stacked } from "../kit/figures";
import { circle, curve, path, rectangle } from "../kit/shapes";
import type { Mark } from "../mark";
import type { Colour } from "../style";
import { terrainOf } from "./terrain";

const { line, solid } = OVERLAND_PEN;

/** The side of an overland square, in the units that its marks are drawn in. */
export const SQUARE = 10;

const WAYS = path(0, -1, 1, 0, 0, 1, -1, 0);
/** Where symbols may stand, from the back to the front. The north-west corner is the coordinates'. */
const SPOTS = path(-0.3, -3.1, 2.8, -2.7, -2.9, -0.7, 0.1, -0.3, 3, 0.3, -2.7, 2.5, 0, 2.8, 2.8, 3);
const ROAD_CLEARANCE = 1.55;
/** In squares: how far a border's corner is drawn in, and how far its sides stray. */
const [ROUNDING, STRAY] = [0.04, 0.045];

/** A map's squares, found by any point in them. */
export interface Atlas {
  seed: string;
  tracts: readonly Tract[];
  at(x: number, y: number): Tract | undefined;
}

const inMarks = ([x, y]: Point): Point => [x * SQUARE, y * SQUARE];

export function tintOf(tracts: readonly Tract[], { kind, land }: Tract): Colour {
  const earlier = regionsOf(tracts).filter((other) => other.kind === kind && other.land.region < land.region);
  return terrainOf(kind).tints[earlier.length % 2 ? 1 : 0];
}

/** Whether two regions meet along the side of a square that runs between two corners. */
function isBorder({ at }: Atlas, a: Point, b: Point): boolean {
  const [[x, y], dx, dy] = [midpoint(a, b), (b[1] - a[1]) / 2, (b[0] - a[0]) / 2];
  const [one, other] = [at(x + dx, y + dy), at(x - dx, y - dy)];
  return one !== undefined && other !== undefined && one.land.region !== other.land.region;
}

/** Where a corner is drawn, and the way that a border runs through it towards `next`. */
function bendAt(atlas: Atlas, corner: Point, next: Point): { point: Point; tangent: Point } {
  const [x, y] = corner;
  const onward: Point = [next[0] - x, next[1] - y];
  const borders = WAYS.filter(([dx, dy]) => isBorder(atlas, corner, [x + dx, y + dy]));
  const [a, b] = borders;
  if (!a || !b || borders.length > 2) return { point: corner, tangent: onward };
  const sign = Math.sign((a[0] - b[0]) * onward[0] + (a[1] - b[1]) * onward[1]) * 0.45;
  return {
    point: [x + (a[0] + b[0]) * 2 * ROUNDING, y + (a[1] + b[1]) * 2 * ROUNDING],
    tangent: [(a[0] - b[0]) * sign, (a[1] - b[1]) * sign],
  };
}

/** A square's side, the same from both of the squares that share it. */
function sideOf(atlas: Atlas, a: Point, b: Point): Point[] {
  if (a[0] + a[1] > b[0] + b[1]) return sideOf(atlas, b, a).reverse();
  const [from, to] = [bendAt(atlas, a, b), bendAt(atlas, b, a)];
  if (!isBorder(atlas, a, b)) return [from.point, to.point].map(inMarks);
  const stream = new Stream(atlas.seed, "border", ...a, ...b);
  const [slow, quick] = [stream.between(-STRAY, STRAY), stream.between(-STRAY, STRAY)];
  return curve(14, (s) => {
    const stray = Math.sin(Math.PI * s) * (slow * Math.sin(2 * Math.PI * s) + quick * Math.sin(3 * Math.PI * s));
    const along = (axis: 0 | 1): number =>
      from.point[axis] +
      (to.point[axis] - from.point[axis]) * s * s * (3 - 2 * s) +
      s * (1 - s) * (from.tangent[axis] * (1 - s) + to.tangent[axis] * s) +
      (a[axis] === b[axis] ? stray : 0);
    return inMarks([along(0), along(1)]);
  });
}

/** From the middle of a square to each side where its road goes on. A road that ends at the map's edge runs off it. */
function roadsOf(atlas: Atlas, { centre: [x, y], land, number }: Tract): Point[][] {
  if (!land.road) return [];
  const joined = WAYS.filter(([dx, dy]) => atlas.at(x + dx, y + dy)?.land.road);
  const off = joined.length === 1 ? WAYS.filter(([dx, dy]) => !atlas.at(x + dx, y + dy)).slice(0, 1) : [];
  // At a junction, the road that runs straight through comes first.
  const runsOn = ([dx, dy]: Point): number => Number(joined.some(([u, v]) => u === -dx && v === -dy));
  const ends = [...joined, ...off].sort((a, b) => runsOn(b) - runsOn(a));
  const sway = new Stream(atlas.seed, "road", number).between(-0.09, 0.09);
  const [first = [0, 0], second = [0, 0], ...rest] = ends;
  const bend = (a: Point, b: Point): Point[] =>
    curve(12, (s) => {
      const along = (axis: 0 | 1): number =>
        (a[axis] * (1 - s) ** 2 + b[axis] * s ** 2) / 2 + sway * Math.sin(Math.PI * s) ** 2;
      return inMarks([x + along(0), y + along(1)]);
    });
  if (!ends.length) return [circle(inMarks([x, y]), 0.5, 12)];
  return [bend(first, second), ...rest.map((end) => bend(end, first))];
}

function symbolMarks({ seed }: Atlas, { id, kind, number, centre, land }: Tract, roads: Point[][]): Mark[] {
  const [x, y] = inMarks(centre);
  // A gap in the symbols must not give a secret place away.
  const isMarked = land.places.some(({ secret }) => !secret);
  return SPOTS.flatMap(([u, v], spot) => {
    const stream = new Stream(seed, "symbol", number, spot);
    const at: Point = [x + u + stream.between(-0.45, 0.45), y + v + stream.between(-0.35, 0.35)];
    const isBare = (isMarked && v > -2) || stream.int(1, 8) === 1;
    if (isBare || roads.flat().some((point) => distance(point, at) < ROAD_CLEARANCE)) return [];
    const symbol = placed(stream.pick(terrainOf(kind).symbols), at, stream.between(0.85, 1.1));
    return stacked(`${id} symbol ${spot}`, "feature", symbol, 10 + 4 * spot);
  });
}

export function landMarks(atlas: Atlas, tract: Tract): Mark[] {
  const { id, centre } = tract;
  // North, east, south and west. A square draws only its east and south borders, and its neighbours draw the others.
  const sides = edgesOf(rectangle(centre, 0.5, 0.5));
  const outline = sides.flatMap(([a, b]) => sideOf(atlas, a, b).slice(1));
  const borders = sides.slice(1, 3).flatMap(([a, b], i) => {
    if (!isBorder(atlas, a, b)) return [];
    return markOf(`${id} border ${i}`, "feature", line(sideOf(atlas, a, b), "#6f5d40", 0.13), 1);
  });
  const roads = roadsOf(atlas, tract);
  const tint = tintOf(atlas.tracts, tract);
  return [
    // Edged in its own colour, or the paper would show between two squares.
    markOf(id, "floor", solid(outline, tint, tint, 0.06)),
    ...borders,
    ...roads.flatMap((points, i) => [
      markOf(`${id} verge ${i}`, "feature", line(points, "#6b4a2b", 0.62), 2),
      markOf(`${id} road ${i}`, "feature", line(points, "#f4e3b4", 0.38), 3),
    ]),
    ...symbolMarks(atlas, tract, roads),
  ];
}
