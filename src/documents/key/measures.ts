import { FEET_PER_CELL, type Options } from "../../plan/model";
import { t } from "../../text/translate";

/** At the table, a cell of 5 ft is 1.5 m. */
const METRES_PER_FOOT = 0.3;

/** Sizes as text, in the units that the GM chose. */
export interface Measures {
  metric: boolean;
  /** The length of a cell, as a bare number. */
  perCell: number;
  feet(feet: number): string;
  cells(cells: number): string;
  /** A length that is counted on the map: in hexes, where there are any. */
  span(cells: number): string;
  hexes: boolean;
  area(squareCells: number): string;
}

function digits(value: number): string {
  const text = String(Math.round(value * 100) / 100);
  return text.length > 3 ? text.replace(/\B(?=(\d{3})+(?!\d))/g, ",") : text;
}

export function measuresIn({ units }: Options, hexes = false): Measures {
  const metric = units === "m";
  const cell = FEET_PER_CELL * (metric ? METRES_PER_FOOT : 1);
  const length = `key.units.${units}.length`;
  const cells = (count: number): string => t(length, { value: digits(count * cell) });
  return {
    metric,
    perCell: cell,
    cells,
    hexes,
    span: (count) => (hexes ? t(count === 1 ? "key.units.hex" : "key.units.hexes", { count }) : cells(count)),
    feet: (feet) => cells(feet / FEET_PER_CELL),
    area: (count) => t(`key.units.${units}.area`, { value: digits(Math.round(Math.round(count) * cell * cell)) }),
  };
}
