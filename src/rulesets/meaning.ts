import * as v from "valibot";
import { SIDES } from "../plan/dig/rules";
import { onGrid } from "../tables/lengths";
import type { RollRecord, Row } from "../tables/model";
import { applies, type Roller, type Step } from "../tables/walk";
import { InputError, quote } from "../text/input-error";

export const recordsOf = (steps: readonly Step[]): RollRecord[] => steps.map(({ record }) => record);

/** The steps of a chain that count, on one table. */
export const stepsOn = (steps: readonly Step[], table: string): Step[] =>
  steps.filter((step) => step.table.id === table && applies(step));

export function stepOn(steps: readonly Step[], table: string): Step {
  const step = steps.find((each) => each.table.id === table && applies(each));
  if (!step) throw new InputError("table.missing", { id: quote(table) });
  return step;
}

const meaningless = ({ table, row }: Step): InputError =>
  new InputError("table.meaning", { table: table.name, row: row.text });

/** A row is nearly always read in one form. */
const meanings = new WeakMap<Row, { schema: unknown; meaning: unknown }>();

/** What a step's row means, in the form that its ruleset expects. It is shared by every roll of that row. */
export function meaningOf<T>(step: Step, schema: v.GenericSchema<unknown, T>): Readonly<T> {
  const known = meanings.get(step.row);
  if (known?.schema === schema) return known.meaning as T;
  const result = v.safeParse(schema, step.row.means);
  if (!result.success) throw meaningless(step);
  meanings.set(step.row, { schema, meaning: Object.freeze(result.output) });
  return result.output;
}

/** The size that a step rolled, in its table's measure and on whole cells. */
export function sizeRolled(step: Step): number {
  if (step.size === undefined || !step.table.measure) throw meaningless(step);
  return onGrid(step.size, step.table.measure);
}

const MAX_TRIES = 1000;

/** Rolls a chain until `read` accepts it. `wanted` is the key below "errors.unrolled" that says what never came. */
export function rollUntil<T>(roller: Roller, table: string, wanted: string, read: (steps: Step[]) => T | undefined): T {
  let name = table;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const steps = roller.chain(table);
    const result = read(steps);
    if (result !== undefined) return result;
    name = stepOn(steps, table).table.name;
  }
  throw new InputError(`unrolled.${wanted}`, { table: name, max: MAX_TRIES });
}

// How rows name sides, ways and angles.

export const SIDE = v.pipe(
  v.picklist(["left", "ahead", "right", "behind"]),
  v.transform((side): number => SIDES[side]),
);
export const WAY = v.picklist(["up", "down"]);
export const ANGLE = v.pipe(
  v.object({ side: SIDE, degrees: v.picklist([45, 90]) }),
  v.transform(({ side, degrees }) => ({ by: (side * degrees) / 90 })),
);
