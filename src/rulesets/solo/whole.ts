import type { Tables } from "../../tables/model";
import type { Maze, MazeKind, Setting, WayIn } from "./model";

export interface MazeRequest {
  seed: string;
  tables: Tables;
  setting: Setting;
  levels: number;
  kind?: MazeKind;
  name?: string;
  wayIn?: WayIn;
  rank?: number;
}
/** The procedure run until no route is left, on exactly `levels` levels. */
export declare function rollMaze(request: MazeRequest): Maze;
