import type { SceneData } from "./scene";

/** Past these, a Scene is slow on a modest machine. */
export const MOST_WALLS = 2000;
export const MOST_DRAWINGS = 500;

export interface Weight {
  walls: number;
  drawings: number;
  /** More levels of fewer rooms would help. */
  tooManyWalls: boolean;
  /** So would a painted background. */
  tooManyDrawings: boolean;
}

/** What a Scene asks of each player's machine. With `painted`, what it will ask once it has its picture. */
export function weightOf(scene: SceneData, painted = false): Weight {
  const walls = scene.walls.length;
  const drawings = scene.drawings.filter(({ hidden }) => hidden || !painted).length;
  return { walls, drawings, tooManyWalls: walls > MOST_WALLS, tooManyDrawings: drawings > MOST_DRAWINGS };
}
