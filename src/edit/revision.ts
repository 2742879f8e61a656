import { layTrap } from "../plan/floor-cells";
import { boundsOf, atWrapped, boxOf } from "../plan/geometry";
import { isRoom, type Content, type Dungeon, type Level, type Point, type Room } from "../plan/model";
import { noteChoice } from "../plan/stack/ends";
import { rulesetNamed } from "../rulesets/request";
import type { CountedRuleset } from "../rulesets/ruleset";
import { Restocker } from "../stocking/restock";
import { spacesFromEntrance } from "../stocking/factions";
import { tablesWith } from "../tables/edited";
import type { Table, Tables } from "../tables/model";
import { Roller } from "../tables/roller";
import { InputError } from "../text/input-error";
import { finished } from "../util/steps";
import { changeContents } from "./contents";

/** A copy of a whole dungeon while part of it is rolled again. Each revision has dice of its own. */
export class Revision {
  readonly dungeon: Dungeon;
  readonly #ruleset: CountedRuleset;
  readonly #tables: Tables;
  readonly #count: number;
  readonly #seed: string;
  /** Missing for a plan that was never stocked. */
  readonly #restocker?: Restocker;

  constructor(whole: Dungeon, edited: readonly Table[] = []) {
    const ruleset = rulesetNamed(whole.ruleset);
    if (ruleset.counted === false || !ruleset.refit) throw new InputError("reroll.ruleset", { ruleset: ruleset.id });
    this.#ruleset = ruleset;
    this.#count = (whole.rerolls ?? 0) + 1;
    this.#seed = `${whole.seed}\nagain ${this.#count}`;
    this.dungeon = structuredClone({ ...whole, tables: [...edited], rerolls: this.#count });
    // The copies, because what is read from a row is memoized, and the caller may change its own.
    this.#tables = tablesWith(this.dungeon.tables);
    if (!edited.length) delete this.dungeon.tables;
    const { levels, lore } = this.dungeon;
    // A plan without bounds is framed by its rooms, which are about to change.
    for (const level of levels) level.bounds ??= boundsOf(levels);
    this.#restocker = lore && new Restocker(levels, lore, this.#tables, this.#seed, whole.sources);
  }

  #find(roomId: string): [Level, Room] {
    for (const level of this.dungeon.levels) {
      const room = level.rooms.find(({ id }) => id === roomId);
      if (room) return [level, room];
    }
    throw new Error(`There is no room ${roomId}`);
  }

  /** The id of every room. In this order a leader whose room is emptied finds the next farthest. */
  farthestFirst(): string[] {
    return this.dungeon.levels
      .flatMap((level) => spacesFromEntrance(level).filter(isRoom))
      .map(({ id }) => id)
      .reverse();
  }

  /** Gives a room another shape, and answers whether one fitted. `known` is as in `RoomOrder`. */
  reshape(roomId: string, known: ReadonlySet<string> = new Set()): boolean {
    const [level, old] = this.#find(roomId);
    const roller = new Roller(this.#tables, this.#seed, roomId, "shape");
    const bounds = level.bounds ?? boundsOf([level]);
    const { options } = this.dungeon;
    const refit = this.#ruleset.refit?.({ level, room: old, bounds, known, options, tables: this.#tables, roller });
    if (!refit) return false;
    const room: Room = { ...refit.room, contents: old.contents, ...(old.stock && { stock: old.stock }) };
    // A new thing needs a new id, or it would stay deleted where the GM deleted the old one.
    room.features = room.features.map((feature, i) =>
      feature.link ? feature : { ...feature, id: this.#idIn(room, i + 1) },
    );
    room.rolls = room.rolls.filter(({ departures }) => !departures?.includes("again"));
    noteChoice(room, "keptExits", "again");
    level.rooms = level.rooms.map((each) => (each === old ? room : each));
    level.doorways = level.doorways.map((each) => refit.doorways.find(({ id }) => id === each.id) ?? each);
    return true;
  }

  #idIn({ id }: Room, name: string | number): string {
    return `${id}-A${this.#count}-${name}`;
  }

  /** Rolls a room's contents, unless they are `picked`, and stocks it. */
  refill(roomId: string, picked?: readonly Content[]): void {
    const [level, room] = this.#find(roomId);
    const roller = new Roller(this.#tables, this.#seed, roomId, "contents");
    changeContents(level, room, this.#tables, roller, picked);
    if (room.contents.includes("trap")) layTrap(level, room, this.#idIn(room, "trap"), roller);
    if (!this.#restocker) return;
    room.stock = this.#restocker.room(level, room);
    Object.assign(room, this.#restocker.furnished(level, room));
  }

  /** Adds a level below the last. */
  deepen(): void {
    const { levels, options } = this.dungeon;
    const above = atWrapped(levels, -1);
    const order = {
      seed: this.#seed,
      number: above.number + 1,
      rooms: above.rooms.length,
      options,
      tables: this.#tables,
    };
    const bare = finished(this.#ruleset.rollLevel({ ...order, above, deeper: false }));
    const level = this.#restocker?.level(bare) ?? bare;
    // Where it lies within the frame of the level above it shares that frame, so that the two lie over one another.
    const corners = [above.bounds ?? boundsOf([above]), boundsOf([level])].flatMap(
      ([left, top, right, bottom]): Point[] => [
        [left, top],
        [right, bottom],
      ],
    );
    levels.push({ ...level, bounds: boxOf(corners) });
  }
}
