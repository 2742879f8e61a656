import * as v from "valibot";
import type { Link, Row, Table } from "./model";

const integer = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(integer, v.minValue(1));

const link = v.strictObject({
  table: v.string(),
  modifier: v.optional(integer),
  pause: v.optional(v.boolean()),
}) satisfies v.GenericSchema<Link>;

/** What a row holds besides its range and text. A RollTable keeps these in a result's flags. */
export const ROW_RULES = {
  means: v.optional(
    v.record(v.string(), v.union([v.string(), v.pipe(v.number(), v.finite()), v.boolean(), v.array(v.string())])),
  ),
  next: v.optional(v.array(link)),
  again: v.optional(count),
  limit: v.optional(count),
};

export const RANGE = v.strictTuple([integer, integer]);

const row = v.strictObject({ range: RANGE, text: v.string(), ...ROW_RULES }) satisfies v.GenericSchema<Row>;

export const TABLE = v.strictObject({
  id: v.string(),
  name: v.string(),
  description: v.string(),
  icon: v.string(),
  formula: v.string(),
  measure: v.optional(v.picklist(["ft", "sq ft"])),
  original: v.optional(v.boolean()),
  rows: v.array(row),
}) satisfies v.GenericSchema<Table>;
