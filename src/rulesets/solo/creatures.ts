import * as v from "valibot";
import { rollFormula } from "../../dice/formula";
import { t } from "../../text/translate";
import type { SoloDice } from "./dice";
import type { Creature, EncounterEntry, CreatureGroup, Maze, Setting } from "./model";

const MR_PER_RANK = 100;
const COUNT = v.object({ count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100)) });
const RARITY = v.object({ rarity: v.picklist(["common", "unusual", "rare"]) });

/** A setting's creatures, and the once-only specials that have been met. Rolling one adds it to `spent`. */
export interface Bestiary {
  setting: Setting;
  spent: number[];
}

function kindOf(dice: SoloDice, entry: EncounterEntry): Creature {
  const { name, mr } = entry.kinds?.length
    ? (entry.kinds[dice.die(entry.name, entry.kinds.length) - 1] ?? entry)
    : entry;
  return { name, mr };
}

function baseEntry(dice: SoloDice, { encounters }: Setting): EncounterEntry {
  return encounters[dice.die(t("solo.tables.encounters"), encounters.length) - 1] as EncounterEntry;
}

/** From the base list, never Special. */
export const rollDweller = (dice: SoloDice, setting: Setting): Creature => kindOf(dice, baseEntry(dice, setting));

function rollSpecial(dice: SoloDice, { setting: { specials }, spent }: Bestiary): CreatureGroup | undefined {
  while (specials.some((_, i) => !spent.includes(i))) {
    const index = dice.die(t("solo.tables.specials"), specials.length) - 1;
    const special = specials[index];
    if (!special || spent.includes(index)) continue;
    if (special.once) spent.push(index);
    const count = special.number ? rollFormula(special.number, dice) : 1;
    if (special.number) dice.note({ table: t("solo.tables.number"), die: special.number, total: count, row: "" });
    return { name: special.name, mr: special.mr, count };
  }
  return undefined;
}

/** A roll on the setting's encounters. `count` numbers anything but a special. */
function rollListed(dice: SoloDice, bestiary: Bestiary, count: (entry: EncounterEntry) => number): CreatureGroup {
  const { encounters } = bestiary.setting;
  const listed = encounters[dice.die(t("solo.tables.encounters"), encounters.length + 1) - 1];
  const special = listed ? undefined : rollSpecial(dice, bestiary);
  if (special) return special;
  const entry = listed ?? baseEntry(dice, bestiary.setting);
  return { ...kindOf(dice, entry), count: count(entry) };
}

function numberMet(dice: SoloDice, group: EncounterEntry["group"]): number {
  const roll = (): number => dice.means("number-met", COUNT).count;
  return group ? (group === "+" ? Math.max : Math.min)(roll(), roll()) : roll();
}

/** An overland encounter, or so many of `dwellers`, cut down to the MR that the region's rank allows. */
export function rollOverlandGroup(
  dice: SoloDice,
  bestiary: Bestiary,
  rank: number,
  dwellers?: Creature,
): CreatureGroup {
  const home = bestiary.setting.encounters.find((entry) =>
    [entry, ...(entry.kinds ?? [])].some(({ name }) => name === dwellers?.name),
  );
  const group = dwellers
    ? { ...dwellers, count: numberMet(dice, home?.group) }
    : rollListed(dice, bestiary, (entry) => numberMet(dice, entry.group));
  const most = Math.max(1, Math.floor((rank * MR_PER_RANK) / group.mr));
  return { ...group, count: Math.min(group.count, most) };
}

export function rollMazeGroup(dice: SoloDice, bestiary: Bestiary, maze: Maze, level: number): CreatureGroup {
  const count = (): number => dice.means("dungeon-number", COUNT).count + level - 1;
  const { rarity } = dice.means("dungeon-encounter", RARITY);
  return rarity === "rare" ? rollListed(dice, bestiary, count) : { ...maze[rarity], count: count() };
}
