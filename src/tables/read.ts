import * as v from "valibot";
import { InputError, quote } from "../text/input-error";
import { paragraphsOf } from "../text/plain";
import { BUILT_IN_TABLES } from "./built-in";
import type { Link, Row, Table } from "./model";
import { RANGE, ROW_RULES } from "./schema";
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
  flags: v.optional(v.object({ tabledelve: v.optional(v.object({ id: v.optional(v.string()) })) })),
});

/** A paragraph that only says where to roll next. The flags hold that too. */
const INSTRUCTION = /@UUID\[[^\]]*RollTable\./;

function readRow({ range, name, description, flags }: v.InferOutput<typeof RESULT>): Row {
  const words = [name.trim(), ...paragraphsOf(description).filter((part) => !INSTRUCTION.test(part))].filter(Boolean);
  return { range: [Math.min(...range), Math.max(...range)], text: words.join(" "), ...flags?.tabledelve };
}

/** A size that the GM added goes on as the nearest of our own sizes does, modifier and all. */
function withOnwardLinks(row: Row, table: Table, ours: Table): Row {
  const size = row.next || row.means ? undefined : sizeOf(table, row);
  if (!size) return row;
  const offBy = (other: Row): number => Math.abs((sizeOf(ours, other)?.least ?? Infinity) - size.least);
  const { next } = ours.rows.reduce((best, other) => (offBy(other) < offBy(best) ? other : best));
  return next ? { ...row, next: structuredClone(next) } : row;
}

function parse(data: unknown): v.InferOutput<typeof ROLL_TABLE> {
  const result = v.safeParse(ROLL_TABLE, data, { abortEarly: true });
  if (!result.success) {
    const name = v.is(v.object({ name: v.string() }), data) ? data.name : data;
    throw new InputError("table.unreadable", { table: quote(name), path: v.getDotPath(result.issues[0]) ?? "name" });
  }
  return result.output;
}

/** Reads the data of a RollTable that was made from a solo setting, and so has no original among ours. */
export function readSettingTable(data: unknown): Table {
  const { name, formula, results, flags } = parse(data);
  const rows = results.map(readRow).sort((a, b) => a.range[0] - b.range[0]);
  return { id: flags?.tabledelve?.id ?? "", name, description: "", icon: "", formula: formula.trim(), rows };
}

const TABLE_LINK = /@UUID\[RollTable\.(\w+)\](?:\{[^}]*\})?/g;
const ANY_LINK = /@UUID\[[^[\]]*\]\{([^{}]*)\}/g;
const SIGNED = /(?<![\w\]])([+−–-])\s?(\d+)\b/;

/** The GM sees a row's links and not its flags, so the links that are left decide, with the modifier beside each. */
function readPastedRow({ range, name, description, documentUuid, flags }: v.InferOutput<typeof RESULT>): Row {
  const { next: pasted = [], again } = flags?.tabledelve ?? {};
  const [words, next]: [string[], Link[]] = [[name.trim()], []];
  const leadTo = (table: string, modifier = 0): void => {
    const pause = pasted.some((link) => link.table === table && link.pause);
    next.push({ table, ...(modifier ? { modifier } : {}), ...(pause && { pause }) });
  };
  if (documentUuid.startsWith("RollTable.")) leadTo(documentUuid.slice("RollTable.".length));
  for (const [i, markup] of description.split(/<\/p>/i).entries()) {
    const links = [...markup.matchAll(TABLE_LINK)];
    const isInstruction = i > 0 && links.length === 1;
    const [, sign, size = 0] =
      (isInstruction && SIGNED.exec(paragraphsOf(markup.replace(TABLE_LINK, " ")).join(" "))) || [];
    for (const [, table = ""] of links) leadTo(table, sign === "+" ? Number(size) : -Number(size));
    if (!isInstruction) words.push(...paragraphsOf(markup.replace(ANY_LINK, "$1").replace(/\[\[\/r(?:oll)? /g, "[[")));
  }
  return {
    range: [Math.min(...range), Math.max(...range)],
    text: words.filter(Boolean).join(" "),
    ...(next.length ? { next } : {}),
    ...(again ? { again } : {}),
  };
}

/** Reads the data of a RollTable in a pasted chain, however the GM has edited it. Links name tables by their `_id`. */
export function readPastedTable(data: unknown, id: string): Table {
  const { name, formula, results } = parse(data);
  const rows = results.map(readPastedRow).sort((a, b) => a.range[0] - b.range[0]);
  return { id, name, description: "", icon: "", formula: formula.trim(), rows };
}

/** Reads the data of a RollTable that is a copy of one of ours, however the GM has edited it. */
export function readTable(data: unknown): Table {
  const { name, formula, results, flags } = parse(data);
  const ours = BUILT_IN_TABLES.get(flags?.tabledelve?.id ?? "");
  if (!ours) throw new InputError("table.foreign", { table: quote(name) });
  const table = { ...ours, name, formula: formula.trim() };
  const rows = results.map((entry) => withOnwardLinks(readRow(entry), table, ours));
  return { ...table, rows: rows.sort((a, b) => a.range[0] - b.range[0]) };
}
