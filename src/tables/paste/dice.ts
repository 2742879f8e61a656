// Settles which die a found table rolls, and checks its rows against it.
import { totalsOf } from "../../dice/totals";
import type { TableDraft, DraftRow, Warn } from "./draft";
import { rangeText } from "./ranges";

const FACES = [4, 6, 8, 10, 12, 20, 100];

/** The formula that spans the rows, and whether it is only a guess. */
function formulaFor(rows: readonly DraftRow[]): [formula: string, guessed: boolean] {
  const low = rows.reduce((least, row) => Math.min(least, row.open === "down" ? 1 : row.low), Infinity);
  const high = rows.reduce((most, row) => Math.max(most, row.high), low);
  const isOpen = rows.some(({ open }) => open === "up");
  const digits = rows.flatMap((row) => [row.low % 10, row.high % 10]);
  const side = high % 10;
  if (low === 11 && [44, 66, 88].includes(high) && digits.every((digit) => digit >= 1 && digit <= side)) {
    return [`1d${side}*10+1d${side}`, false];
  }
  const faces = isOpen ? FACES.find((each) => each * low >= high) : high / low;
  if (low === 1) return [`1d${faces ?? high}`, isOpen];
  if (low > 1 && low <= 10 && faces && FACES.includes(faces)) return [`${low}d${faces}`, isOpen];
  return [`1d${high - low + 1}${low ? `+${low - 1}` : "-1"}`, low !== 0];
}

const span = (low: number, high: number): string => rangeText({ low, high });

function reportFaults(rows: readonly DraftRow[], formula: string, table: string, warn: Warn): void {
  let furthest: DraftRow | undefined;
  for (const row of rows) {
    if (furthest && row.low <= furthest.high) {
      warn(row.line, "overlap", {
        table,
        totals: span(row.low, Math.min(row.high, furthest.high)),
        other: furthest.line,
      });
    }
    if (row.high > (furthest?.high ?? -1)) furthest = row;
  }
  for (const [low, high] of totalsOf(formula)) {
    let next = low;
    for (const row of rows.filter((each) => each.high >= low && each.low <= high)) {
      if (row.low > next) warn(row.line, "gap", { table, totals: span(next, row.low - 1) });
      next = Math.max(next, row.high + 1);
    }
    const beside = rows.findLast((row) => row.high < next) ?? rows[0];
    if (next <= high) warn(beside?.line ?? 1, "gap", { table, totals: span(next, high) });
  }
}

function upright(row: DraftRow, i: number, rows: readonly DraftRow[], warn: Warn): DraftRow {
  // A d10 shows ten as 0.
  if (row.high === 0 && (row.low > 0 || rows[i - 1]?.high === 9)) return { ...row, low: row.low || 10, high: 10 };
  if (row.low <= row.high) return row;
  warn(row.line, "backwards", { low: row.high, high: row.low });
  return { ...row, low: row.high, high: row.low };
}

/** A table's formula and its rows in order. `modified` says that a link adds to its roll, so rows may lie past its die. */
export function settle(draft: TableDraft, modified: boolean, warn: Warn): { formula: string; rows: DraftRow[] } {
  const table = draft.name;
  const given = draft.rows.map((row, i, all) => upright(row, i, all, warn)).sort((a, b) => a.low - b.low);
  const [formula, guessed] = draft.formula ? [draft.formula, false] : formulaFor(given);
  if (guessed) warn(draft.line, "guessedDie", { table, formula });
  const totals = totalsOf(formula);
  const [least = 0, most = 0] = [totals[0]?.[0], totals.at(-1)?.[1]];
  const rows = given.map((row) => ({
    ...row,
    low: row.open === "down" ? Math.min(least, row.low) : row.low,
    high: row.open === "up" ? Math.max(most, row.high) : row.high,
  }));
  reportFaults(rows, formula, table, warn);
  for (const { line, low, high, text } of rows) {
    if (!text) warn(line, "emptyRow", { table });
    if (!modified && !totals.some(([from, to]) => low <= to && high >= from))
      warn(line, "unreached", { table, formula });
  }
  return { formula, rows };
}
