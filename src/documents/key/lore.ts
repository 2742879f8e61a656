import { spacesOf } from "../../plan/model";
import type { Lore } from "../../plan/stock";
import { themedKey } from "../../stocking/themes";
import type { Content } from "../../text/html";
import { sentence } from "../../text/sentence";
import { hasString, t } from "../../text/translate";
import { keyedSpaces, type Key } from "./key";
import { bullets, commas, element, inert, midSentence, section } from "./prose";
import { labelled, partsOf } from "./stock";

/** While exploring, a faction is a surprise until one of its rooms is seen. */
const isMet = (keys: readonly Key[], faction: number): boolean =>
  keys.some(
    ({ exploring, level }) => !exploring || spacesOf(level).some(({ stock }) => stock?.creatures?.faction === faction),
  );

function factionBlocks({ factions }: Lore, keys: readonly Key[]): Content[] {
  return factions.map((faction, i) => {
    const { lead, parts } = partsOf(faction);
    const held = keys.flatMap((key) =>
      keyedSpaces(key.level)
        .filter(({ stock }) => stock?.creatures?.faction === i)
        .map(key.cite),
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
export function loreSections(lore: Lore, keys: readonly Key[]): Content {
  const theme = `options.theme.choices.${lore.theme}`;
  return [
    element("p", hasString(theme) && [element("em", sentence(t(theme))), " "], inert(sentence(lore.history))),
    section(
      t(themedKey(lore.theme, "key.lore.factions")),
      lore.factions.some((_, i) => isMet(keys, i)) && factionBlocks(lore, keys),
    ),
    section(t("key.lore.relations"), relations(lore, keys)),
  ];
}
