import type { DraftRow } from "./draft";

export type Range = Pick<DraftRow, "low" | "high" | "open">;

const NUMBER = String.raw`\d{1,4}`;
const DASH = String.raw`\s{0,3}(?:[-‐-―−~]{1,2}|\.\.|to)\s{0,3}`;
const UP = String.raw`\s?\+|\sor\s(?:more|higher|above|greater)`;
const DOWN = String.raw`\sor\s(?:less|lower|below|fewer)`;
const RANGE = String.raw`(${NUMBER})(?:${DASH}(${NUMBER})|(${UP})|(${DOWN}))?`;

// Spreadsheets guard a range with an apostrophe or ="...", and may give a number decimals.
const WHOLE = new RegExp(String.raw`^(?:'|=")?${RANGE}(?:[.,]0+|[.):"])?$`, "i");
const LEADING = new RegExp(String.raw`^\(?${RANGE}(?:[.):](?!\d)\s*|\s+(?:[-–—:]\s+)?|$)`, "i");

const MONTH = "(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*";
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./ ]+${MONTH}|${MONTH}[-./ ]+\d{1,2}|\d{1,4}[-./]\d{1,2}[-./]\d{1,4})(?:$|[-./ ]+\d)`,
  "i",
);

/** Percentile dice show 100 as 00. */
const valueOf = (digits: string): number => (/^00+$/.test(digits) ? Number(`1${digits}`) : Number(digits));

function rangeOf([, from = "", to, up, down]: RegExpExecArray): Range {
  const high = valueOf(to ?? from);
  // In "00-09" the dice count from nothing.
  const low = to !== undefined && valueOf(from) > high ? Number(from) : valueOf(from);
  return { low, high, ...(up ? { open: "up" } : down ? { open: "down" } : {}) };
}

/** The range that is the whole of a cell. */
export function rangeIn(cell: string): Range | undefined {
  const match = WHOLE.exec(cell);
  return match ? rangeOf(match) : undefined;
}

/** A range as `rangeIn` reads it. */
export function rangeText({ low, high, open }: Range): string {
  if (open) return open === "up" ? `${low}+` : `${high} or less`;
  return low === high ? String(low) : `${low}–${high}`;
}

/** The range that a line starts with, and the rest of the line. */
export function leadingRange(text: string): (Range & { text: string }) | undefined {
  const match = LEADING.exec(text);
  return match ? { ...rangeOf(match), text: text.slice(match[0].length) } : undefined;
}

/** What a spreadsheet makes of "1-2". */
export const isDate = (cell: string): boolean => DATE.test(cell);
