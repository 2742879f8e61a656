import { boundsOf } from "../plan/geometry";
import { SCHEMA_VERSION, type Dungeon, type Level } from "../plan/model";
import { seenAfter } from "../plan/seen";
import { stockInSteps } from "../stocking/stock";
import { tablesWith } from "../tables/edited";
import type { Tables } from "../tables/model";
import { t } from "../text/translate";
import { finished, scaled, type Steps } from "../util/steps";
import { checkRequest, type CheckedRequest, type Request } from "./request";
import type { CountedRuleset } from "./ruleset";
import type { Setting } from "./solo/model";

type RolledDungeon = Pick<Dungeon, "levels" | "lore"> & { name?: string };

/** The share of the time that goes by before stocking. */
const DIGGING = 0.6;

function* rollCounted(ruleset: CountedRuleset, request: CheckedRequest, tables: Tables): Steps<RolledDungeon> {
  const { seed, rooms, levels: depth, options, sources } = request;
  const levels: Level[] = [];
  for (let number = 1; number <= depth; number++) {
    const steps = ruleset.rollLevel({
      seed,
      number,
      rooms,
      options,
      tables,
      above: levels.at(-1),
      deeper: number < depth,
    });
    levels.push(yield* scaled(steps, (placed) => (DIGGING * (number - 1 + placed / rooms)) / depth));
  }
  const stocking = stockInSteps(levels, { seed, theme: ruleset.theme ?? options.theme, tables, sources });
  return yield* scaled(stocking, (done) => DIGGING + (1 - DIGGING) * done);
}

/**
 * `generate` a little at a time. Yields the share that is done, from 0 to 1; stop iterating to cancel. `setting` is a
 * checked custom setting, which stands in for the option of that name.
 */
export function* generateInSteps(request: Request, setting?: Setting): Steps<Dungeon> {
  const checked = checkRequest(request);
  const { ruleset, seed, name, levels, options, edited, explore, sources, tokens } = checked;
  const tables = tablesWith(edited);
  const stocked: RolledDungeon =
    ruleset.counted === false
      ? ruleset.rollWhole({ seed, levels, options, tables, setting })
      : yield* rollCounted(ruleset, checked, tables);
  const bounds = boundsOf(stocked.levels);
  const whole: Dungeon = {
    schemaVersion: SCHEMA_VERSION,
    ruleset: ruleset.id,
    seed,
    name: name || stocked.name || t("dungeon.unnamed"),
    options: setting && "setting" in options ? { ...options, setting: setting.name } : options,
    ...ruleset.planKind?.(options),
    ...(stocked.lore && { lore: stocked.lore }),
    ...(ruleset.refit && { rerolls: 0 }),
    levels: stocked.levels.map((level) => ({ ...level, bounds: level.bounds ?? [...bounds] })),
    ...(edited.length ? { tables: edited } : {}),
    ...(sources.length ? { sources } : {}),
    ...(tokens && { tokens }),
  };
  return explore ? seenAfter(whole, []) : whole;
}

/** Rolls a dungeon. The same request gives the same dungeon on every machine. */
export const generate = (request: Request): Dungeon => finished(generateInSteps(request));
