// A whole table on one line, as a heading and its rows.
import { lineOf, type Line } from "../blocks";
import { spanUnder } from "../headings";
import { leadingRange } from "../ranges";
import { runTogether } from "./crowded";

/** As it is typed: "Weather (d4): 1-2 rain, 3 fog, 4 sun". */
function afterColon(line: Line): Line[] | undefined {
  const [, title, rest] = /^(\D[^:]{0,78}|\d*d\d[^:]{0,78}):\s(.+)/.exec(line.text) ?? [];
  if (!title || !rest || line.cells) return undefined;
  const [span, row] = [spanUnder(title), leadingRange(rest)];
  const rows = row && row.range.low <= (span?.least ?? 1) ? runTogether({ line: line.line, ...row }, span?.most) : [];
  const isRanged = span ? rows.length > 1 && rows.at(-1)?.range.high === span.most : rows.length > 3;
  const words = span && !isRanged ? rest.replace(/\.$/, "").split(rest.includes(";") ? ";" : ",") : [];
  if (!isRanged && (words.length < 3 || words.length !== span?.count)) return undefined;
  const parts = isRanged ? [rest] : words.map((word) => `• ${word.trim().replace(/^(?:or|and) /, "")}`);
  return [`${title}:`, ...parts].map((text) => lineOf(line.line, text));
}

const FIRST_ROW = /^(\D.{0,99}?) ([1-3](?:[-–]\d+)?[.)]? \p{Lu}.+)/u;
/** Fewer numbers in a line may count up by chance. */
const LEAST_RUN = 6;

/** As copying runs it together: "Moods 1 Calm 2 Sour…". */
function afterTitle(line: Line): Line[] | undefined {
  const [, title, rest] = (!line.cells && FIRST_ROW.exec(line.text)) || [];
  const row = rest && leadingRange(rest);
  if (!title || !row || runTogether({ line: line.line, ...row }).length < LEAST_RUN) return undefined;
  return [title, rest].map((text) => lineOf(line.line, text));
}

export const withTablesUnfolded = (lines: readonly Line[]): Line[] =>
  lines.flatMap((line, i) => {
    // After a row, words before a colon are the rest of that row.
    const mayHaveTitle = line.text.includes(": ") && !leadingRange(lines[i - 1]?.text ?? "");
    return (mayHaveTitle && afterColon(line)) || (afterTitle(line) ?? line);
  });
