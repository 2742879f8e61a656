import { FEET_PER_CELL, type Options } from "../../plan/model";
import { t } from "../../text/translate";

/** At the table, a cell of 5 ft is 1.5 m. */
const METRES_PER_FOOT = 0.3;

/** Sizes as text, in the units that the GM chose. */
export interface Measures {
  metric: boolean;
  feet(feet: number): string;
  cells(cells: number): string;
  area(squareCells: number): string;
}

const digits = (value: number): string => String(Math.round(value * 100) / 100).replace(/\B(?=(\d{3})+(?!\d))/g, ",");

export function measuresIn({ units }: Options): Measures {
  const metric = units === "m";
  const cell = FEET_PER_CELL * (metric ? METRES_PER_FOOT : 1);
  const cells = (count: number): string => t(`key.units.${units}.length`, { value: digits(count * cell) });
  return {
    metric,
    cells,
    feet: (feet) => cells(feet / FEET_PER_CELL),
    area: (count) => t(`key.units.${units}.area`, { value: digits(Math.round(Math.round(count) * cell * cell)) }),
  };
}
