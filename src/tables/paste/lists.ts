// Tables that come a row to a line: with ranges, with bullets, or bare.
import type { DraftRow, Line } from "./draft";
import { isSureHeading } from "./headings";
import { leadingRange } from "./ranges";

const BULLET = /^(?:[•◦▪▫●○■□‣∙·]\s*|[-*+–—]\s+)(?=\S)/;
/** How many lines a row may be wrapped over before the next one. */
const LOOKAHEAD = 8;
/** A row that runs on for longer than this has become prose. */
const MAX_WRAPS = 40;
const RUNS_ON = /(?:[,;:(/-]|\b(?:an?|the|and|or|of|with|to|in))$/;

/** Rows, and the index of the first line after them. */
export interface Found {
  rows: DraftRow[];
  end: number;
}

const rangedAt = (line: Line | undefined): DraftRow | undefined => {
  const range = line && !line.cells ? leadingRange(line.text) : undefined;
  return line && range && { line: line.number, ...range };
};

/** After 16 comes 21 on a d66, and after 9 comes 0 on a d10. */
const follows = (row: DraftRow, { high }: DraftRow): boolean =>
  row.low === high + 1 ||
  (row.low === 0 && high === 9) ||
  (high > 10 && high % 10 >= 4 && row.low === high - (high % 10) + 11);

/** Whether the row after `last` comes soon after `index`, before another table starts. */
function resumesAfter(lines: readonly Line[], index: number, last: DraftRow): boolean {
  for (const line of lines.slice(index + 1, index + 1 + LOOKAHEAD)) {
    const row = rangedAt(line);
    if (row && follows(row, last)) return true;
    if (line.cells || isSureHeading(line.text) || row?.low === 1) return false;
  }
  return false;
}

const runsOn = ({ text }: DraftRow): boolean => RUNS_ON.test(text.slice(-" with".length));
const readsOn = (row: DraftRow, text: string): boolean => /^[\p{Ll}(]/u.test(text) || runsOn(row);
const append = (row: DraftRow, text: string): void => void (row.text = row.text ? `${row.text} ${text}` : text);

/** A mistyped range must be reported, and not taken for more text. */
const overlaps = (row: DraftRow, last: DraftRow): boolean =>
  row.low >= last.low && row.low <= last.high && (row.high > last.high || /^\p{Lu}/u.test(row.text));

/** Whether a line is more of the row before it. It may start with a number too, but then the next row is still to come. */
function isWrapped(lines: readonly Line[], index: number, last: DraftRow, adjoins: boolean): boolean {
  const [text, row] = [lines[index]?.text ?? "", rangedAt(lines[index])];
  if (isSureHeading(text)) return false;
  if (!last.text || (resumesAfter(lines, index, last) && (adjoins || !row))) return true;
  return adjoins && (row ? runsOn(last) : readsOn(last, text));
}

export function rangedRows(lines: readonly Line[], start: number): Found | undefined {
  let last = rangedAt(lines[start]);
  if (!last) return undefined;
  const rows = [last];
  let end = start + 1;
  for (let i = end, line = lines[i]; line && !line.cells; line = lines[++i]) {
    if (!line.text) continue;
    const [row, adjoins] = [rangedAt(line), i === end];
    const isNext = row !== undefined && (follows(row, last) || (adjoins && overlaps(row, last)));
    if (!isNext && line.number - last.line <= MAX_WRAPS && isWrapped(lines, i, last, adjoins)) append(last, line.text);
    else if (row && (isNext || row.low > (rows[0]?.low ?? 0))) rows.push((last = row));
    else break;
    end = i + 1;
  }
  return { rows, end };
}

export const numbered = (items: readonly { line: number; text: string }[]): DraftRow[] =>
  items.map(({ line, text }, i) => ({ line, low: i + 1, high: i + 1, text }));

export function bulletedRows(lines: readonly Line[], start: number): Found | undefined {
  const rows: DraftRow[] = [];
  let end = start;
  for (let i = start, line = lines[i]; line && !line.cells; line = lines[++i]) {
    const last = rows.at(-1);
    if (BULLET.test(line.text)) rows.push({ line: line.number, low: 0, high: 0, text: line.text.replace(BULLET, "") });
    else if (last && !line.text) continue;
    else if (last && line.number - last.line > MAX_WRAPS) break;
    else if (last && i === end && !isSureHeading(line.text) && readsOn(last, line.text)) append(last, line.text);
    else break;
    end = i + 1;
  }
  return rows.length ? { rows: numbered(rows), end } : undefined;
}

const LONGEST_ITEM = 200;
const FULL_LINE = 50;

/** Whether some plain lines are running text, and so no bare list. */
export function isProse(lines: readonly Line[]): boolean {
  return lines.some(
    ({ text }, i) =>
      text.length > LONGEST_ITEM ||
      (text.length >= FULL_LINE && !/[.!?]$/.test(text) && /^\p{Ll}/u.test(lines[i + 1]?.text ?? "")),
  );
}
