// Tables that come in columns.
import { InputError } from "../../text/input-error";
import type { TableDraft, DraftRow, Line, Warn } from "./draft";
import { dieIn, headingOf, type TableHeading } from "./headings";
import { rangeIn } from "./ranges";

const MAX_COLUMNS = 100;
const NOTHING = /^[-–—]*$/;
/** Columns that say more about the result beside them, and are no table of their own. */
const GLOSS = /^(description|effects?|notes?|details?|remarks?|comments?)$/i;
const UPPER_END = /^(max|maximum|to|high)$/i;

const cellOf = (line: Line | undefined, column: number): string => line?.cells?.[column] ?? "";

/** A header holds a die, or no range at all. */
export const isHeader = ({ cells = [] }: Line): boolean =>
  dieIn(cells.find(Boolean) ?? "") !== undefined || !cells.some((cell) => rangeIn(cell));

function dieColumns(header: Line | undefined, body: readonly Line[], columns: readonly number[]): number[] {
  const ranged = columns.filter((column) => {
    const cells = body.map((line) => cellOf(line, column)).filter((cell) => !NOTHING.test(cell));
    return 2 * cells.filter((cell) => rangeIn(cell)).length > cells.length;
  });
  const [first, ...later] = ranged;
  if (first === undefined) return [];
  // A later column of numbers may be prices, unless its header or its first number says otherwise.
  const top = body.reduce((most, line) => Math.max(most, rangeIn(cellOf(line, first))?.high ?? 0), 0);
  const isDie = (column: number): boolean =>
    header
      ? dieIn(cellOf(header, column)) !== undefined || cellOf(header, column) === cellOf(header, first)
      : column > first + 1 && column !== columns.at(-1) && rangeIn(cellOf(body[0], column))?.low === top + 1;
  return [first, ...later.filter(isDie)];
}

/** The columns of results, in sets that each make one table. */
function resultSets(header: Line | undefined, body: readonly Line[], columns: readonly number[]): number[][] {
  const sets: number[][] = [];
  for (const column of columns) {
    const name = cellOf(header, column);
    const labelsItself = body.every((line) => cellOf(line, column).startsWith(`${name}:`));
    const last = sets.at(-1);
    if (last && (!name || GLOSS.test(name) || labelsItself)) last.push(column);
    else sets.push([column]);
  }
  return sets;
}

interface Layout {
  die?: number;
  /** A second column for the top of each range. */
  upper?: number;
  results: number[];
}

function layoutsOf(header: Line | undefined, body: readonly Line[]): Layout[] {
  const used = new Set(body.flatMap(({ cells = [] }) => cells.flatMap((cell, i) => (cell ? [i] : []))));
  const columns = [...used].sort((a, b) => a - b);
  if (columns.length > MAX_COLUMNS) {
    throw new InputError("paste.tooWide", { line: (header ?? body[0])?.number ?? 1, max: MAX_COLUMNS });
  }
  const dice = dieColumns(header, body, columns);
  if (!dice.length) return resultSets(header, body, columns).map((results) => ({ results }));
  const uppers = dice.map((die) => (UPPER_END.test(cellOf(header, die + 1)) ? die + 1 : undefined));
  const others = columns.filter((column) => !dice.includes(column) && !uppers.includes(column));
  return dice.flatMap((die, i) => {
    // Dice side by side share the results that follow them.
    const start = others.find((column) => column > die) ?? -1;
    const end = dice.find((other) => other > start) ?? Infinity;
    const own = dice.length > 1 ? others.filter((column) => column >= start && column < end) : others;
    return resultSets(header, body, own).map((results) => ({ die, upper: uppers[i], results }));
  });
}

function rowsOf({ die, upper, results }: Layout, body: readonly Line[], warn: Warn): DraftRow[] {
  const rows: DraftRow[] = [];
  for (const line of body) {
    const parts = results.map((column) => cellOf(line, column)).filter(Boolean);
    const text = parts.join(parts.some((part) => part.includes(":")) ? " · " : ", ");
    const key = die === undefined ? String(rows.length + 1) : cellOf(line, die);
    const range = rangeIn(upper !== undefined && cellOf(line, upper) ? `${key}-${cellOf(line, upper)}` : key);
    if (range && (text || die !== undefined)) rows.push({ line: line.number, ...range, text });
    else if (text && !(key && NOTHING.test(key))) warn(line.number, "noRange", { text });
  }
  return rows;
}

/** The tables in a run of lines with cells, of which only the first may be a header. */
export function draftsOfGrid(lines: readonly Line[], title: TableHeading | undefined, warn: Warn): TableDraft[] {
  const header = lines[0] && isHeader(lines[0]) ? lines[0] : undefined;
  const body = header ? lines.slice(1) : lines;
  const drafts: TableDraft[] = [];
  for (const layout of layoutsOf(header, body)) {
    const rows = rowsOf(layout, body, warn);
    const name = cellOf(header, layout.results[0] ?? -1);
    // A long table is often printed in two halves, side by side.
    const half = drafts.find((draft) => draft.name === name && (draft.rows.at(-1)?.high ?? 0) < (rows[0]?.low ?? 0));
    const formula = headingOf(cellOf(header, layout.die ?? -1)).formula ?? title?.formula;
    if (half) half.rows = half.rows.concat(rows);
    else if (rows.length) drafts.push({ line: lines[0]?.number ?? 1, name, formula, description: "", rows });
  }
  if (!title?.name) return drafts;
  const nameOf = ({ name }: TableDraft): string => (drafts.length > 1 && name ? `${title.name}: ${name}` : title.name);
  return drafts.map((draft, i) => ({ ...draft, name: nameOf(draft), label: i ? undefined : title.label }));
}
