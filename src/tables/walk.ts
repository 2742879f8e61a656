import { InputError, quote } from "../text/input-error";
import { leastOf } from "../text/lists";
import { remembered } from "../text/remembered";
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
export function rowFor({ rows, name }: Table, total: number): Row {
  for (const row of rows) if (total <= row.range[1] && total >= row.range[0]) return row;
  const nearest = leastOf(rows, ({ range }) => Math.max(range[0] - total, total - range[1]));
  if (!nearest) throw new InputError("table.empty", { table: name });
  return nearest;
}

/** What a row's text asks to have rolled. Its formulas are at the odd places of `parts`. */
const readingsOf = remembered(
  (table: Table) => remembered((row: Row) => ({ parts: row.text.split(INLINE_DICE), range: sizeOf(table, row) })),
  new WeakMap(),
);

/** The step for a total that has been rolled, once the dice in its row are too. */
export function* stepFor(table: Table, total: number, modifier = 0): Walk<Step> {
  const row = rowFor(table, total + modifier);
  const { parts, range } = readingsOf(table)(row);
  let text = parts[0] as string;
  for (let i = 1; i < parts.length; i += 2) text += `${yield parts[i] as string}${parts[i + 1]}`;
  const size = range?.formula ? yield range.formula : range?.least;
  if (range?.formula) text = t("rolls.sized", { row: text, size: size ?? 0, unit: table.measure ?? "" });
  const { name, formula: die } = table;
  const record = modifier ? { table: name, die, total, modifier, row: text } : { table: name, die, total, row: text };
  return { table, row, record, size };
}

/** Whether a step applies. One that was rolled again, or repeats another, is only on record. */
export const applies = ({ record }: Step): boolean => !record.departures;

/** The links that follow from some steps. A table that an earlier step leads to is not rolled for a later one too. */
export function linksFrom(steps: readonly Step[]): Link[] {
  const links: Link[] = [];
  for (const step of steps) {
    if (!step.row.next || !applies(step)) continue;
    const earlier = links.length;
    for (const link of step.row.next) {
      if (!links.some(({ table }, i) => i < earlier && table === link.table)) links.push(link);
    }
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
      const step = yield* stepFor(table, yield table.formula, here.length ? 0 : link.modifier);
      const { again = 0, limit = 1 } = step.row;
      const earlier = here.length && here.filter((other) => other.row === step.row).length;
      if (earlier < limit) owed += again;
      else {
        step.record.departures = [again ? "rerolled" : "repeat"];
        if (again) owed++;
      }
      here.push(step);
    }
    for (const step of here) steps.push(step);
    for (const next of linksFrom(here).reverse()) if (!next.pause) waiting.push(next);
  }
  return steps;
}
