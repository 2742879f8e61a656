import { roomAt } from "../rulesets/solo/maze";
import type { Maze, MazeLevel, MazeRoom } from "../rulesets/solo/model";
import { regionAt } from "../rulesets/solo/overland";
import type { Campaign, Delve } from "./model";

export interface Inside {
  delve: Delve;
  maze: Maze;
  level: MazeLevel;
  room: MazeRoom;
}

/** The party's surroundings, unless it is overland. */
export function insideOf({ delve, sites }: Campaign): Inside | undefined {
  const maze = sites.find(({ id }) => id === delve?.site)?.maze;
  const level = delve && maze?.levels[delve.level - 1];
  const room = delve && roomAt(level, delve.square);
  return delve && maze && level && room && { delve, maze, level, room };
}

/** For actions that are open only inside. */
export const requireInside = (campaign: Campaign): Inside => insideOf(campaign) as Inside;

export const rankOf = ({ overland, at }: Campaign): number => regionAt(overland, at).rank;

/** The level of a saving roll against the place itself. */
export const difficultyOf = (campaign: Campaign): number => campaign.delve?.level ?? rankOf(campaign);
