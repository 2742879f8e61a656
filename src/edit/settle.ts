import { Stream } from "../dice/stream";
import type { Dungeon, Room } from "../plan/model";
import { changeWhole } from "../plan/seen";
import { anyConduct } from "../stocking/sources/draw";
import { tableFor } from "../stocking/themes";
import { tablesWith } from "../tables/edited";
import { sourceFor } from "../tables/source";
import { InputError, quote } from "../text/input-error";

export interface Settler {
  name: string;
  uuid: string;
}

const CREATURE_SLOTS = ["inhabitants", "activities", "errands", "reactions"] as const;

/** The names of the tables that a level's creatures are rolled on. */
function creatureTables({ tables = [], lore, sources = [] }: Dungeon, level: number): (string | undefined)[] {
  const ours = lore ? CREATURE_SLOTS.map((slot) => tableFor(tablesWith(tables), lore.theme, slot).name) : [];
  return [...ours, sourceFor(sources, "creatures", level)?.name];
}

function settled(dungeon: Dungeon, level: number, room: Room, { name, uuid }: Settler): Room {
  const { contents, stock = { rolls: [] } } = room;
  const old = stock.creatures;
  if (old?.uuid === uuid) return { ...room, stock: { ...stock, creatures: { ...old, count: (old.count ?? 1) + 1 } } };
  const creatures = { name, uuid, count: 1, ...anyConduct(new Stream(dungeon.seed, "settle", room.id, uuid)) };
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
  return changeWhole(dungeon, (whole) => ({
    ...whole,
    levels: whole.levels.map((level) => ({
      ...level,
      rooms: level.rooms.map((room) => (room.id === roomId ? settled(whole, level.number, room, settler) : room)),
    })),
  }));
}
