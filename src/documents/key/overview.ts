import { boxOf, contains } from "../../plan/geometry";
import { spacesOf, type Dungeon, type Level, type OptionValue } from "../../plan/model";
import { html, type Content } from "../../text/html";
import { hasString, t } from "../../text/translate";
import { sceneId } from "../ids";
import type { DungeonTableData } from "../tables/dungeon-table";
import { bearing, compass } from "./compass";
import { keyedSpaces, type Key } from "./key";
import { loreSections } from "./lore";
import { measuresIn } from "./measures";
import { bullets, element, inert, link, phrase, section, table } from "./prose";
import { rollsSection } from "./rolls";
import { destination } from "./routes";
import { briefSizeOf } from "./size";
import { contentsOf } from "./space-page";
import { describeWay, joinsLevels } from "./ways";

/** A saved plan may name a ruleset or an option that this release has no words for. */
const labelOr = (key: string, fallback: string): Content => (hasString(key) ? t(key) : inert(fallback));

/** Which ninth of the map holds the entrance. */
function entrancePart(level: Level): string {
  const [left, top, right, bottom] = boxOf(spacesOf(level).flatMap(({ outline }) => outline));
  const third = (at: number, low: number, high: number): number => Math.floor((3 * (at - low)) / (high - low)) - 1;
  const [x, y] = [third(level.entrance[0], left, right), third(level.entrance[1], top, bottom)];
  return x || y ? compass(bearing([0, 0], [x, y])) : t("key.overview.middle");
}

function wayInSection(key: Key, instance: string): Content {
  const { level } = key;
  const map = link(`Scene.${sceneId(instance, level.number)}`, t("key.overview.map"));
  const first = spacesOf(level).find(({ outline }) => contains(outline, level.entrance));
  const start = phrase("key.overview.start", { part: entrancePart(level), map });
  const onward = first && [" ", phrase("key.overview.onward", { destination: destination(key, first) })];
  return section(t("key.overview.wayIn"), element("p", start, onward));
}

function indexSection(key: Key): Content {
  const headings = [t("key.overview.place"), t("key.overview.size"), t("key.contents.heading")];
  const rows = keyedSpaces(key.level).map((space) => [
    key.linkTo(space),
    inert(briefSizeOf(space, key.measures)),
    contentsOf(space),
  ]);
  return section(t("key.overview.index"), table(headings, rows));
}

function offMapSection(key: Key): Content {
  const ways = keyedSpaces(key.level).flatMap((space) =>
    space.features.filter(joinsLevels).map((way) => [key.linkTo(space), ": ", describeWay(key, space, way)]),
  );
  return section(t("key.overview.offMap"), bullets(ways));
}

function tablesSection(tables: readonly DungeonTableData[]): Content {
  const items = tables.map(({ _id, flags }) => {
    const uuid = `RollTable.${_id}`;
    // prettier-ignore
    const button = html`<button type="button" data-tabledelve="roll" data-table="${uuid}">${t("key.overview.roll")}</button>`;
    return [
      link(uuid, t(`dungeonTables.${flags.tabledelve.kind}.name`, { level: flags.tabledelve.level ?? "" })),
      " ",
      button,
    ];
  });
  return section(t("key.overview.tables"), bullets(items));
}

function choiceOf(option: string, value: OptionValue): Content {
  if (typeof value === "boolean") return t(`key.overview.${value}`);
  return labelOr(`options.${option}.choices.${value}`, String(value));
}

function originSection({ ruleset, seed, options, lore }: Dungeon): Content {
  const facts: [Content, Content][] = [
    [t("key.overview.ruleset"), labelOr(`rulesets.${ruleset}.label`, ruleset)],
    [t("key.overview.seed"), element("code", inert(seed))],
    ...Object.entries(options).map(([option, value]): [Content, Content] => [
      labelOr(`options.${option}.label`, option),
      choiceOf(option, value),
    ]),
  ];
  const credit = `rulesets.${ruleset}.credit`;
  return section(t("key.overview.rolled"), [
    bullets(facts.map(([label, value]) => [element("strong", label, ":"), " ", value])),
    hasString(credit) && element("p", element("em", t(credit))),
    rollsSection(lore?.rolls ?? [], measuresIn(options)),
  ]);
}

export function overviewPage(
  dungeon: Dungeon,
  keys: readonly Key[],
  tables: readonly DungeonTableData[],
  instance: string,
): Content {
  return [
    element("p", element("strong", inert(dungeon.name))),
    dungeon.lore && loreSections(dungeon.lore, keys),
    tablesSection(tables),
    keys.map((key) => [wayInSection(key, instance), indexSection(key), offMapSection(key)]),
    originSection(dungeon),
    element("p", html`<button type="button" data-tabledelve="delete">${t("key.overview.delete")}</button>`),
  ];
}
