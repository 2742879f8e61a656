import type { Tables } from "../../tables/model";
import { rollMazeGroup } from "./creatures";
import { SoloDice } from "./dice";
import { rollFeatures } from "./features";
import { directionTo, turned, type Direction, type Square } from "./grid";
import { forceStairs, hasStairs, newMaze, rollRoom, roomAt, routesLeft } from "./maze";
import type { Maze, MazeKind, MazeLevel, MazeRoom, Setting, WayIn } from "./model";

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
export function rollMaze({ seed, tables, setting, levels, kind, name, wayIn, rank = 1 }: MazeRequest): Maze {
  const dice = new SoloDice(tables, seed, "maze");
  const maze = dice.secretly(() => newMaze(dice, setting, { kind, name, wayIn, rank }));
  const bestiary = { setting, spent: [] };

  const explore = (level: number, square: Square, facing: Direction, from?: Square): MazeRoom => {
    const room = rollRoom(dice, maze, { level, square, facing, from });
    if (dice.happens("encounter-chance")) room.encounter = rollMazeGroup(dice, bestiary, maze, level);
    room.features = rollFeatures(dice, maze, level, levels);
    room.rolls = dice.take();
    const here = maze.levels[level - 1] as MazeLevel;
    // As a party would: on from the newest room, and back only from a dead end.
    for (const link of dice.shuffled(routesLeft(here).filter((route) => route.from === square))) {
      if (!roomAt(here, link.to)) explore(level, link.to, directionTo(square, link.to) as Direction, square);
    }
    return room;
  };

  explore(1, maze.wayIn.square, turned(maze.wayIn.side, 2));
  for (let level = 1; level < levels; level++) {
    const { rooms } = maze.levels[level - 1] as MazeLevel;
    if (!rooms.some(hasStairs)) forceStairs(rooms.at(-1) as MazeRoom);
    for (const { square, facing } of rooms.filter(hasStairs)) {
      (roomAt(maze.levels[level], square) ?? explore(level + 1, square, facing)).stairsUp = true;
    }
  }
  return maze;
}
