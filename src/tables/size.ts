import { InputError } from "../text/input-error";
import type { Row, Table } from "./model";

const STEP = { ft: 5, "sq ft": 25 };
/** Three times as wide as the largest map. Fitting works cell by cell, so it must never meet much more. */
const LARGEST = { ft: 5000, "sq ft": 25_000_000 };
const EXAMPLE = { ft: "15-20 ft", "sq ft": "500 sq ft" };
const NUMBER = String.raw`(?<!\d)(\d[\d,]*(?:\.\d+)?)`;
const FEET = String.raw`\s*(?:['’′]|f(?:ee|oo)?t\b\.?)`;
const SIZE = {
  ft: new RegExp(String.raw`${NUMBER}(?:(?:${FEET})?\s*(?:[-‐-―−]|to)\s*${NUMBER})?-?${FEET}`, "i"),
  "sq ft": new RegExp(String.raw`${NUMBER}(?:\s*(?:[-‐-―−]|to)\s*${NUMBER})?\s*sq(?:uare|\.)?${FEET}`, "i"),
};

export interface Size {
  /** The least size, on a whole number of cells. */
  least: number;
  /** Rolls any size in the range with even odds. A single size has none. */
  formula?: string;
}

/** The size that a row's text gives. It is read from the text so that a GM who rewrites it changes the map. */
export function sizeOf(table: Table, row: Row): Size | undefined {
  if (!table.measure) return undefined;
  const [, from, to = from] = SIZE[table.measure].exec(row.text) ?? [];
  if (!from || !to) {
    if (row.means) return undefined;
    throw new InputError("table.size", { table: table.name, row: row.text, example: EXAMPLE[table.measure] });
  }
  const step = STEP[table.measure];
  const steps = [from, to].map((size) => Math.max(1, Math.round(Number(size.replaceAll(",", "")) / step)));
  const [low, high] = [Math.min(...steps), Math.max(...steps)];
  const max = LARGEST[table.measure];
  if (high * step > max) {
    throw new InputError("table.tooLarge", { table: table.name, row: row.text, max, unit: table.measure });
  }
  if (low === high) return { least: low * step };
  return { least: low * step, formula: `1d${high - low + 1}*${step}+${(low - 1) * step}` };
}
