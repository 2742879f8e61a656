// The key's own pages, as the pane beside the map shows them.
import { HANDOUT_PAGE_ID, levelPageId, pageId } from "../../documents/ids";
import { withPlainChecks } from "../../documents/key/checks";
import { handoutPage } from "../../documents/key/handout";
import { keyOf, type Key } from "../../documents/key/key";
import { levelPage } from "../../documents/key/level-page";
import { overviewPage } from "../../documents/key/overview";
import { element, inert, table } from "../../documents/key/prose";
import { spacePage } from "../../documents/key/space-page";
import type { DungeonTableData } from "../../documents/tables/dungeon-table";
import { dungeonTables } from "../../documents/tables/tables";
import { spacesOf, type Dungeon, type Level, type Space } from "../../plan/model";
import { INLINE_DICE } from "../../tables/walk";
import { render, trusted, type Content } from "../../text/html";
import { t } from "../../text/translate";
import { memoize } from "../../util/memoize";
import { inSlices, type Progress } from "../../util/steps";
import { placeName } from "./things";

/** Where a link leads: to a space, or to a page that is about none. */
export type Destination = { level?: Level; space?: Space; page?: () => string };

const withTitle = (title: string, body: Content): Content => [element("h3", inert(title)), body];

export class Pages {
  readonly keyOf: (level: Level) => Key;
  readonly #dungeon: Dungeon;
  /** By the id of the document that a link names. */
  readonly #destinations = new Map<string, Destination>();
  #overview?: string;

  constructor(dungeon: Dungeon) {
    const { name, seed, levels, adventure } = dungeon;
    this.#dungeon = dungeon;
    this.keyOf = memoize((level: Level) => keyOf(dungeon, level, seed));
    for (const level of levels) {
      const title = t("map.level", { number: level.number });
      const page = (): string => this.#markup(withTitle(title, levelPage(this.keyOf(level))));
      this.#destinations.set(levelPageId(level.number), { level, page });
      for (const space of spacesOf(level)) this.#destinations.set(pageId(space.id), { level, space });
    }
    if (adventure) this.#add(HANDOUT_PAGE_ID, t("key.handout.title"), () => handoutPage(name, adventure.hook));
  }

  destinationOf(id: string): Destination | undefined {
    return this.#destinations.get(id);
  }

  ofSpace(level: Level, space: Space): string {
    return this.#markup(withTitle(placeName(space), spacePage(this.keyOf(level), space)), true);
  }

  /** It needs the dungeon's tables, which take a while for a large one. */
  async overview(onProgress: Progress): Promise<string> {
    if (this.#overview) return this.#overview;
    const [dungeon, keys] = [this.#dungeon, this.#dungeon.levels.map((level) => this.keyOf(level))];
    const tables = await inSlices(dungeonTables(dungeon, keys, dungeon.seed), onProgress);
    for (const each of tables) this.#addTable(each);
    const body = await inSlices(overviewPage(dungeon, keys, tables), onProgress);
    return (this.#overview = this.#markup(withTitle(dungeon.name, body)));
  }

  #add(id: string, title: string, body: () => Content): void {
    this.#destinations.set(id, { page: () => this.#markup(withTitle(title, body())) });
  }

  #addTable({ _id, name, description, formula, results }: DungeonTableData): void {
    const rows = (): Content[][] => results.map((row) => [[...new Set(row.range)].join("–"), trusted(row.description)]);
    this.#add(_id, name, () => [trusted(description), table([formula, t("key.rolls.result")], rows())]);
  }

  /** What only Foundry could work becomes plain words. No text of a user's can match: `inert` has wrapped its "[". */
  #markup(page: Content, isShort = false): string {
    // A long page names every room, and Tab would take an age to pass it. The list above it has them all.
    const tabIndex = (id: string): number => (isShort || !this.#destinations.get(id)?.space ? 0 : -1);
    return withPlainChecks(render(page))
      .replace(/@UUID\[[\w.-]*?(\w+)\]\{(.*?)\}/gs, (_, id: string, label: string) =>
        this.#destinations.has(id) ? `<a role="link" tabindex="${tabIndex(id)}" data-page="${id}">${label}</a>` : label,
      )
      .replace(INLINE_DICE, "$1")
      .replace(/(<\/?)h2>/g, "$1h4>");
  }
}
