import type { Stream } from "../../dice/stream";

/** A square of a 6 x 6 grid as its d66: the row from the north, then the column from the west. 11 to 66. */
export type Square = number;

export const SIDE = 6;
/** Clockwise. */
export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const STEPS = { north: -10, east: 1, south: 10, west: -1 };

/** Rows and columns count from 1. */
export const squareAt = (row: number, column: number): Square => row * 10 + column;
export const rowOf = (square: Square): number => Math.floor(square / 10);
export const columnOf = (square: Square): number => square % 10;

/** Row by row. */
export const SQUARES: readonly Square[] = Array.from({ length: SIDE * SIDE }, (_, i) =>
  squareAt(Math.floor(i / SIDE) + 1, (i % SIDE) + 1),
);

/** The next square, unless that is off the grid. */
export function beside(square: Square, direction: Direction): Square | undefined {
  const next = square + STEPS[direction];
  return SQUARES.includes(next) ? next : undefined;
}

export const neighbours = (square: Square): Square[] => DIRECTIONS.flatMap((way) => beside(square, way) ?? []);

/** The way from a square to one that it touches. */
export const directionTo = (from: Square, to: Square): Direction | undefined =>
  DIRECTIONS.find((way) => beside(from, way) === to);

/** After so many quarter turns to the right. */
export const turned = (direction: Direction, quarters: number): Direction =>
  DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % DIRECTIONS.length] as Direction;

export const distance = (a: Square, b: Square): number =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));

export const rollSquare = (stream: Stream): Square => squareAt(stream.int(1, SIDE), stream.int(1, SIDE));
