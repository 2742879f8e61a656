// The chat card for spaces that have come into sight.
import { flagged } from "../../documents/flags";
import { hasPage, keyOf, titleOf, type Key } from "../../documents/key/key";
import { element, inert } from "../../documents/key/prose";
import { sizeOf } from "../../documents/key/size";
import { rollsSection, spacePage } from "../../documents/key/space-page";
import { readAloud } from "../../documents/key/stock";
import { isRoom, spacesOf, type Dungeon, type Space } from "../../plan/model";
import type { RollRecord } from "../../tables/model";
import { html, type Content } from "../../text/html";
import { t } from "../../text/translate";
import { forGMs, post } from "../chat/card";

/** "everyone" is for a table with no GM, where players read the GM's notes too. */
export type Audience = "gm" | "players" | "everyone";

export interface SpacesCard {
  shows(space: Space): boolean;
  audience: Audience;
  footnote?: string;
}

/** Players cannot open the key, so for them a link is its label. */
const LINK = /@UUID\[[^\]]*\]\{([^}]*)\}/g;

/**
 * Any roll but a room's first may tell of a trap, a secret door or what lies unseen.
 * The same goes for a GM's own rows, so only the die is shown, and the size says what came of it.
 */
function plainSight(key: Key, space: Space): Content {
  const [first] = isRoom(space) ? space.rolls : [];
  const roll = ({ table, die, total }: RollRecord): string => t("exploring.roll", { table, die, total });
  return [
    element("h4", inert(isRoom(space) ? titleOf(space) : t("exploring.passage"))),
    readAloud(space),
    element("p", inert(sizeOf(space, key.measures))),
    first?.die && element("p", element("em", inert(roll(first)))),
  ];
}

function inFull(key: Key, space: Space): Content {
  if (hasPage(space)) return [element("h4", key.cite(space)), spacePage(key, space)];
  return [
    element("h4", t("exploring.passage")),
    element("p", inert(sizeOf(space, key.measures))),
    rollsSection(space.rolls, key.measures),
  ];
}

export function cardContent(dungeon: Dungeon, instance: string, { shows, audience, footnote }: SpacesCard): string {
  const sections = dungeon.levels.flatMap((level) => {
    const key = keyOf(dungeon, level, instance);
    const spaces = spacesOf(level).filter(shows);
    return spaces.map((space) => element("section", (audience === "players" ? plainSight : inFull)(key, space)));
  });
  const body = [sections, footnote && element("p", element("em", footnote))];
  const markup = html`<div class="tabledelve-card tabledelve-step">${body}</div>`.markup;
  return audience === "gm" ? markup : markup.replace(LINK, "$1");
}

/** It names its spaces, so that an undo can take it back. */
export async function postCard(dungeon: Dungeon, instance: string, card: SpacesCard): Promise<void> {
  const spaces = dungeon.levels
    .flatMap(spacesOf)
    .filter(card.shows)
    .map(({ id }) => id);
  const message = { speaker: { alias: t("exploring.speaker") }, content: cardContent(dungeon, instance, card) };
  const data = flagged(message, { instance, spaces });
  await post(card.audience === "gm" ? forGMs(data) : data);
}
