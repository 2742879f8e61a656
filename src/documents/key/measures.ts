import { turned } from "../../plan/front";
import type { Box } from "../../plan/geometry";
import { FEET_PER_CELL, type Heading, type Options, type Point } from "../../plan/model";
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

/** The point of the compass that is nearest to the way from `a` to `b`. */
export function bearing([ax, ay]: Point, [bx, by]: Point): Heading {
  return turned(0, Math.round(Math.atan2(bx - ax, ay - by) / (Math.PI / 4)));
}

export const compass = (heading: Heading): string => t(`key.compass.${heading}`);

/** Which ninth of a box holds a point: "north-east", "middle". */
export function partOf([left, top, right, bottom]: Box, point: Point): string {
  const third = (at: number, low: number, high: number): number => Math.floor((3 * (at - low)) / (high - low)) - 1;
  const [x, y] = [third(point[0], left, right), third(point[1], top, bottom)];
  return x || y ? compass(bearing([0, 0], [x, y])) : t("key.overview.middle");
}
