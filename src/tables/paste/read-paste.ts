import { hash } from "../../dice/hash";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { MAX_ROWS } from "../check";
import type { Link, Row, Table } from "../model";
import { checkSize } from "./decode";
import { settle } from "./dice";
import type { Draft, DraftRow, Warn, Warning } from "./draft";
import { findDrafts } from "./find";
import { linesOf } from "./lines";
import { referencesIn, rollsAgainIn, withInlineDice } from "./wording";

const ICON = "icons/svg/dice-target.svg";
const MAX_QUOTED = 50;

const keyOf = (name: string): string => name.toLowerCase().replace(/\s+table$/, "");

function linksOf(drafts: readonly Draft[], idOf: (index: number) => string, warn: Warn): Map<number, Link[]>[] {
  const ids = new Map<string, string>();
  for (const [i, { name, label }] of [...drafts.entries()].reverse()) {
    for (const key of label ? [name, `table ${label}`] : [name]) ids.set(keyOf(key), idOf(i));
  }
  return drafts.map(({ name: table, rows }) => {
    const missing = new Set<string>();
    const linksIn = ({ line, text }: DraftRow): Link[] =>
      referencesIn(text).flatMap(({ label, name = t("paste.tableNumbered", { number: label ?? "" }), modifier }) => {
        const id = ids.get(keyOf(label ? `table ${label}` : name));
        if (id) return [{ table: id, ...(modifier ? { modifier } : {}) }];
        if (!missing.has(name)) warn(line, "missingTable", { table, other: name });
        missing.add(name);
        return [];
      });
    return new Map(rows.map((row) => [row.line, linksIn(row)]));
  });
}

/** Every loop of tables has a link that leads back up the paste. Pausing there lets every chain end. */
function pauseLoops(tables: readonly Table[]): void {
  const order = new Map(tables.map(({ id }, i) => [id, i]));
  const linksIn = ({ rows }: Table): Link[] => rows.flatMap(({ next = [] }) => next);
  const leadsOn = new Set(tables.filter((table) => linksIn(table).length).map(({ id }) => id));
  for (const [i, table] of tables.entries()) {
    for (const link of linksIn(table))
      if ((order.get(link.table) ?? 0) <= i && leadsOn.has(link.table)) link.pause = true;
  }
}

/** The tables in some text, and all that the GM should check. Throws an `InputError` if there are none to be had. */
export function readPaste(text: string): { tables: Table[]; warnings: Warning[] } {
  checkSize(new TextEncoder().encode(text).length);
  const warnings: Warning[] = [];
  const warn: Warn = (line, key, values) => {
    const quoted = String(values?.text ?? "");
    const short = quoted.length > MAX_QUOTED ? `${quoted.slice(0, MAX_QUOTED)}…` : quoted;
    warnings.push({ line, text: t(`paste.${key}`, { ...values, text: short }) });
  };
  const drafts = findDrafts(linesOf(text), warn).map((draft, i) => ({
    ...draft,
    name: draft.name || t("paste.tableNumbered", { number: i + 1 }),
  }));
  if (!drafts.length) throw new InputError("paste.noTable");
  const tooLong = drafts.find(({ rows }) => rows.length > MAX_ROWS);
  if (tooLong) throw new InputError("table.tooManyRows", { table: tooLong.name, max: MAX_ROWS });

  // From what was read, so that one table in any file format gets one id.
  const paste = hash(JSON.stringify(drafts.map(({ name, rows }) => [name, rows.map((row) => row.text)])));
  const idOf = (index: number): string =>
    `pasted.${paste.map((word) => (word >>> 0).toString(36)).join("")}-${index + 1}`;
  const links = linksOf(drafts, idOf, warn);
  const modified = new Set(
    links.flatMap((byLine) => [...byLine.values()].flat()).flatMap((link) => (link.modifier ? [link.table] : [])),
  );

  const tables = drafts.map((draft, i): Table => {
    const { formula, rows } = settle(draft, modified.has(idOf(i)), warn);
    const rowOf = ({ line, low, high, text: words }: DraftRow): Row => {
      const [next = [], again] = [links[i]?.get(line), rows.length > 1 ? rollsAgainIn(words) : 0];
      return {
        range: [low, high],
        text: withInlineDice(words, (cause) => warn(line, "badDice", { cause })),
        ...(next.length ? { next } : {}),
        ...(again ? { again } : {}),
      };
    };
    return {
      id: idOf(i),
      name: draft.name,
      description: draft.description,
      icon: ICON,
      formula,
      rows: rows.map(rowOf),
    };
  });
  pauseLoops(tables);
  return { tables, warnings: warnings.sort((a, b) => a.line - b.line) };
}
