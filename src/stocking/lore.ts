import type { Level } from "../plan/model";
import type { Faction } from "../plan/stock";
import type { Meaning, Row } from "../tables/model";
import { mindPenalty } from "./penalties";
import type { Hand } from "./hand";
import { inhabited } from "./territory";
import { entryOf } from "./wording";

/** The inhabited spaces that a level needs for each further faction. */
const HOMES_NEEDED = [1, 3, 7, 16, 28];

/** A faction, and what its row means. A GM's own row means nothing. */
export interface RolledFaction {
  faction: Faction;
  means?: Meaning;
}

/** The factions that the fullest level has room for. One whose members have all been deleted is passed over. */
export function rollFactions(hand: Hand, levels: readonly Level[]): RolledFaction[] {
  const homes = Math.max(...levels.map((level) => inhabited(level).length));
  const members = hand.deck.table("inhabitants").rows;
  const peopled = ({ means }: Row): boolean => !means || members.some((row) => row.means?.faction === means.faction);
  const left = new Set(hand.deck.table("factions").rows.filter(peopled));
  const sides: RolledFaction[] = [];
  while (left.size && homes >= (HOMES_NEEDED[sides.length] ?? Infinity)) {
    // The first has dealings with all the others, so it must be able to think.
    const unfit = ({ means }: Row): boolean => !sides.length && means !== undefined && means.mind !== "thinking";
    const { row, text } = hand.draw("factions", (row) => (left.has(row) ? Number(unfit(row)) : 2));
    if (!left.delete(row)) break;
    const faction: Faction = entryOf(text);
    const [first] = sides;
    if (first && (first.means?.mind ?? "thinking") === "thinking") {
      faction.relation = hand.draw("relations", mindPenalty(row.means?.mind)).text;
    }
    sides.push({ faction, means: row.means });
  }
  return sides;
}
