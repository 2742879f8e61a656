import { TIGHT } from "../adventure/goal";
import { keepRole, plotBelow, plotOn } from "../adventure/plot";
import { built } from "../plan/caves/build";
import { noteDeparture } from "../plan/dig/site";
import { layTrap } from "../plan/floor-cells";
import { areaOf, atWrapped, boundsOf, widenedBounds } from "../plan/geometry";
import { CONTENTS, isRoom, spacesOf, themeOf, type Level, type Room, type SpaceContent } from "../plan/model";
import { doorwaysAt } from "../plan/reach";
import { noteChoice } from "../plan/stack/ends";
import { rollContents } from "../rulesets/d100/ruleset";
import { roomsBelow } from "../rulesets/capacity";
import { holdsZone, makeSafe, refuseAmbush } from "../rulesets/station/skirmish/battle";
import { spacesFromEntrance } from "../stocking/factions";
import { BUILT_IN_TABLES } from "../tables/built-in";
import type { Tables } from "../tables/model";
import { Roller } from "../tables/walk";
import { t } from "../text/translate";
import { finished } from "../util/steps";
import { findRoom } from "./hand/find";
import { Revision } from "./revision";

const TABLE = "d100.contents";

/** Gives a room new `contents`, rolled unless `picked`, with their record and their trap. Its secret doors decide "secret". */
function changeContents(
  level: Level,
  room: Room,
  tables: Tables,
  roller: Roller,
  picked?: readonly SpaceContent[],
): void {
  const names = [tables, BUILT_IN_TABLES].map((each) => each.get(TABLE)?.name);
  const { contents, rolls } = picked
    ? {
        contents: CONTENTS.filter((content) => picked.includes(content)),
        rolls: [{ table: names[0] ?? TABLE, die: "", total: 0, row: t("rolls.picked") }],
      }
    : rollContents(roller);
  const doorways = doorwaysAt(level, room);
  const hasDoor = doorways.some(({ kind, from }) => kind === "secret" && from === room.id);
  const wanted = contents.includes("secret");
  if (wanted && !hasDoor) noteDeparture(rolls.at(-1), "dropped");
  const secret = hasDoor && (wanted || room.contents.includes("secret"));
  room.contents = [...(secret ? (["secret"] as const) : []), ...contents.filter((content) => content !== "secret")];
  room.rolls = [...room.rolls.filter(({ table }) => !names.includes(table)), ...rolls];
  room.features = room.features.filter(({ kind }) => kind !== "trap");
}

/** A revision by the dice: rooms are rolled again, or a level is added. */
export class Rerolling extends Revision {
  /** The id of every room. In this order a leader whose room is emptied finds the next farthest. */
  farthestFirst(): string[] {
    return this.dungeon.levels
      .flatMap((level) => spacesFromEntrance(level).filter(isRoom))
      .map(({ id }) => id)
      .reverse();
  }

  /** Gives a room another shape, and answers whether one fitted. `known` is as in `RoomOrder`. */
  reshape(roomId: string, known: ReadonlySet<string> = new Set()): boolean {
    const [level, old] = findRoom(this.dungeon, roomId);
    const roller = new Roller(this.tables, this.seed, roomId, "shape");
    const bounds = level.bounds ?? boundsOf([level]);
    const { options } = this.dungeon;
    const refit = this.ruleset.refit?.({ level, room: old, bounds, known, options, tables: this.tables, roller });
    if (!refit) return false;
    if (roomId === this.plot?.goal && areaOf(refit.room.outline) < Math.min(TIGHT, areaOf(old.outline))) return false;
    const room: Room = {
      ...refit.room,
      contents: old.contents,
      ...(old.stock && { stock: old.stock }),
      ...(old.fate && { fate: old.fate }),
    };
    // A new thing needs a new id, or it would stay deleted where the GM deleted the old one.
    room.features = room.features.map((feature, i) =>
      feature.link ? feature : { ...feature, id: this.#idIn(room, i + 1) },
    );
    room.rolls = room.rolls.filter(({ departures }) => !departures?.includes("again"));
    this.reshaped.add(roomId);
    noteChoice(room, "keptExits", "again");
    level.rooms = level.rooms.map((each) => (each === old ? room : each));
    level.doorways = level.doorways.map((each) => refit.doorways.find(({ id }) => id === each.id) ?? each);
    return true;
  }

  #idIn({ id }: Room, name: string | number): string {
    return `${id}-A${this.count}-${name}`;
  }

  /** Rolls a room's contents, unless they are `picked`, and stocks it. */
  refill(roomId: string, picked?: readonly SpaceContent[]): void {
    const [level, room] = findRoom(this.dungeon, roomId);
    const roller = new Roller(this.tables, this.seed, roomId, "contents");
    changeContents(level, room, this.tables, roller, picked);
    if (picked) refuseAmbush(level, room);
    else if (holdsZone(level, room)) makeSafe(room);
    if (this.plot) keepRole(this.plot, room, this.tables);
    if (room.contents.includes("trap")) layTrap(level, room, this.#idIn(room, "trap"), roller);
    if (!this.restocker) return;
    this.restocked.add(roomId);
    room.stock = this.restocker.room(level, room, this.plot);
    Object.assign(room, this.restocker.furnished(level, room, this.plot));
  }

  /** Adds a level below the last. An adventure's goal moves down to it, unless the party has `seen` its room. */
  deepen(seen: ReadonlySet<string>): void {
    const { levels, options } = this.dungeon;
    const above = atWrapped(levels, -1);
    const order = {
      seed: this.seed,
      number: above.number + 1,
      options,
      tables: this.tables,
      deeper: false,
    };
    const dug = finished(this.ruleset.rollLevel({ ...order, above, rooms: roomsBelow(this.ruleset, order, above) }));
    const bare = finished(built(dug, options, themeOf(above, this.dungeon.lore) ?? "", this.seed));
    // The boss moves down with its faction, which belongs to the last level's theme.
    if (above.theme) bare.theme = above.theme;
    const before = this.plot;
    if (before) {
      const given = [[...levels, bare], this.seed, this.tables, before] as const;
      this.plot = (seen.has(before.goal) ? plotBelow(...given) : finished(plotOn(...given))) ?? before;
    }
    const level = this.restocker?.level(bare, { roles: this.plot, isSkirmish: !!options.skirmish }) ?? bare;
    for (const { id } of spacesOf(level)) this.restocked.add(id);
    // Where it lies within the frame of the level above it shares that frame, so that the two lie over one another.
    levels.push({ ...level, bounds: widenedBounds(above, level) });
    if (before && this.plot && this.plot.goal !== before.goal) this.#moveBoss(before.goal, this.plot.goal);
  }

  /** The old lair keeps all else that it holds, and a lieutenant takes it over. */
  #moveBoss(from: string, to: string): void {
    const [[level, left], [, entered]] = [findRoom(this.dungeon, from), findRoom(this.dungeon, to)];
    if (!left.stock || !entered.stock) return;
    this.restocked.add(from);
    entered.stock.creatures = left.stock.creatures;
    left.stock.creatures = this.restocker?.room(level, left, this.plot).creatures;
  }
}
