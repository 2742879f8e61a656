// The sizes in a row that has several: the chambers and halls of the d88 table.
import { InputError } from "../text/input-error";
import { figuresIn, hasDice, hasUnit, sizeIn, type Figures, type Size } from "./lengths";
import type { Row, Table } from "./model";

/** What a row's words give. For the rest, its meaning holds our own sizes. */
export interface Dimensions {
  width?: Size;
  /** The same object as `width` where one size, as in "30 ft across", gives both. */
  depth?: Size;
  height?: Size;
}

/** In feet. A narrower hall has no way past its pillars. */
export const NARROWEST_HALL = 15;

const EXAMPLE = { chamber: "25 × 30 ft", hall: "30 ft wide" };
const LABELS = {
  across: /^ ?(?:across|square|(?:in )?diameter|(?:on |to )?a side)\b/i,
  width: /^ ?(?:wide|broad)\b/i,
  depth: /^ ?(?:long|deep)\b/i,
  height: /^ ?(?:high|tall|ceiling)\b/i,
};
const CEILING = /ceiling(?: at| of| is|:)? $/i;
const OTHER_UNIT = /^ ?(?:m|met(?:re|er)s?|y(?:ar)?ds?|squares|cells|hexes|paces)\b/i;

/** "30 × 40 ft" as its sides. Beside dice, as in "2d4 x 10 ft", the sign multiplies. */
function sidesOf(figures: string): string[] {
  if (/by/i.test(figures)) return figures.split(/by/i);
  const sides = figures.split(/[x×](?![^[(]{0,40}[\])])/i);
  return sides.every(hasDice) || !sides.some(hasDice) ? sides : [figures];
}

const isFeet = ({ text, after }: Figures): boolean =>
  hasUnit(text, "ft") || (sidesOf(text).length > 1 && !/^ ?\p{L}/u.test(after));
const isLength = (figures: Figures): boolean =>
  isFeet(figures) || sidesOf(figures.text).length > 1 || OTHER_UNIT.test(figures.after);

/** `unread` says that the words give some length that may be the row's size, and that it could not be read. */
function read(table: Table, row: Row): { dimensions: Dimensions; unread: boolean } {
  const sizeOf = (figures?: string): Size | undefined => (figures ? sizeIn(figures, "ft", table, row) : undefined);
  const lengths = [...figuresIn(row.text, "ft")].filter(isLength);
  const inFeet = lengths.filter(isFeet);
  const labelled = (label: keyof typeof LABELS): string | undefined =>
    inFeet.find(({ after }) => LABELS[label].test(after))?.text;
  const sides = inFeet.map(({ text }) => sidesOf(text)).find(({ length }) => length > 1) ?? [];
  const high = sides[2] ?? labelled("height") ?? inFeet.find(({ before }) => CEILING.test(before))?.text;
  const height = sizeOf(high);
  const across = sides.length ? undefined : sizeOf(labelled("across"));
  const width = across ?? sizeOf(sides[0] ?? labelled("width"));
  const depth = across ?? sizeOf(sides[1] ?? labelled("depth"));
  // A hall is as long as any stretch.
  const isWhole = width !== undefined && (depth !== undefined || row.means?.move === "hall");
  return {
    dimensions: isWhole ? { width, depth, height } : { height },
    unread: (high !== undefined && !height) || (!isWhole && lengths.some(({ text }) => text !== high)),
  };
}

const byRow = new WeakMap<Row, Dimensions>();

/** They are read from the text so that a GM who rewrites it changes the map. */
export function dimensionsOf(table: Table, row: Row): Dimensions {
  let dimensions = byRow.get(row);
  if (!dimensions) byRow.set(row, (dimensions = read(table, row).dimensions));
  return dimensions;
}

/** Throws at a chamber or a hall whose words give a size that the map would not follow. */
export function checkDimensions(table: Table, row: Row): void {
  const move = row.means?.move;
  if (move !== "chamber" && move !== "hall") return;
  const { dimensions, unread } = read(table, row);
  const values = { table: table.name, row: row.text };
  if (unread) throw new InputError("table.dimensions", { ...values, example: EXAMPLE[move] });
  if (move === "hall" && dimensions.width && dimensions.width.least < NARROWEST_HALL)
    throw new InputError("table.narrowHall", { ...values, least: NARROWEST_HALL });
}
