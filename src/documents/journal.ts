import type { Dungeon } from "../plan/model";
import { toFlags, type PlanFlags } from "../saved/flags";
import { html, type Content } from "../text/html";
import { t } from "../text/translate";
import { journalId, OVERVIEW_PAGE_ID, pageId } from "./ids";
import { hasPage, keyedSpaces, keyOf, titleOf, type Key } from "./key/key";
import { overviewPage } from "./key/overview";
import { spacePage, unletteredPage } from "./key/space-page";
import type { DungeonTableData } from "./tables/dungeon-table";
import type { Target } from "./target";

const NO_ACCESS = 0;
const HTML_FORMAT = 1;
/** Foundry's own spacing, which leaves room to drag a page between two others. */
const SORT_STEP = 100_000;

export interface PageData {
  _id: string;
  name: string;
  type: "text";
  title: { show: boolean; level: number };
  text: { format: typeof HTML_FORMAT; content: string };
  sort: number;
}

/** Creation data for a JournalEntry, the same on Foundry 13 and 14. */
export interface JournalData {
  _id: string;
  name: string;
  pages: PageData[];
  ownership: { default: typeof NO_ACCESS };
  flags: { tabledelve: PlanFlags & { instance: string } };
}

function page(_id: string, name: string, body: Content): Omit<PageData, "sort"> {
  const content = html`<div class="tabledelve-page">${body}</div>`.markup;
  return { _id, name, type: "text", title: { show: true, level: 1 }, text: { format: HTML_FORMAT, content } };
}

function levelPages(key: Key): Omit<PageData, "sort">[] {
  const pages = keyedSpaces(key.level).map((space) => page(pageId(space.id), titleOf(space), spacePage(key, space)));
  const rest = key.level.passages.filter((passage) => !hasPage(passage));
  if (!rest.length) return pages;
  return [
    ...pages,
    page(pageId(`unlettered ${key.level.number}`), t("key.unlettered.title"), unletteredPage(key, rest)),
  ];
}

/** The GM's key. Its flags hold the plan, from which the dungeon can be changed later. */
export function journalData(dungeon: Dungeon, { instance }: Target, tables: readonly DungeonTableData[]): JournalData {
  const keys = dungeon.levels.map((level) => keyOf(dungeon, level, instance));
  const overview = page(OVERVIEW_PAGE_ID, t("key.overview.title"), overviewPage(dungeon, keys, tables, instance));
  return {
    _id: journalId(instance),
    name: dungeon.name,
    pages: [overview, ...keys.flatMap(levelPages)].map((data, i) => ({ ...data, sort: (i + 1) * SORT_STEP })),
    ownership: { default: NO_ACCESS },
    flags: { tabledelve: { instance, ...toFlags(dungeon) } },
  };
}
