import * as v from "valibot";
import { roomOf } from "../../stocking/wording";
import type { Tables } from "../../tables/model";
import { t } from "../../text/translate";
import { meaningOf, rollUntil, stepOn } from "../meaning";
import { rollDweller, rollMazeGroup } from "./creatures";
import { SoloDice } from "./dice";
import { rollFeatures } from "./features";
import { beside, DIRECTIONS, directionTo, SQUARES, turned, type Direction, type Square } from "./grid";
import type { Creature, Maze, MazeKind, MazeLevel, MazeLink, MazeRoom, Setting, WayIn } from "./model";

const QUARTERS = { ahead: 0, right: 1, left: 3 };
const EXITS = v.object({ exits: v.array(v.picklist(["left", "ahead", "right"])) });
const ENTRANCE = v.object({ kind: v.picklist(["secret", "oneWay", "walled"]) });
const UNUSUAL_TRIES = 20;

export const roomAt = (level: MazeLevel | undefined, square: Square): MazeRoom | undefined =>
  level?.rooms.find((room) => room.square === square);

export const linkBetween = ({ links }: MazeLevel, a: Square, b: Square): MazeLink | undefined =>
  links.find(({ from, to }) => (from === a && to === b) || (from === b && to === a));

export const hasStairs = ({ features }: MazeRoom): boolean => features.some(({ kind }) => kind === "stairs");

/** Whether a party on `square`, which is one end of the link, can go through it. */
export const canPass = ({ from, kind, hidden }: MazeLink, square: Square): boolean =>
  !hidden && kind !== "walled" && (kind !== "oneWay" || from === square);

/** The exits that lead to squares not yet rolled. */
export const routesLeft = (level: MazeLevel): MazeLink[] => level.links.filter(({ to }) => !roomAt(level, to));

/** The rooms whose staircase leads to a square not yet rolled. */
export const stairsLeft = ({ levels }: Maze, level: MazeLevel): MazeRoom[] =>
  level.rooms.filter((room) => hasStairs(room) && !roomAt(levels[level.number], room.square));

export function forceStairs(room: MazeRoom): void {
  room.features.push({ kind: "stairs", name: t("solo.stairs") });
  room.forcedStairs = true;
}

export interface MazeChoices {
  kind?: MazeKind;
  name?: string;
  wayIn?: WayIn;
  rank: number;
  common?: Creature;
  unusual?: Creature;
}

/** A maze with no rooms yet. What is not chosen is rolled; of two rolled creatures, the weaker is the common one. */
export function newMaze(dice: SoloDice, setting: Setting, choices: MazeChoices): Maze {
  const { kind = "dungeon", rank } = choices;
  const side = choices.wayIn?.side ?? (DIRECTIONS[dice.die(t("solo.tables.side"), DIRECTIONS.length) - 1] as Direction);
  const edge = SQUARES.filter((square) => !beside(square, side));
  const square = choices.wayIn?.square ?? (edge[dice.die(t("solo.tables.along"), edge.length) - 1] as Square);
  const [common, unusual] = dice.secretly((): [Creature, Creature] => {
    const first = choices.common ?? rollDweller(dice, setting);
    let second = choices.unusual ?? first;
    for (let i = 0; !choices.unusual && second.name === first.name && i < UNUSUAL_TRIES; i++)
      second = rollDweller(dice, setting);
    return !choices.common && !choices.unusual && second.mr < first.mr ? [second, first] : [first, second];
  });
  const name = choices.name ?? dice.step(`names-${kind}`).record.row;
  return { kind, name, wayIn: { square, side }, rank, common, unusual, levels: [] };
}

function rollExits(dice: SoloDice, square: Square, facing: Direction, first: boolean): Square[] {
  return rollUntil(dice, "solo.room", "exit", (steps) => {
    const step = stepOn(steps, "solo.room");
    const exits = meaningOf(step, EXITS).exits.flatMap((exit) => beside(square, turned(facing, QUARTERS[exit])) ?? []);
    if (first && !exits.length) return undefined;
    dice.note(step.record);
    return exits;
  });
}

/**
 * Rolls a square's exits and looks, and settles each wall that it shares with an earlier room. `from` is the square
 * that the party came from; it is left out for the way in and for stairs.
 */
export function rollRoom(
  dice: SoloDice,
  maze: Maze,
  place: { level: number; square: Square; facing: Direction; from?: Square },
): MazeRoom {
  const { square, facing, from } = place;
  const level = (maze.levels[place.level - 1] ??= { number: place.level, rooms: [], links: [] });
  const exits = rollExits(dice, square, facing, !level.rooms.length);
  for (const link of level.links) {
    // The player has seen this exit from its own room, so even a secret door here is known.
    if (link.to === square && link.from !== from && !exits.includes(link.from))
      link.kind = dice.means("entrance", ENTRANCE).kind;
  }
  for (const to of exits.filter((exit) => !linkBetween(level, square, exit))) {
    const kind = roomAt(level, to) ? dice.means("entrance", ENTRANCE).kind : "open";
    level.links.push({ from: square, to, kind, ...(kind === "secret" ? { hidden: true } : {}) });
  }
  const { row } = dice.fresh(
    `rooms-${maze.kind}`,
    level.rooms.map(({ name }) => name),
  ).record;
  const { title = t("solo.room"), seen, note } = roomOf(row);
  const room: MazeRoom = {
    square,
    facing,
    name: title,
    ...(seen ? { text: seen } : {}),
    ...(note ? { note } : {}),
    features: [],
    rolls: [],
  };
  level.rooms.push(room);
  return room;
}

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
