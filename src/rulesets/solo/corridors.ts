// The ways between a maze's rooms: a door out of one, a passage that may bend twice, and a way into the other.
import { Stream } from "../../dice/stream";
import type { Feature } from "../../plan/feature";
import { simplified } from "../../plan/geometry";
import type { Doorway, Heading, Passage, Point, Segment } from "../../plan/model";
import { PITCH, STEPS, type Chamber } from "./chambers";
import { DIRECTIONS, directionTo, SIDE, turned, type Direction, type Square } from "./grid";
import type { MazeLink, WayIn } from "./model";

const [WIDTH, HEIGHT] = [5, 10];
/** How far the way in reaches beyond the squares, in cells. */
export const PORCH = 2;
const ENTRIES = ["arch", "arch", "open", "open", "door"] as const;

/** A level whose rooms are being joined. */
export interface LevelChambers {
  seed: string;
  number: number;
  /** Whether it is shown to the one who plays it, rather than to a GM. */
  played: boolean;
  /** Of a square that has been rolled. */
  chamberAt(square: Square): Chamber | undefined;
}

export interface Corridor {
  passages: Passage[];
  doorways: Doorway[];
}

export const roomId = (level: number, square: Square): string => `${level}.${square}`;
export const doorwayId = (level: number, square: Square, side: Direction): string => `${roomId(level, square)}.${side}`;

/** So far towards `side`, and then so far to the right. */
function moved([x, y]: Point, side: Direction, ahead: number, right = 0): Point {
  const [dx, dy] = STEPS[side];
  return [x + dx * ahead - dy * right, y + dy * ahead + dx * right];
}

const across = (cell: Point, side: Direction, ahead: number): Segment => [
  moved(cell, side, ahead, -0.5),
  moved(cell, side, ahead, 0.5),
];

/** A feature's corners: one cell wide, from `near` to `far` ahead of a cell's centre. */
export function strip(cell: Point, side: Direction, near: number, far: number): Feature["corners"] {
  const [[nearLeft, nearRight], [farLeft, farRight]] = [across(cell, side, near), across(cell, side, far)];
  return [nearLeft, farLeft, farRight, nearRight];
}

/** Through the cell of rock that lies towards `side` of `cell`. */
function through(cell: Point, side: Direction): Pick<Doorway, "heading" | "near" | "far" | "sill" | "length"> {
  const heading = (2 * DIRECTIONS.indexOf(side)) as Heading;
  return {
    heading,
    near: across(cell, side, 0.5),
    far: across(cell, side, 1.5),
    sill: across(cell, side, 0.5),
    length: 1,
  };
}

/** From the cell `start` to the cell `end`, heading for `side`, with a sidestep in the lane between two squares. */
function passageOf(id: string, start: Point, end: Point, side: Direction, features: Feature[]): Passage {
  const [dx, dy] = STEPS[side];
  const length = (end[0] - start[0]) * dx + (end[1] - start[1]) * dy;
  const shift = (end[1] - start[1]) * dx - (end[0] - start[0]) * dy;
  const axis = dx ? 0 : 1;
  const bend = Math.abs(Math.floor(Math.max(start[axis], end[axis]) / PITCH) * PITCH + 0.5 - start[axis]);
  const wall = (hand: number): Point[] => {
    const turn = bend - hand * Math.sign(shift);
    const bends: Point[] = shift
      ? [
          [turn, hand],
          [turn, shift + hand],
        ]
      : [];
    const places: Point[] = [[-0.5, hand], ...bends, [length + 0.5, shift + hand]];
    return places.map(([ahead, right]) => moved(start, side, ahead, right));
  };
  const outline = simplified([...wall(-0.5), ...wall(0.5).reverse()]);
  return { id, outline, centre: start, width: WIDTH, height: HEIGHT, contents: [], features, rolls: [] };
}

/** A link always begins with the same door, whatever it turns out to be once its far square is rolled. */
export function corridorOf(floor: LevelChambers, { from, to, kind, hidden }: MazeLink): Corridor {
  const { seed, number, played } = floor;
  const side = directionTo(from, to) as Direction;
  const back = turned(side, 2);
  const [port, farPort] = [(floor.chamberAt(from) as Chamber).ports[side], floor.chamberAt(to)?.ports[back]];
  const id = `${roomId(number, from)}-${to}`;
  const exit: Doorway = {
    id: doorwayId(number, from, side),
    kind: hidden ? "secret" : "door",
    from: roomId(number, from),
    to: id,
    ...through(port, side),
  };
  if (!farPort) return { passages: [], doorways: [{ ...exit, unexplored: true }] };

  const end = moved(farPort, back, 2);
  const masonry: Feature[] = kind === "walled" ? [{ id, kind: "masonry", corners: strip(end, side, -0.1, 0.5) }] : [];
  const passages = [passageOf(id, moved(port, side, 2), end, side, masonry)];
  if (kind === "walled") return { passages, doorways: [exit] };

  const [entryId, room] = [doorwayId(number, to, back), roomId(number, to)];
  if (kind === "oneWay") {
    const entry: Doorway = { id: entryId, kind: "door", from: id, to: room, ...through(end, side) };
    return { passages, doorways: [exit, entry].map((doorway) => ({ ...doorway, oneWay: true })) };
  }
  const secret = played ? ({ kind: "door", revealed: true } as const) : ({ kind: "secret" } as const);
  const look = kind === "secret" ? secret : { kind: new Stream(seed, "entry", id).pick(ENTRIES) };
  return { passages, doorways: [exit, { id: entryId, ...look, from: room, to: id, ...through(farPort, back) }] };
}

/** The stair from outside, and the cell at its foot. */
export function porchOf(floor: LevelChambers, { square, side }: WayIn): Corridor & { entrance: Point } {
  const port = (floor.chamberAt(square) as Chamber).ports[side];
  const [dx, dy] = STEPS[side];
  const edge = dx + dy > 0 ? SIDE * PITCH + PORCH + 0.5 : 0.5 - PORCH;
  const top: Point = dx ? [edge, port[1]] : [port[0], edge];
  const [id, back] = [`${floor.number}.porch`, turned(side, 2)];
  const stair: Feature = { id, kind: "entrance", corners: strip(top, back, -0.5, 1.5) };
  const doorway: Doorway = {
    id: doorwayId(floor.number, square, side),
    kind: "arch",
    from: roomId(floor.number, square),
    to: id,
    ...through(port, side),
  };
  const passage = passageOf(id, moved(port, side, 2), top, side, [stair]);
  return { passages: [passage], doorways: [doorway], entrance: moved(top, back, 2) };
}
