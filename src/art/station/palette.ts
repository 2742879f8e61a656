import type { Colour } from "../style";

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

/** By a room's kind. Any other has the style's own floor. */
export const FLOOR_TINTS: Readonly<Record<string, Colour>> = {
  bay: "#bfc4c2",
  vault: "#b9b4c6",
  "locker room": "#c4d4e3",
  "work floor": "#c8c5b8",
  pit: "#697582",
  "maintenance tube": "#8e8a80",
  vestibule: "#d6d9d6",
  lobby: "#dcd9d0",
  corridor: "#aab8c4",
  atrium: "#cbdcd6",
  pods: "#d9edf0",
  elevator: "#9ba7b3",
  tramway: "#6c7783",
  shop: "#dcd3da",
  sewer: "#858c84",
  heap: "#958b7a",
};
