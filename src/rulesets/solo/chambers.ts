// The room of each square of a maze. Nothing here depends on what is rolled there, so a known room never changes.
import { Stream } from "../../dice/stream";
import { atWrapped, contains, edgesOf, rounded, simplified, type Box } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { QUARTER_CIRCLE } from "../../plan/shapes";
import { columnOf, DIRECTIONS, rowOf, type Direction, type Square } from "./grid";
import type { MazeKind } from "./model";

/** Cells to a square's side. Its first row and column are lanes for passages, with rock on either hand. */
export const PITCH = 12;
const [FIRST, LAST] = [2, PITCH - 1];
const TRIES = 12;
/** A curve keeps this share of its cut within the box, so that only a doorway's flat lies on it. */
const INSIDE = 0.02;

export const STEPS: Record<Direction, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export interface Chamber {
  kind: string;
  outline: Point[];
  /** The middle of 3 x 3 cells that are floor on every level, so that stairs line up. */
  centre: Point;
  /** For each wall, the centre of the cell inside its doorway. */
  ports: Record<Direction, Point>;
  pillars: Point[];
  /** In feet. */
  height: number;
}

type Cut = "chamfer" | "round" | "notch" | "ragged";
/** What is taken off a corner of the room's box. */
type Corner = { cut: Cut; wide: number; deep: number } | undefined;
/** Clockwise from the north-west. */
type Corners = (wide: number, deep: number, stream: Stream) => Corner[];

const half = (side: number): number => Math.floor((side - 1) / 2);
const third = (side: number): number => Math.floor(side / 3);

/** So many corners in a row, from any one. */
function some(count: number, corner: Corner, stream: Stream): Corner[] {
  const first = stream.int(0, 3);
  return [0, 1, 2, 3].map((i) => ((i + first) % 4 < count ? corner : undefined));
}

const even = (cut: Cut, size: number): Corner => ({ cut, wide: size, deep: size });

const CORNERS = {
  rectangle: () => [],
  octagon: (wide, deep, stream) => some(4, even("chamfer", third(Math.min(wide, deep))), stream),
  circle: (wide, _, stream) => some(4, even("round", half(wide)), stream),
  apse: (wide, deep, stream) => some(2, even("round", half(Math.min(wide, deep))), stream),
  cross: (wide, deep, stream) => some(4, even("notch", third(Math.min(wide, deep) - 1)), stream),
  tee: (wide, deep, stream) => some(2, { cut: "notch", wide: third(wide), deep: third(deep) }, stream),
  ell: (wide, deep, stream) => some(1, { cut: "notch", wide: half(wide), deep: half(deep) }, stream),
  cave(wide, deep, stream) {
    // Each wall keeps one flat cell for its doorway.
    const flat = (side: number): number => stream.int(2, side - 3);
    const [north, east, south, west] = [flat(wide), flat(deep), flat(wide), flat(deep)];
    return [
      { cut: "ragged", wide: north, deep: west },
      { cut: "ragged", wide: wide - north - 1, deep: east },
      { cut: "ragged", wide: wide - south - 1, deep: deep - east - 1 },
      { cut: "ragged", wide: south, deep: deep - west - 1 },
    ];
  },
} satisfies Record<string, Corners>;
type ChamberKind = keyof typeof CORNERS;

/** How often each shape comes. */
const ODDS: Record<MazeKind, Partial<Record<ChamberKind, number>>> = {
  dungeon: { rectangle: 8, octagon: 2, circle: 2, apse: 2, cross: 1, tee: 1, ell: 2, cave: 2 },
  city: { rectangle: 8, octagon: 1, circle: 1, apse: 1, cross: 1, tee: 2, ell: 4 },
  lair: { cave: 9, rectangle: 1 },
};

/** From the side wall to the top or bottom one, as shares of the cut measured from the box's corner. */
function profileOf(cut: Cut, stream: Stream): Point[] {
  const bulge = cut === "ragged" ? stream.between(-0.26, 0.26) : 0;
  const curve = QUARTER_CIRCLE.slice(1, -1).map(([x, y]): Point => {
    const swell = cut === "ragged" ? 0.95 + 2 * x * y * bulge + stream.between(-0.07, 0.07) : 1;
    return [Math.max(INSIDE, 1 - x * swell), Math.max(INSIDE, 1 - y * swell)];
  });
  const middle: Point[] = cut === "chamfer" ? [] : cut === "notch" ? [[1, 1]] : curve;
  return [[0, 1], ...middle, [1, 0]];
}

