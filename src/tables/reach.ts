import { totalsOf } from "../dice/totals";
import type { Link, Row, Table, Tables } from "./model";

/** The rows that a table's own dice can give. */
export function liveRows({ formula, rows }: Table): Row[] {
  const totals = totalsOf(formula);
  return rows.filter(({ range }) => totals.some(([low, high]) => range[0] <= high && range[1] >= low));
}

/** The ids of every table that a chain from `start` can come to, across pauses too. */
export function reachedFrom(tables: Tables, start: string): Set<string> {
  const reached = new Set([start]);
  for (const id of reached) {
    const table = tables.get(id);
    for (const { next = [] } of table ? liveRows(table) : []) for (const link of next) reached.add(link.table);
  }
  return reached;
}

/** A table with no row that lets its chain end, and one of its rows. */
export function findEndless(tables: Tables): [Table, Row] | undefined {
  const open = new Map([...tables.values()].map((table) => [table, liveRows(table)]));
  // A pause ends a chain, except on the way to a table that goes round itself, as a passage's features do.
  const circles = (id: string): boolean =>
    tables.get(id)?.rows.some(({ next }) => next?.some(({ table }) => table === id)) ?? false;
  const ends = ({ table, pause }: Link): boolean =>
    (pause === true && !circles(table)) || !open.has(tables.get(table) as Table);
  for (let size = Infinity; open.size < size;) {
    size = open.size;
    for (const [table, rows] of open)
      if (rows.some(({ again, next = [] }) => !again && next.every(ends))) open.delete(table);
  }
  const stuck = [...open];
  const [table, [row] = []] =
    stuck.find(([{ id }, rows]) => circles(id) || rows.every(({ again }) => again)) ?? stuck[0] ?? [];
  return table && row && [table, row];
}
