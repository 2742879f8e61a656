// Joins the tables of one paste into chains.
import { t } from "../../text/translate";
import type { Link, Table } from "../model";
import { splitNote } from "../secret";
import type { TableDraft, DraftRow, Warn } from "./draft";
import { referencesIn } from "./wording";

const keyOf = (name: string): string => name.toLowerCase().replace(/\s+table$/, "");

/** Table ids by all that a row may call them. Of two tables with one name, the first is meant. */
export function idsByName(drafts: readonly TableDraft[], idOf: (index: number) => string): Map<string, string> {
  const ids = new Map<string, string>();
  const note = (name: string | undefined, i: number): void => {
    if (name && !ids.has(keyOf(name))) ids.set(keyOf(name), idOf(i));
  };
  drafts.forEach(({ label }, i) => note(label && `table ${label}`, i));
  drafts.forEach(({ name }, i) => note(name, i));
  drafts.forEach(({ pastedAs }, i) => note(pastedAs, i));
  return ids;
}

/** The links of a table's rows, by their text. Each missing table is reported once. */
export function linksOf(
  { name: table, rows }: TableDraft,
  ids: ReadonlyMap<string, string>,
  warn: Warn,
): Map<string, Link[]> {
  const missing = new Set<string>();
  const linksIn = (line: number, text: string): Link[] =>
    referencesIn(text).flatMap(({ label, name = t("paste.tableNumbered", { number: label ?? "" }), modifier }) => {
      const id = ids.get(keyOf(label ? `table ${label}` : name));
      if (id) return [{ table: id, ...(modifier ? { modifier } : {}) }];
      if (!missing.has(name)) warn(line, "missingTable", { table, other: name });
      missing.add(name);
      return [];
    });
  const linksOfRow = ({ line, text }: DraftRow): Link[] => {
    const { told, note = "" } = splitNote(text);
    return [...linksIn(line, told), ...linksIn(line, note).map((link) => ({ ...link, secret: true }))];
  };
  return new Map(rows.map((row) => [row.text, linksOfRow(row)]));
}

const linksIn = ({ rows }: Table): Link[] => rows.flatMap(({ next = [] }) => next);

/** The ids of the tables from which no chain can come to a loop. */
function loopless(tables: readonly Table[]): Set<string> {
  const waiting = new Map(tables.map((table) => [table.id, linksIn(table).length]));
  const sources = new Map(tables.map(({ id }): [string, string[]] => [id, []]));
  for (const table of tables) for (const link of linksIn(table)) sources.get(link.table)?.push(table.id);
  const ending = new Set(tables.map(({ id }) => id).filter((id) => !waiting.get(id)));
  for (const id of ending) {
    for (const source of sources.get(id) ?? []) {
      waiting.set(source, (waiting.get(source) ?? 0) - 1);
      if (!waiting.get(source)) ending.add(source);
    }
  }
  return ending;
}

/** Every loop of tables has a link that leads back up the paste. Pausing there lets every chain end. */
export function pauseLoops(tables: readonly Table[]): void {
  const order = new Map(tables.map(({ id }, i) => [id, i]));
  const ending = loopless(tables);
  for (const [i, table] of tables.entries()) {
    for (const link of linksIn(table))
      if ((order.get(link.table) ?? 0) <= i && !ending.has(link.table)) link.pause = true;
  }
}