function outlineOf([left, top, right, bottom]: Box, corners: readonly Corner[], stream: Stream): Point[] {
  const ring = [0, 1, 2, 3].flatMap((i): Point[] => {
    const [isWest, isNorth] = [i === 0 || i === 3, i < 2];
    const [x, y] = [isWest ? left : right, isNorth ? top : bottom];
    const corner = corners[i];
    if (!corner) return [[x, y]];
    const [dx, dy] = [isWest ? corner.wide : -corner.wide, isNorth ? corner.deep : -corner.deep];
    const points = profileOf(corner.cut, stream).map(([u, v]) => rounded([x + u * dx, y + v * dy]));
    return i % 2 ? points.reverse() : points;
  });
  return simplified(ring);
}

const cornerOf = (square: Square): Point => [(columnOf(square) - 1) * PITCH, (rowOf(square) - 1) * PITCH];

/** The same on every level. */
export function centreOf(seed: string, square: Square): Point {
  const stream = new Stream(seed, "centre", square);
  const [x, y] = cornerOf(square);
  return [x + stream.int(FIRST + 2, LAST - 3) + 0.5, y + stream.int(FIRST + 2, LAST - 3) + 0.5];
}

/** The two cells of the stairs below level `upper`. Flights take turns to lie west and east of the centre. */
export function stairCells([x, y]: Point, upper: number): [head: Point, foot: Point] {
  const side = upper % 2 ? -1 : 1;
  return [
    [x + side, y],
    [x + side, y + side],
  ];
}

function rollSize(stream: Stream, kind: ChamberKind): Point {
  const side = (): number => stream.int(kind === "rectangle" ? 3 : 5, LAST - FIRST);
  const wide = kind === "circle" ? stream.pick([5, 7, 7, 9]) : side();
  const deep = kind === "circle" ? wide : Math.max(side(), wide < 4 ? 5 : 3);
  return [wide, deep];
}

function rollBox(stream: Stream, [wide, deep]: Point, square: Square, centre: Point): Box {
  const start = (axis: 0 | 1, size: number): number => {
    const [edge, cell] = [cornerOf(square)[axis], Math.floor(centre[axis])];
    return stream.int(Math.max(edge + FIRST, cell + 2 - size), Math.min(edge + LAST - size, cell - 1));
  };
  const [left, top] = [start(0, wide), start(1, deep)];
  return [left, top, left + wide, top + deep];
}

/** A cell along the outermost flat of a wall: off the stairs and clear of corners, if it can be. */
function rollPort(stream: Stream, outline: Point[], centre: Point, side: Direction): Point {
  const [dx, dy] = STEPS[side];
  const out = ([x, y]: Point): number => x * dx + y * dy;
  const furthest = Math.max(...outline.map(out));
  const [[x, y], [u, v]] = atWrapped(
    edgesOf(outline).filter((edge) => edge.every((end) => out(end) === furthest)),
    0,
  );
  const cells = Array.from({ length: Math.abs(u - x + v - y) }, (_, i): Point => [
    x - dy * (i + 0.5) - dx / 2,
    y + dx * (i + 0.5) - dy / 2,
  ]);
  const stairs = [1, 2].flatMap((upper) => stairCells(centre, upper)).map(String);
  const choices = [cells.slice(1, -1), cells].map((row) => row.filter((cell) => !stairs.includes(String(cell))));
  return stream.pick(choices.find(({ length }) => length) ?? cells);
}

function pillarsIn([left, top, right, bottom]: Box, [x, y]: Point): Point[] {
  const pillars = [left + 1.5, right - 1.5].flatMap((u) => [top + 1.5, bottom - 1.5].map((v): Point => [u, v]));
  const isHall = Math.min(right - left, bottom - top) >= 6;
  return isHall && pillars.every(([u, v]) => Math.max(Math.abs(u - x), Math.abs(v - y)) > 1) ? pillars : [];
}

export function chamberOf(seed: string, mazeKind: MazeKind, level: number, square: Square): Chamber {
  const stream = new Stream(seed, "chamber", level, square);
  const centre = centreOf(seed, square);
  const core = [-1.45, 1.45].flatMap((dx) => [-1.45, 1.45].map((dy): Point => [centre[0] + dx, centre[1] + dy]));
  const shapes = Object.entries(ODDS[mazeKind]).flatMap(([shape, odds]) =>
    Array<ChamberKind>(odds).fill(shape as ChamberKind),
  );
  // A rectangle always holds the core, and comes sooner or later.
  for (;;) {
    const kind = stream.pick(shapes);
    const size = rollSize(stream, kind);
    for (let i = 0; i < TRIES; i++) {
      const box = rollBox(stream, size, square, centre);
      const outline = outlineOf(box, CORNERS[kind](...size, stream), stream);
      if (!core.every((point) => contains(outline, point))) continue;
      const ports = Object.fromEntries(DIRECTIONS.map((side) => [side, rollPort(stream, outline, centre, side)]));
      const pillars = kind === "rectangle" ? pillarsIn(box, centre) : [];
      return { kind, outline, centre, ports: ports as Chamber["ports"], pillars, height: 5 * stream.int(2, 4) };
    }
  }
}
