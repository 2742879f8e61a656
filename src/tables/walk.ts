import { InputError, quote } from "../text/input-error";
import { t } from "../text/translate";
import type { Link, RollRecord, Row, Table, Tables } from "./model";
import { sizeOf } from "./size";

const MAX_ROLLS = 1000;

/** Dice inside a row's text. */
export const INLINE_DICE = /\[\[([^[\]]+)\]\]/g;

/** One roll on one table. */
export interface Step {
  table: Table;
  row: Row;
  record: RollRecord;
  /** The size rolled, on a table with a measure. */
  size?: number;
}

/** Yields formulas and receives their totals, so that seeded streams and Foundry's dice can both drive it. */
export type Walk<T> = Generator<string, T, number>;

function tableNamed(tables: Tables, id: string): Table {
  const table = tables.get(id);
  if (!table) throw new InputError("table.missing", { id: quote(id) });
  return table;
}

/** A modifier can push a total past either end, or between rows that no die reaches: the nearest row then serves. */
function rowFor(table: Table, total: number): Row {
  let [nearest, least] = [table.rows[0], Infinity];
  for (const row of table.rows) {
    const off = Math.max(row.range[0] - total, total - row.range[1]);
    if (off <= 0) return row;
    if (off < least) [nearest, least] = [row, off];
  }
  if (!nearest) throw new InputError("table.empty", { table: table.name });
  return nearest;
}

function* rollOnce(table: Table, modifier: number): Walk<Step> {
  const total = yield table.formula;
  const row = rowFor(table, total + modifier);
  let text = "";
  // Splitting on a capturing pattern leaves the formulas at the odd places.
  for (const [i, part] of row.text.split(INLINE_DICE).entries()) text += i % 2 ? String(yield part) : part;
  const record: RollRecord = {
    table: table.name,
    die: table.formula,
    total,
    ...(modifier ? { modifier } : {}),
    row: text,
  };
  const range = sizeOf(table, row);
  if (!range?.formula) return { table, row, record, size: range?.least };
  const size = yield range.formula;
  record.row = t("rolls.sized", { row: text, size, unit: table.measure ?? "" });
  return { table, row, record, size };
}

/** Whether a step applies. One that was rolled again, or repeats another, is only on record. */
export const applies = ({ record }: Step): boolean => !record.departures;

/** The links that follow from some steps. A table that an earlier step leads to is not rolled for a later one too. */
export function linksFrom(steps: readonly Step[]): Link[] {
  const links: Link[] = [];
  for (const { row } of steps.filter(applies)) {
    links.push(...(row.next ?? []).filter((link) => !links.some(({ table }) => table === link.table)));
  }
  return links;
}

/** Rolls a table and all that it leads to, up to the next room or passage. */
export function* walk(tables: Tables, start: Link): Walk<Step[]> {
  const steps: Step[] = [];
  const waiting = [start];
  for (let link = waiting.pop(); link; link = waiting.pop()) {
    const table = tableNamed(tables, link.table);
    const here: Step[] = [];
    for (let owed = 1; owed > 0; owed--) {
      if (steps.length + here.length >= MAX_ROLLS) {
        throw new InputError("table.endless", { table: table.name, max: MAX_ROLLS });
      }
      const step = yield* rollOnce(table, here.length ? 0 : (link.modifier ?? 0));
      const { again = 0, limit = 1 } = step.row;
      const earlier = here.filter((other) => other.row === step.row).length;
      if (earlier < limit) owed += again;
      else {
        step.record.departures = [again ? "rerolled" : "repeat"];
        if (again) owed++;
      }
      here.push(step);
    }
    steps.push(...here);
    waiting.push(
      ...linksFrom(here)
        .filter(({ pause }) => !pause)
        .reverse(),
    );
  }
  return steps;
}
