import type { Dungeon, OptionValue } from "../../plan/model";
import { themedKey } from "../../stocking/themes";
import type { Content } from "../../text/html";
import { hasString, t } from "../../text/translate";
import type { DungeonTableData } from "../tables/dungeon-table";
import type { Key } from "./key";
import { levelPage, mapLink, wayList } from "./level-page";
import { loreSections } from "./lore";
import { measuresIn } from "./measures";
import { bullets, element, inert, link, phrase, section } from "./prose";
import { rollsSection } from "./rolls";

/** A saved plan may name a ruleset or an option that this release has no words for. */
const labelOr = (key: string, fallback: string): Content => (hasString(key) ? t(key) : inert(fallback));

function levelSection(key: Key, instance: string): Content {
  const { number } = key.level;
  const values = { key: key.levelLink, map: mapLink(key, instance) };
  return section(t("map.level", { number }), [element("p", phrase("key.overview.level", values)), wayList(key)]);
}

function tablesSection({ lore }: Dungeon, tables: readonly DungeonTableData[]): Content {
  const items = tables.map(({ _id, flags }) => {
    const { kind, level = "" } = flags.tabledelve;
    return link(`RollTable.${_id}`, t(themedKey(lore?.theme, `dungeonTables.${kind}.name`), { level }));
  });
  return section(t("key.overview.tables"), bullets(items));
}

function choiceOf(option: string, value: OptionValue): Content {
  if (typeof value === "boolean") return t(`key.overview.${value}`);
  return labelOr(`options.${option}.choices.${value}`, String(value));
}

export function originSection({ ruleset, seed, options, lore, exploration }: Dungeon): Content {
  const facts: [Content, Content][] = [
    [t("key.overview.ruleset"), labelOr(`rulesets.${ruleset}.label`, ruleset)],
    [t("key.overview.seed"), element("code", inert(seed))],
    ...Object.entries(options)
      .filter(([, value]) => value !== "")
      .map(([option, value]): [Content, Content] => [
        labelOr(`options.${option}.label`, option),
        choiceOf(option, value),
      ]),
  ];
  const credit = `rulesets.${ruleset}.credit`;
  return section(t("key.overview.rolled"), [
    bullets(facts.map(([label, value]) => [element("strong", label, ":"), " ", value])),
    hasString(credit) && element("p", element("em", t(credit))),
    // They name every faction, met or not.
    !exploration && rollsSection(lore?.rolls ?? [], measuresIn(options)),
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
    tablesSection(dungeon, tables),
    keys.map((key) => (key.stacked ? levelSection : levelPage)(key, instance)),
    originSection(dungeon),
  ];
}
