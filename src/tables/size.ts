// The one size in a row of a table that has a measure.
import { InputError } from "../text/input-error";
import { figuresIn, hasUnit, sizeIn, withBareDice, type Figures, type Measure, type Size } from "./lengths";
import type { Row, Table } from "./model";

export type { Size };

const EXAMPLE = { ft: "15-20 ft", "sq ft": "500 sq ft" };
/** A number that is joined to the size in words that we do not read: "2d4 times 10 ft". */
const LEADS_ON = /\d[ \]()]*(?:times|plus|and|[x×*])[ (]*$/i;

function figuresOf({ text }: Row, measure: Measure): Figures | undefined {
  for (const figures of figuresIn(text, measure)) if (hasUnit(figures.text, measure)) return figures;
  return undefined;
}

/** The size that a row's text gives. It is read from the text so that a GM who rewrites it changes the map. */
export function sizeOf(table: Table, row: Row): Size | undefined {
  const { measure } = table;
  if (!measure) return undefined;
  const figures = figuresOf(row, measure)?.text;
  // A saved plan may hold a row that `checkSize` refuses. It was rolled with the last number, and goes on so.
  const last = figures?.match(/\d[\d,.]*/g)?.at(-1) ?? "";
  const size = figures && (sizeIn(figures, measure, table, row) ?? sizeIn(last, measure, table, row));
  if (size) return size;
  if (row.means) return undefined;
  throw new InputError("table.size", { table: table.name, row: row.text, example: EXAMPLE[measure] });
}

/** Throws unless a row that needs a size has one, which can be read in only one way. */
export function checkSize(table: Table, row: Row): void {
  const { measure } = table;
  if (!measure || !sizeOf(table, row) || row.means) return;
  const { before = "", text = "" } = figuresOf(row, measure) ?? {};
  if (!LEADS_ON.test(before) && sizeIn(text, measure, table, row)) return;
  throw new InputError("table.unclearSize", { table: table.name, row: row.text, unit: measure });
}

/** A row whose size has no inline rolls, which would be rolled apart from the size and show another number. */
export function withBareSize({ measure }: Table, row: Row): Row {
  const figures = measure && figuresOf(row, measure);
  if (!figures?.text.includes("[[")) return row;
  return { ...row, text: figures.before + withBareDice(figures.text) + figures.after };
}
