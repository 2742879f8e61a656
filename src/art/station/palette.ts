import type { Point } from "../../plan/model";
import { patch, STATION_PEN } from "../kit/figures";
import { rectangle, stripes } from "../kit/shapes";
import type { Figure } from "../mark";
import type { Colour } from "../style";

const { solid } = STATION_PEN;

export const PALETTE = {
  dark: "#2b3643",
  deep: "#18212c",
  steel: "#7f8d9c",
  pale: "#b9c5d0",
  hazard: "#f2bd22",
  orange: "#e5862d",
  rust: "#8a4d22",
  wood: "#b4966a",
  red: "#d8413b",
  cyan: "#2fd0e6",
  teal: "#17606e",
  blue: "#5686b5",
  navy: "#12335a",
  leaf: "#5cb56a",
  moss: "#276b3b",
} as const satisfies Record<string, Colour>;

/** A yellow bar with black stripes, reaching `w` and `h` each way. */
export function hazardBar(centre: Point, w: number, h: number): Figure[] {
  return [solid(rectangle(centre, w, h), PALETTE.hazard), patch(stripes(centre, w, h, 0.36, h * 0.7), "ink")];
}
