import { mend } from "../../adventure/mend";
import { isHall } from "../../plan/letters";
import {
  CONTENTS,
  isRoom,
  spacesOf,
  themeOf,
  type Dungeon,
  type Level,
  type Room,
  type SpaceContent,
} from "../../plan/model";
import type { Remodeller, RemodelSite } from "../../plan/remodel";
import type { Stock } from "../../plan/stock";
import { InputError } from "../../text/input-error";
import { withoutUndefined } from "../../util/json";
import { findRoom, findSpace } from "./find";
import { Revision } from "../revision";

/** A revision in which the GM has changed the walls, so that the stock and the adventure must follow. */
export class HandRevision extends Revision {
  /** The boss and its hoard, while they are on their way to another room. */
  #moving?: Pick<Stock, "creatures" | "treasure">;
  #idCount = 0;

  get remodeller(): Remodeller {
    const { remodeller, id } = this.ruleset;
    if (!remodeller) throw new InputError("edit.ruleset", { ruleset: id });
    return remodeller;
  }

  siteOf(level: Level): RemodelSite {
    const { levels, options, lore } = this.dungeon;
    const nextId = (letter: string): string => `L${level.number}-A${this.count}${letter}${++this.#idCount}`;
    return {
      level,
      levels,
      options,
      tables: this.tables,
      seed: this.seed,
      theme: themeOf(level, lore) ?? "",
      nextId,
    };
  }

  /** Mends the adventure after the walls have changed from what they were `before`. The boss and its hoard follow the goal. */
  mend(before: Dungeon, fresh: ReadonlySet<string>, goal?: string): void {
    const { levels, adventure } = this.dungeon;
    if (!adventure) return;
    const { kept, plot } = mend(adventure, { levels, seed: this.seed, tables: this.tables, fresh, goal });
    [this.dungeon.adventure, this.plot] = [kept, plot];
    if (plot.goal === adventure.goal.room) return;
    const { creatures, treasure } = findSpace(before, adventure.goal.room)[1].stock ?? {};
    this.#moving = structuredClone({ creatures, treasure });
    const [level, lair] = findRoom(this.dungeon, plot.goal);
    const left = levels.flatMap(({ rooms }) => rooms).find(({ id }) => id === adventure.goal.room);
    // Those whom the boss turns out take its old room.
    if (left)
      this.#settle(findRoom(this.dungeon, left.id)[0], left, {
        creatures: lair.stock?.creatures,
        treasure: lair.stock?.treasure,
      });
    if (!fresh.has(lair.id)) this.#settle(level, lair, this.#moving);
  }

  /** Gives a room other creatures and treasure, and keeps its words. */
  #settle(level: Level, room: Room, { creatures, treasure }: Pick<Stock, "creatures" | "treasure">): void {
    const { creatures: gone, treasure: old, ...rest } = room.stock ?? { rolls: [] };
    const hoard = treasure && {
      ...treasure,
      ...(old?.kept === "shown"
        ? { hidden: old.hidden, kept: old.kept }
        : { hidden: this.restocker?.line(level, room, "hiding-places") ?? treasure.hidden, kept: undefined }),
    };
    room.stock = withoutUndefined({ ...rest, creatures, treasure: hoard });
    const held: Partial<Record<SpaceContent, unknown>> = { creatures, treasure };
    room.contents = CONTENTS.filter((content) => (content in held ? held[content] : room.contents.includes(content)));
    this.restocked.add(room.id);
  }

  /** Stocks and furnishes a level's new spaces, and says how each of its secret doors opens. */
  stockFresh(level: Level, fresh: ReadonlySet<string>): void {
    const [restocker, plot] = [this.restocker, this.plot];
    if (!restocker) return;
    const secrets = new Set(level.doorways.flatMap(({ kind, from }) => (kind === "secret" ? from : [])));
    for (const space of spacesOf(level)) {
      if (fresh.has(space.id) && (isRoom(space) || space.contents.length || isHall(space))) {
        const isLair = space.id === plot?.goal && this.#moving;
        // The boss's own row then chooses a lair that suits it.
        if (isLair) space.stock = { creatures: isLair.creatures, rolls: [] };
        space.stock = restocker.room(level, space, plot);
        this.restocked.add(space.id);
      }
      if (secrets.has(space.id) && !space.stock?.secret) {
        space.stock = { rolls: [], ...space.stock, secret: restocker.line(level, space, "secret-doors") };
      } else if (!secrets.has(space.id) && space.contents.includes("secret")) {
        space.contents = space.contents.filter((content) => content !== "secret");
      }
    }
    const furnished = new Map(restocker.furnishedAmong(level, fresh, plot).map((space) => [space.id, space]));
    for (const space of spacesOf(level)) Object.assign(space, furnished.get(space.id));
  }
}
