import type { Dungeon, OptionValue } from "../../plan/model";
import type { Lore } from "../../plan/stock";
import { themedKey } from "../../stocking/themes";
import type { Content } from "../../text/html";
import { hasString, sentence, t } from "../../text/translate";
import { mapInSteps, type Steps } from "../../util/steps";
import type { DungeonTableData } from "../tables/dungeon-table";
import { keyedSpaces, type Key } from "./key";
import { historyLine, levelPage, wayList } from "./level-page";
import { measuresIn } from "./measures";
import { adventureOpening } from "./opening";
import { bullets, commas, element, inert, link, midSentence, phrase, section } from "./prose";
import { briefing } from "./skirmish";
import { rollsSection } from "./space-page";
import { labelled, partsOf } from "./stock";

const isMet = ([key]: readonly Key[], faction: number): boolean => !!key?.isMet(faction);

function factionBlocks({ factions }: Lore, keys: readonly Key[]): Content[] {
  const keyed = keys.map((key) => ({ key, spaces: keyedSpaces(key.level) }));
  return factions.map((faction, i) => {
    const { lead, parts } = partsOf(faction);
    const held = keyed.flatMap(({ key, spaces }) =>
      spaces.filter(({ stock }) => stock?.creatures?.faction === i).map(key.cite),
    );
    if (!isMet(keys, i)) return undefined;
    const found = held.length ? labelled(t("key.lore.holds"), commas(held)) : t("key.lore.absent");
    return [element("p", lead), bullets([...parts.values(), found])];
  });
}

function relations({ factions }: Lore, keys: readonly Key[]): Content {
  return bullets(
    factions.flatMap(({ name, relation }, i) => {
      if (!relation || !isMet(keys, 0) || !isMet(keys, i)) return [];
      const pair = t("key.lore.pair", { first: factions[0]?.name ?? "", second: midSentence(name) });
      return [[element("strong", inert(pair)), " ", inert(sentence(relation))]];
    }),
  );
}

/** What the place was, who holds it, and what lies between them. */
function loreSections(lore: Lore, keys: readonly Key[]): Content {
  return [
    historyLine(lore),
    section(
      t(themedKey(lore.theme, "key.lore.factions")),
      lore.factions.some((_, i) => isMet(keys, i)) && factionBlocks(lore, keys),
    ),
    section(t("key.lore.relations"), relations(lore, keys)),
  ];
}

/** A saved plan may name a ruleset or an option that this release has no words for. */
const labelOr = (key: string, fallback: string): Content => (hasString(key) ? t(key) : inert(fallback));

function levelSection(key: Key): Content {
  const { number } = key.level;
  const values = { key: key.levelLink, map: key.mapLink };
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

export function originSection({ ruleset, seed, options, lore, adventure, exploration }: Dungeon): Content {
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
    !exploration && rollsSection([...(lore?.rolls ?? []), ...(adventure?.rolls ?? [])], measuresIn(options)),
  ]);
}

export function* overviewPage(
  dungeon: Dungeon,
  keys: readonly Key[],
  tables: readonly DungeonTableData[],
): Steps<Content> {
  return [
    keys[0] && adventureOpening(keys[0], tables),
    keys[0] && briefing(keys[0], dungeon.grid),
    dungeon.lore && loreSections(dungeon.lore, keys),
    tablesSection(dungeon, tables),
    yield* mapInSteps(keys, (key) => (key.stacked ? levelSection : levelPage)(key)),
    originSection(dungeon),
  ];
}
