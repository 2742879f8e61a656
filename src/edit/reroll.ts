// Rolling part of a finished dungeon again. Every call leaves its arguments unchanged.
import * as v from "valibot";
import { Stream } from "../dice/stream";
import { CONTENTS, spacesOf, themeOf, type SpaceContent, type Dungeon, type Room } from "../plan/model";
import { changeWhole } from "../plan/seen";
import { MAX_LEVELS } from "../rulesets/request";
import { refuseAmbush, withBattleMended } from "../rulesets/station/skirmish/battle";
import { anyConduct } from "../stocking/sources/draw";
import { tableFor } from "../stocking/themes";
import { tablesWith } from "../tables/edited";
import type { Table } from "../tables/model";
import { sourceFor } from "../tables/source";
import { InputError, quote } from "../text/input-error";
import { Rerolling } from "./rerolling";

export interface RerollOptions {
  only?: "contents";
}

export interface Rerolled {
  dungeon: Dungeon;
  /** A new shape was asked for and none fitted, so only the contents are new. */
  keptShape: boolean;
}

const OPTIONS = v.optional(v.strictObject({ only: v.optional(v.literal("contents")) }));
const PICKED = v.array(v.picklist(CONTENTS));

function revised(dungeon: Dungeon, change: (revision: Rerolling) => void, edited = dungeon.tables): Dungeon {
  return changeWhole(dungeon, (whole) => {
    const revision = new Rerolling(whole, edited);
    change(revision);
    return revision.finish();
  });
}

/** An unseen room is refused in the same words as one that does not exist, which gives nothing away. */
function reviseRoom(dungeon: Dungeon, roomId: string, change: (revision: Rerolling) => void): Dungeon {
  return revised(dungeon, (revision) => {
    const isSeen = dungeon.levels.some(({ rooms }) => rooms.some(({ id }) => id === roomId));
    if (!isSeen) throw new InputError("reroll.room", { id: quote(roomId) });
    change(revision);
  });
}

/** `rerollRoom`, which also tells whether the shape had to be kept. */
export function rollRoomAgain(dungeon: Dungeon, roomId: string, options?: RerollOptions): Rerolled {
  if (Array.isArray(options) || !v.is(OPTIONS, options)) throw new InputError("reroll.option");
  let keptShape = false;
  const rerolled = reviseRoom(dungeon, roomId, (revision) => {
    if (!options?.only) keptShape = !revision.reshape(roomId);
    revision.refill(roomId);
  });
  return { dungeon: rerolled, keptShape };
}

export function rerollRoom(dungeon: Dungeon, roomId: string, options?: RerollOptions): Dungeon {
  return rollRoomAgain(dungeon, roomId, options).dungeon;
}

/** Stocks a room with contents picked by hand. "secret" neither makes a secret door nor removes one. */
export function pickContents(dungeon: Dungeon, roomId: string, contents: readonly SpaceContent[]): Dungeon {
  if (!v.is(PICKED, contents)) throw new InputError("reroll.contents", { known: CONTENTS.join(", ") });
  return reviseRoom(dungeon, roomId, (revision) => {
    revision.refill(roomId, contents);
  });
}

/** The dungeon with one more level, of as many rooms as the last. */
export function addLevel(dungeon: Dungeon): Dungeon {
  return revised(dungeon, (revision) => {
    if (revision.dungeon.levels.length >= MAX_LEVELS) throw new InputError("reroll.deepest", { max: MAX_LEVELS });
    revision.deepen(new Set(dungeon.exploration ? dungeon.levels.flatMap(spacesOf).map(({ id }) => id) : []));
  });
}

/** Rolls every unseen room again, on the GM's `edited` tables or else on those that the dungeon was rolled on. */
export function rerollUnseen(dungeon: Dungeon, edited?: Table[]): Dungeon {
  const seen = new Set(dungeon.levels.flatMap(spacesOf).map(({ id }) => id));
  const rollUnseen = (revision: Rerolling): void => {
    const unseen = revision.farthestFirst().filter((id) => !seen.has(id));
    if (!unseen.length) throw new InputError("reroll.allSeen");
    for (const id of unseen) {
      revision.reshape(id, seen);
      revision.refill(id);
    }
  };
  return revised(dungeon, rollUnseen, edited);
}

export interface Settler {
  name: string;
  uuid: string;
}

const CREATURE_SLOTS = ["inhabitants", "activities", "errands", "reactions"] as const;

/** The names of the tables that a level's creatures are rolled on. */
function creatureTables({ tables = [], lore, levels, sources = [] }: Dungeon, level: number): (string | undefined)[] {
  const theme = themeOf(levels[level - 1], lore);
  const ours = theme ? CREATURE_SLOTS.map((slot) => tableFor(tablesWith(tables), theme, slot).name) : [];
  return [...ours, sourceFor(sources, "creatures", level)?.name];
}

function settled(dungeon: Dungeon, level: number, room: Room, { name, uuid }: Settler): Room {
  const { contents, stock = { rolls: [] } } = room;
  const old = stock.creatures;
  if (old?.uuid === uuid) return { ...room, stock: { ...stock, creatures: { ...old, count: (old.count ?? 1) + 1 } } };
  const conduct = anyConduct(new Stream(dungeon.seed, "settle", room.id, uuid));
  const creatures = { name, uuid, count: 1, ...conduct, ...(old?.boss && { boss: old.boss }) };
  const outdated = creatureTables(dungeon, level);
  return {
    ...room,
    contents: contents.includes("creatures") ? contents : ["creatures", ...contents],
    stock: { ...stock, creatures, rolls: stock.rolls.filter(({ table }) => !outdated.includes(table)) },
  };
}

/** The dungeon with an Actor as one room's creatures. If they are that Actor already, there is one more of them. */
export function settle(dungeon: Dungeon, roomId: string, settler: Settler): Dungeon {
  const isSeen = dungeon.levels.some(({ rooms }) => rooms.some(({ id }) => id === roomId));
  if (!isSeen) throw new InputError("reroll.room", { id: quote(roomId) });
  return changeWhole(dungeon, (whole) => {
    const levels = whole.levels.map((level) => ({
      ...level,
      rooms: level.rooms.map((room) => (room.id === roomId ? settled(whole, level.number, room, settler) : room)),
    }));
    for (const level of levels) for (const room of level.rooms) refuseAmbush(level, room);
    return withBattleMended({ ...whole, levels });
  });
}
