// Finding lengths and areas in a row's words: "30–40 ft", "2d4 x 10 ft", "25 × 25 ft".
import { parseFormula } from "../dice/formula";
import { totalsOf } from "../dice/totals";
import { InputError } from "../text/input-error";
import type { Row, Table } from "./model";

export type Measure = NonNullable<Table["measure"]>;

export interface Size {
  /** The least size, on a whole number of cells. */
  least: number;
  /** Rolls the size: the row's own dice, or any size in its range with even odds. A single size has none. */
  formula?: string;
}

/** Numbers and dice with the signs and units between them, and the words on either side. */
export interface Figures {
  before: string;
  text: string;
  after: string;
}

const STEP = { ft: 5, "sq ft": 25 };
/** Three times as wide as the largest map. Fitting works cell by cell, so it must never meet much more. */
const LARGEST = { ft: 5000, "sq ft": 25_000_000 };

const FEET = String.raw`(?:['’′]|f(?:ee|oo)?t\b\.?)`;
const UNIT = { ft: String.raw`-?\s?${FEET}`, "sq ft": String.raw`\s?sq(?:uare|\.)?\s?${FEET}` };
const NUMBER = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const DASH = "[-‐-―−]";
const TERM = String.raw`(?:\[\[[^[\]]+\]\]|(?:(?<!\d)\d+|\b)d\d+|(?<!\d)${NUMBER})`;
const SIGN = String.raw`\s?(?:${DASH}|[+*x×/]|to|or|by)\s?`;
const RANGE = new RegExp(`^(${NUMBER})(?:(?:${DASH}|to)(${NUMBER}))?$`);
/** Some tables mean (1d4+2) x 10 by "1d4+2 x 10", and others 1d4+20. */
const UNBRACKETED_SUM = new RegExp(String.raw`d\d+(?:\+|${DASH})\d+[x×]`);

export const hasDice = (text: string): boolean => /d\d|\[\[/i.test(text);
export const hasUnit = (text: string, measure: Measure): boolean => new RegExp(UNIT[measure], "i").test(text);

/** Inline rolls as plain brackets, so that nothing else rolls them. */
export const withBareDice = (text: string): string => text.replace(/\[\[(?:\/r(?:oll)? )?([^[\]]+)\]\]/g, "($1)");

export function onGrid(size: number, measure: Measure): number {
  return STEP[measure] * Math.max(1, Math.round(size / STEP[measure]));
}

/** Every run of figures in a text, with a unit or without. */
export function* figuresIn(words: string, measure: Measure): Generator<Figures> {
  const text = words.replace(/\s+/g, " ");
  const unit = UNIT[measure];
  const part = String.raw`(?:${TERM}|\(${TERM}(?:${SIGN}${TERM})*\))`;
  // After a unit, only more of the size goes on: "10 ft x 1d4" does, and "10 ft - 3 rats" does not.
  const goesOn = String.raw`(?:${unit}(?=${SIGN}${part}(?:${SIGN}${part}){0,8}${unit}|\s?[+*x×]\s?[([]*\d*d\d))?`;
  for (const { 0: found, index } of text.matchAll(new RegExp(`${part}(?:${goesOn}${SIGN}${part})*(?:${unit})?`, "gi")))
    yield { before: text.slice(0, index), text: found, after: text.slice(index + found.length) };
}

function formulaIn(figures: string): string | undefined {
  if (!hasDice(figures) || UNBRACKETED_SUM.test(figures)) return undefined;
  const formula = figures.replace(/[x×]/g, "*").replace(new RegExp(DASH, "g"), "-").replaceAll(",", "");
  try {
    parseFormula(formula);
    return formula;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** One size: a number, a range or dice. Nothing if the figures are none of those. Throws if it is too large. */
export function sizeIn(figures: string, measure: Measure, table: Table, row: Row): Size | undefined {
  const bare = withBareDice(figures)
    .toLowerCase()
    .replace(new RegExp(`${UNIT[measure]}|\\s`, "g"), "");
  const [, from, to = from] = RANGE.exec(bare.replace(/^\((.*)\)$/, "$1")) ?? [];
  const formula = from ? undefined : formulaIn(bare);
  const ends = formula
    ? totalsOf(formula).flat()
    : [from, to].flatMap((end) => (end ? Number(end.replaceAll(",", "")) : []));
  if (!ends.length) return undefined;
  const [least, most] = [onGrid(Math.min(...ends), measure), onGrid(Math.max(...ends), measure)];
  const [step, max] = [STEP[measure], LARGEST[measure]];
  if (most > max) throw new InputError("table.tooLarge", { table: table.name, row: row.text, max, unit: measure });
  if (formula) return { least, formula };
  return least === most ? { least } : { least, formula: `1d${(most - least) / step + 1}*${step}+${least - step}` };
}
