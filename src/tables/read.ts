// RollTable data as a `Table`. Chat loads this file, so it must not import the built-in tables.
import * as v from "valibot";
import { InputError, quote } from "../text/input-error";
import { collapsed, linesOf, textRunsOf } from "../text/plain";
import { plainWords } from "./enrichers";
import type { Link, Row, Table } from "./model";
import { MEASURE, RANGE, ROW_RULES } from "./schema";
import { SECRET_LABEL, SECRET_MARK, splitNote, withNote } from "./secret";
import { sizeOf } from "./size";

const text = v.nullish(v.string(), "");

const RESULT = v.object({
  range: RANGE,
  name: text,
  description: text,
  documentUuid: text,
  flags: v.optional(v.object({ tabledelve: v.optional(v.object(ROW_RULES)) })),
});
const ROLL_TABLE = v.object({
  name: v.string(),
  formula: text,
  results: v.array(RESULT),
  flags: v.optional(v.object({ tabledelve: v.optional(v.object({ id: v.optional(v.string()), measure: MEASURE })) })),
});

type StoredResult = v.InferOutput<typeof RESULT>;

function readWith(data: unknown, readRow: (result: StoredResult) => Omit<Row, "range">): Table {
  const read = v.safeParse(ROLL_TABLE, data, { abortEarly: true });
  if (!read.success) {
    const name = v.is(v.object({ name: v.string() }), data) ? data.name : data;
    throw new InputError("table.unreadable", { table: quote(name), path: v.getDotPath(read.issues[0]) ?? "name" });
  }
  const { name, formula, results, flags } = read.output;
  const { id = "", measure } = flags?.tabledelve ?? {};
  const rows = results
    .map((result): Row => ({ range: [Math.min(...result.range), Math.max(...result.range)], ...readRow(result) }))
    .sort((a, b) => a.range[0] - b.range[0]);
  return { id, name, description: "", icon: "", formula: formula.trim(), ...(measure && { measure }), rows };
}

const wordsOf = (runs: readonly string[]): string[] => linesOf(runs.map(plainWords));
const textOf = (words: readonly string[]): string => withNote(splitNote(words.filter(Boolean).join(" ")));

const LINKS_TABLE = /@UUID\[[^\]]*RollTable\./;

/** Below a row's own words, a paragraph with a link to a table only says where to roll next. The flags hold that too. */
function readFlaggedRow({ name, description, flags }: StoredResult): Omit<Row, "range"> {
  const words = wordsOf([name]);
  for (const runs of textRunsOf(description, SECRET_LABEL)) {
    const isInstruction = flags?.tabledelve?.next && words.length && runs.some((run) => LINKS_TABLE.test(run));
    if (!isInstruction || SECRET_MARK.test(runs.join(""))) words.push(...wordsOf(runs));
  }
  return { text: textOf(words), ...flags?.tabledelve };
}

/** Reads a table from our compendiums, a GM's copy of one, or a solo setting's. Its flags say what each row means. */
export const readTable = (data: unknown): Table => readWith(data, readFlaggedRow);

/** A size that the GM added leads on as the nearest size in the original does, with the same modifier. */
function withOnwardLinks(row: Row, table: Table, original: Table): Row {
  const size = row.next || row.means ? undefined : sizeOf(table, row);
  if (!size) return row;
  const offBy = (other: Row): number => Math.abs((sizeOf(original, other)?.least ?? Infinity) - size.least);
  const { next } = original.rows.reduce((best, other) => (offBy(other) < offBy(best) ? other : best));
  return next ? { ...row, next: structuredClone(next) } : row;
}

/** One of our tables with the name, the formula and the rows of a GM's copy of it. */
export function withEdits(original: Table, { name, formula, rows }: Table): Table {
  const table = { ...original, name, formula };
  return { ...table, rows: rows.map((row) => withOnwardLinks(row, table, original)) };
}

const TABLE_LINK = /@UUID\[RollTable\.(\w+)\](?:\{[^}]*\})?/g;
const SIGNED = /(?<![\w\]])([+−–-])\s?(\d+)\b/;

/** The "−20" beside a link to a table, as a number. */
function modifierIn(runs: readonly string[]): number {
  const [, sign, size = 0] = SIGNED.exec(collapsed(runs.map((run) => run.replace(TABLE_LINK, " ")).join(""))) ?? [];
  return sign === "+" ? Number(size) : -Number(size);
}

/** The GM sees a row's links and not its flags, so the links that are left decide, with the modifier beside each. */
function readPastedRow({ name, description, documentUuid, flags }: StoredResult): Omit<Row, "range"> {
  const { next: pasted = [], again } = flags?.tabledelve ?? {};
  const words = wordsOf([name]);
  const next: Link[] = [];
  const leadTo = (table: string, modifier = 0, secret = false): void => {
    const pause = pasted.some((link) => link.table === table && link.pause);
    next.push({ table, ...(modifier ? { modifier } : {}), ...(pause && { pause }), ...(secret && { secret }) });
  };
  if (documentUuid.startsWith("RollTable.")) leadTo(documentUuid.slice("RollTable.".length));
  let before = `${name} `;
  for (const [i, runs] of textRunsOf(description, SECRET_LABEL).entries()) {
    const links = runs.flatMap((run) => {
      const start = before;
      before += run;
      return [...run.matchAll(TABLE_LINK)].map(([, table = ""], at) => ({
        table,
        secret: SECRET_MARK.test(start + run.split(TABLE_LINK, 2 * at + 1).join(" ")),
      }));
    });
    const isInstruction = i > 0 && links.length === 1;
    for (const { table, secret } of links) leadTo(table, isInstruction ? modifierIn(runs) : 0, secret);
    if (!isInstruction || SECRET_MARK.test(runs.join(""))) words.push(...wordsOf(runs));
  }
  return { text: textOf(words), ...(next.length ? { next } : {}), ...(again ? { again } : {}) };
}

/** Reads a table of a pasted chain, however the GM has edited it. Links name tables by their `_id`. */
export const readPastedTable = (data: unknown, id: string): Table => ({ ...readWith(data, readPastedRow), id });
