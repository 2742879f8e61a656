import { isRoom, type Passage, type Space } from "../../plan/model";
import type { Content } from "../../text/html";
import { capitalised } from "../../text/sentence";
import { t } from "../../text/translate";
import { exitsTable } from "./exits";
import { featureList } from "./features";
import { conditionLines } from "./fixtures";
import { hasPage, type Key } from "./key";
import { bullets, commas, element, inert, phrase, section } from "./prose";
import { rollsSection } from "./rolls";
import { landmarksOf } from "./routes";
import { sizeOf } from "./size";
import { readAloud, stockSections } from "./stock";

/** Blank for a passage that holds nothing, since most do. */
export function contentsOf(key: Key, space: Space): string {
  const contents = space.contents.map((content) => t(key.voiced(`key.contents.${content}`))).join(", ");
  return capitalised(contents || (isRoom(space) ? t("key.contents.empty") : ""));
}

function contentsSection(key: Key, space: Space): Content {
  if (space.stock) return stockSections(key, space, space.stock);
  const contents = contentsOf(key, space);
  return section(t("key.contents.heading"), contents && element("p", contents, "."));
}

const sizeLine = (key: Key, space: Space): Content => element("p", inert(sizeOf(space, key.measures)));

/** The page of a room or a lettered passage. */
export function spacePage(key: Key, space: Space): Content {
  return [
    readAloud(space),
    sizeLine(key, space),
    bullets(conditionLines(space)),
    contentsSection(key, space),
    section(t("key.features.heading"), featureList(key, space)),
    section(t("key.exits.heading"), exitsTable(key, space)),
    rollsSection([...space.rolls, ...(space.stock?.rolls ?? [])], key.measures),
  ];
}

/** Whether a passage without a letter has a door to another, or to what is unseen. That is on no other page. */
export const listsExits = (key: Key, passage: Passage): boolean =>
  key.exitsOf(passage).some(({ doorway, beyond }) => doorway.kind !== "open" && !(beyond && hasPage(beyond)));

/** One page for all passages without a letter, so that no roll is out of the GM's reach. */
export function unletteredPage(key: Key, passages: readonly Passage[]): Content {
  const entries = passages.map((passage) => {
    const places = commas(landmarksOf(key, passage).map(key.linkTo));
    return [
      element("p", element("strong", phrase("key.unlettered.near", { places })), " ", sizeOf(passage, key.measures)),
      featureList(key, passage),
      listsExits(key, passage) && exitsTable(key, passage),
      rollsSection(passage.rolls, key.measures),
    ];
  });
  return [element("p", t("key.unlettered.lead")), entries];
}
