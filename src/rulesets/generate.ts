import { boundsOf } from "../plan/bounds";
import { SCHEMA_VERSION, type Dungeon, type Level } from "../plan/model";
import { seenAfter } from "../plan/seen";
import { stockInSteps } from "../stocking/stock";
import { tablesWith } from "../tables/edited";
import { t } from "../text/translate";
import { checkRequest, type Request } from "./request";

/** `generate` a little at a time. Yields the share that is done, from 0 to 1; stop iterating to cancel. */
export function* generateInSteps(request: Request): Generator<number, Dungeon> {
  const { ruleset, seed, name, rooms, levels: depth, options, edited, explore } = checkRequest(request);
  const tables = tablesWith(edited);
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
    let step = steps.next();
    for (; !step.done; step = steps.next()) yield (number - 1 + step.value / rooms) / depth;
    levels.push(step.value);
  }
  const stocking = stockInSteps(levels, { seed, theme: ruleset.theme ?? options.theme, tables });
  let step = stocking.next();
  for (; !step.done; step = stocking.next()) yield 1;
  const stocked = step.value;
  const bounds = boundsOf(levels);
  const whole: Dungeon = {
    schemaVersion: SCHEMA_VERSION,
    ruleset: ruleset.id,
    seed,
    name: name || stocked.name || t("dungeon.unnamed"),
    options,
    ...ruleset.look?.(options),
    lore: stocked.lore,
    levels: stocked.levels.map((level) => ({ ...level, bounds: level.bounds ?? [...bounds] })),
    ...(edited.length ? { tables: edited } : {}),
  };
  return explore ? seenAfter(whole, []) : whole;
}

/** Rolls a dungeon. The same request gives the same dungeon on every machine. */
export function generate(request: Request): Dungeon {
  const steps = generateInSteps(request);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
