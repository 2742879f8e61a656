import { kindOf } from "../plan/kind";
import type { Dungeon, Level, Space } from "../plan/model";
import { depthOf } from "../plan/seen";
import type { PlanFlags } from "../saved/flags";
import { render, type Content } from "../text/html";
import { t } from "../text/translate";
import { eachInSteps, finished, mapInSteps, scaled, type Steps } from "../util/steps";
import { DOCUMENT_OWNERSHIP_LEVELS, JOURNAL_ENTRY_PAGE_FORMATS } from "./constants";
import { categoryId, HANDOUT_PAGE_ID, journalId, levelPageId, OVERVIEW_PAGE_ID, pageId, unletteredPageId } from "./ids";
import { handoutPage } from "./key/handout";
import { hasPage, keyedSpaces, keyOf, rankOf, type Key } from "./key/key";
import { levelPage } from "./key/level-page";
import { overviewPage } from "./key/overview";
import { overlandPages } from "./key/overland";
import { spacePage, unletteredPage } from "./key/space-page";
import type { SceneLayout } from "./layout";
import type { DungeonTableData } from "./tables/dungeon-table";
import { dungeonTables } from "./tables/tables";

/** Leaves room to drag a page between two others. A page's place depends on no other, so a new one moves none. */
const SORT_STEP = 1000;
/** The places in the order of pages that each level has to itself. */
const RANKS = 10_000;

export interface PageData {
  _id: string;
  name: string;
  type: "text";
  title: { show: boolean; level: number };
  text: { format: typeof JOURNAL_ENTRY_PAGE_FORMATS.HTML; content: string };
  sort: number;
  /** Only in a dungeon of several levels. */
  category?: string;
}

export interface CategoryData {
  _id: string;
  name: string;
  sort: number;
}

/** Creation data for a JournalEntry, the same on Foundry 13 and 14. */
export interface JournalData {
  _id: string;
  name: string;
  pages: PageData[];
  /** In a dungeon of several levels: one for the overview, and one for each level. */
  categories?: CategoryData[];
  ownership: { default: typeof DOCUMENT_OWNERSHIP_LEVELS.NONE };
  flags: { tabledelve: PlanFlags & { instance: string; oneScene?: true } };
}

/** The `sort` of a space's page. */
export const sortOf = ({ number }: Level, space: Space): number => (number * RANKS + rankOf(space)) * SORT_STEP;

function page(_id: string, name: string, body: Content, rank: number, depth = 1): PageData {
  // `join` makes one flat string. With `+`, V8 would keep its thousands of pieces, at several times the memory.
  const content = ['<div class="tabledelve-page">', render(body), "</div>"].join("");
  return {
    _id,
    name,
    type: "text",
    title: { show: true, level: depth },
    text: { format: JOURNAL_ENTRY_PAGE_FORMATS.HTML, content },
    sort: rank * SORT_STEP,
  };
}

/** Where there are several levels, Foundry's contents list indents each one's pages below its heading page. */
function* levelPages(key: Key): Steps<PageData[]> {
  const { level, stacked } = key;
  const { number } = level;
  const first = number * RANKS;
  const depth = stacked ? 2 : 1;
  const rest = level.passages.filter((passage) => !hasPage(passage));
  const title = t("key.unlettered.title");
  const restName = stacked ? t("key.onLevel", { title, level: number }) : title;
  return [
    ...(stacked ? [page(levelPageId(number), t("map.level", { number }), levelPage(key), first)] : []),
    ...(yield* mapInSteps(keyedSpaces(level), (space) =>
      page(pageId(space.id), key.nameOf(space), spacePage(key, space), first + rankOf(space), depth),
    )),
    ...(rest.length
      ? [page(unletteredPageId(number), restName, unletteredPage(key, rest), first + RANKS - 1, depth)]
      : []),
  ];
}

/** The overview has one too, as level 0, since Foundry does not say where it lists pages that have none. */
function categoriesFor(dungeon: Dungeon): CategoryData[] | undefined {
  if (depthOf(dungeon) < 2) return undefined;
  return [0, ...dungeon.levels.map(({ number }) => number)].map((number) => ({
    _id: categoryId(number),
    name: number ? t("map.level", { number }) : t("key.overview.title"),
    sort: number * SORT_STEP,
  }));
}

function filed(pages: PageData[], level: number, dungeon: Dungeon): PageData[] {
  const category = categoryId(level);
  if (depthOf(dungeon) > 1) for (const each of pages) each.category = category;
  return pages;
}

const keysOf = (dungeon: Dungeon, instance: string, oneScene = false): Key[] =>
  dungeon.levels.map((level) => keyOf(dungeon, level, instance, oneScene));

/** A journal's pages, and the dungeon's own RollTables, which they link to. */
export function* keyInSteps(
  dungeon: Dungeon,
  instance: string,
  oneScene = false,
): Steps<{ pages: PageData[]; tables: DungeonTableData[] }> {
  if (!kindOf(dungeon).indoors) {
    const pages = overlandPages(dungeon, instance).map(({ id, name, body }, i) => page(pageId(id), name, body, i + 1));
    return { pages, tables: [] };
  }
  const keys = keysOf(dungeon, instance, oneScene);
  const pages = yield* eachInSteps(keys, function* (key) {
    return filed(yield* levelPages(key), key.level.number, dungeon);
  });
  const tables = yield* scaled(dungeonTables(dungeon, keys, instance), () => 1);
  const body = yield* scaled(overviewPage(dungeon, keys, tables), () => 1);
  const overview = page(OVERVIEW_PAGE_ID, t("key.overview.title"), body, 1);
  const hook = dungeon.adventure?.hook;
  const handout = hook ? [page(HANDOUT_PAGE_ID, t("key.handout.title"), handoutPage(dungeon.name, hook), 2)] : [];
  return { pages: [...filed([overview, ...handout], 0, dungeon), ...pages.flat()], tables };
}

/** The tables of `keyInSteps`, without the cost of its pages. */
export function tableDataFor(dungeon: Dungeon, instance: string): DungeonTableData[] {
  return kindOf(dungeon).indoors ? finished(dungeonTables(dungeon, keysOf(dungeon, instance), instance)) : [];
}

/** The GM's key. Its flags hold the plan, from which the dungeon can be changed later. */
export function journalData(
  dungeon: Dungeon,
  { instance, oneScene }: SceneLayout,
  pages: PageData[],
  plan: PlanFlags,
): JournalData {
  const flags = { tabledelve: { instance, ...(oneScene && { oneScene }), ...plan } };
  const categories = categoriesFor(dungeon);
  const ownership = { default: DOCUMENT_OWNERSHIP_LEVELS.NONE };
  return { _id: journalId(instance), name: dungeon.name, pages, ...(categories && { categories }), ownership, flags };
}
