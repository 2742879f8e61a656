import type { Point } from "../plan/model";

export type Generation = 13 | 14;

/** The world that documents are made for. */
export interface Target {
  foundry: Generation;
  /** Top-level ids come from it, so that one seed can be created twice. */
  instance: string;
  /**
   * The centre of the hex in row 0 and column 0, in grid sizes, as a `HexagonalGrid` with odd rows or columns gives it.
   * Squares ignore it.
   */
  hexOrigin?: Point;
}
