import { parseFormula } from "../dice/formula";
import { totalsOf } from "../dice/totals";
import { InputError, quote } from "../text/input-error";
import type { Table, Tables } from "./model";
import { findEndless, reachedFrom } from "./reach";
import { sizeOf } from "./size";
import { INLINE_DICE } from "./walk";

export const MAX_ROWS = 5000;

/** Reads a formula of a table, and names the table if it cannot. */
function readDice<T>(table: string, formula: string, read: (formula: string) => T): T {
  try {
    return read(formula);
  } catch (error) {
    throw error instanceof InputError ? new InputError("table.formula", { table, cause: error.message }) : error;
  }
}

export const totalsIn = (table: string, formula: string): [number, number][] => readDice(table, formula, totalsOf);

function checkRanges({ name: table, formula, rows: given }: Table): void {
  const totals = totalsIn(table, formula);
  const rows = given.toSorted((a, b) => a.range[0] - b.range[0]);
  for (const [i, row] of rows.entries()) {
    const before = rows[i - 1];
    if (before && before.range[1] >= row.range[0]) {
      throw new InputError("table.overlap", { table, row: before.text, other: row.text, total: row.range[0] });
    }
  }
  for (const [low, high] of totals) {
    let total = low;
    for (const { range } of rows) if (range[0] <= total && total <= range[1]) total = range[1] + 1;
    if (total > high) continue;
    const beside = rows.findLast(({ range }) => range[1] < total) ?? rows[0];
    throw new InputError("table.gap", { table, total, row: beside?.text ?? "" });
  }
}

/**
 * Throws an `InputError` that names the first table and row that could not be rolled. With `upToPauses`, the tables
 * beyond a pause need not be among them.
 */
export function checkTables(tables: Tables, { upToPauses = false } = {}): void {
  for (const table of tables.values()) {
    if (!table.rows.length) throw new InputError("table.empty", { table: table.name });
    if (table.rows.length > MAX_ROWS) throw new InputError("table.tooManyRows", { table: table.name, max: MAX_ROWS });
    checkRanges(table);
    for (const row of table.rows) {
      sizeOf(table, row);
      for (const [, formula = ""] of row.text.matchAll(INLINE_DICE)) readDice(table.name, formula, parseFormula);
      const broken = row.next?.find((link) => !tables.has(link.table) && !(upToPauses && link.pause));
      if (broken) throw new InputError("table.link", { table: table.name, row: row.text, id: quote(broken.table) });
    }
  }
  const [table, row] = findEndless(tables) ?? [];
  if (table && row) throw new InputError("table.circular", { table: table.name, row: row.text });
}

/** Edited tables can be whole and still never come to a room. */
export function checkLeadsTo(tables: Tables, start: string, goal: string): void {
  if (reachedFrom(tables, start).has(goal)) return;
  const [table = start, other = goal] = [start, goal].map((id) => tables.get(id)?.name);
  throw new InputError("table.unreached", { table, other });
}
