// Cuts a paste into lines, and those of a spreadsheet or a table drawn with bars into cells.
import Papa from "papaparse";
import { InputError, quote } from "../../text/input-error";
import type { Line } from "./draft";
import { dieIn, withoutEmphasis } from "./headings";
import { isDate, leadingRange, rangeIn } from "./ranges";

const DELIMITERS = ["\t", ";", ","];
const SAMPLED_LINES = 500;
/** A line with more bars than this is no row of a table. */
const MAX_BARS = 1000;
const RULE = /^[\s|:+=-]+$/;

/** How a spreadsheet saves an empty row. */
const EMPTY_CELLS = /^[,;]+$/;

const tidy = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, " ").trim();
const isKey = (cell: string): boolean => Boolean(rangeIn(cell) ?? dieIn(cell) ?? isDate(cell));

/** The delimiter that most often sets a range or a die apart, if that is commoner than a space doing so. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const sample = lines.filter((line) => line.trim()).slice(0, SAMPLED_LINES);
  const scoreOf = (delimiter: string): number =>
    sample.filter((line) => {
      const cells = line.split(delimiter).map((cell) => cell.trim().replace(/^"|"$/g, "").trim());
      const filled = cells.filter(Boolean);
      // The comma in "1,000 coins" parts no cells.
      const isNumber = delimiter === "," && /^\d{1,3},\d{3}\s/.test(line);
      return (
        cells.length > 1 && !isNumber && (isKey(filled[0] ?? "") || (filled.length === 2 && isKey(filled[1] ?? "")))
      );
    }).length;
  const spaced = sample.filter((line) => !line.includes("\t") && leadingRange(line.trim())?.text).length;
  const [best] = DELIMITERS.map((delimiter) => ({ delimiter, score: scoreOf(delimiter) })).sort(
    (a, b) => b.score - a.score,
  );
  return best && best.score >= 2 && (best.delimiter === "\t" || best.score > spaced) ? best.delimiter : undefined;
}

function lineOf(number: number, given: readonly string[]): Line {
  const cells = given.map((cell) => withoutEmphasis(tidy(cell)));
  const filled = cells.filter(Boolean);
  const text = filled.join(" ");
  return filled.length > 1 || (cells.length > 1 && isKey(text)) ? { number, text, cells } : { number, text };
}

function delimited(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  let [number, start, broken] = [1, 0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }, parser) {
      if (errors.length) {
        broken = number;
        parser.abort();
        return;
      }
      lines.push(lineOf(number, data));
      number += text.slice(start, meta.cursor).split("\n").length - 1;
      start = meta.cursor;
    },
  });
  if (!broken) return lines;
  // Text copied from a page has tabs but no quoting.
  if (delimiter === "\t") return text.split("\n").map((line, i) => lineOf(i + 1, line.split("\t")));
  throw new InputError("paste.quote", { line: broken });
}

const barredCells = (text: string): string[] =>
  text
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll("\\|", "|"));

function barred(texts: readonly string[]): Line[] {
  const lines: Line[] = [];
  let width = 0;
  for (let i = 0; i < texts.length; i++) {
    const [number, text] = [i + 1, texts[i] ?? ""];
    if (RULE.test(text) && (/[-=]{3}/.test(text) || (text.includes("|") && text.includes("-", text.indexOf("|")))))
      continue;
    const cells = text.includes("|") && text.split("|", MAX_BARS).length < MAX_BARS ? barredCells(text) : [];
    const isRuled = texts[i + 1]?.includes("|") && RULE.test(texts[i + 1] ?? "");
    if (!cells.length || !(width || isRuled || text.startsWith("|") || isKey(tidy(cells[0] ?? "")))) {
      width = 0;
      lines.push({ number, text });
      continue;
    }
    // Some sites put each cell of a row on a line of its own.
    while (
      cells.length < width &&
      /^[^|].*\|$/.test(texts[i + 1] ?? "") &&
      !isKey(tidy(barredCells(texts[i + 1] ?? "")[0] ?? ""))
    ) {
      for (const cell of barredCells(texts[++i] ?? "")) cells.push(cell);
    }
    width ||= cells.length;
    lines.push(lineOf(number, cells));
  }
  return lines;
}

export function linesOf(paste: string): Line[] {
  // Excel's "sep=;" line and Markdown's code fences stay as empty lines, to keep the count.
  const text = paste
    .normalize()
    .replace(/\p{Cc}\[[\d;]{1,20}m/gu, "")
    .replace(/[\ufeff\u200b\u00ad]/g, "")
    .replace(/\r\n?|[\f\u2028\u2029]/g, "\n")
    .replace(/^```\w* *$/gm, "")
    .replace(/^sep=.\n/i, "\n");
  const raw = text.split("\n");
  const delimiter = delimiterOf(raw);
  const lines = delimiter ? delimited(text, delimiter) : barred(raw.map((line) => tidy(line).replace(EMPTY_CELLS, "")));
  const dated = lines.find(({ cells }) => isDate(cells?.find(Boolean) ?? ""));
  if (dated) throw new InputError("paste.date", { line: dated.number, value: quote(dated.cells?.find(Boolean)) });
  return lines;
}
