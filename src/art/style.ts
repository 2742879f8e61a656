import type { Dungeon } from "../plan/model";

export type Colour = `#${string}`;
type NamedPaint = "floor" | "ink" | "slab" | "pit" | "warning";

/** What a mark is drawn with: a colour of its own, or a name that each style gives a colour. */
export type Paint = NamedPaint | Colour;

export interface Style {
  paints: Record<NamedPaint, string>;
  /** Around the map in a Scene. */
  ground: string;
  /** The rest are for the sheet. */
  paper: string;
  rock: string;
  hatch: string;
  shadow: string;
  grid: string;
  font: string;
}

export const INK: Style = {
  paints: { floor: "#fbf9f1", ink: "#1b1a17", slab: "#ffffff", pit: "#55514a", warning: "#b3261e" },
  ground: "#35322d",
  paper: "#f5f1e6",
  rock: "#d3cfc3",
  hatch: "#33312c",
  shadow: "#d9d5c9",
  grid: "#8d897e",
  font: "'DejaVu Serif', Georgia, 'Times New Roman', serif",
};

export const STATION: Style = {
  paints: { floor: "#ccd7de", ink: "#0d141d", slab: "#f2f6f9", pit: "#37424e", warning: "#d8413b" },
  ground: "#141d29",
  paper: "#0a1019",
  rock: "#233040",
  hatch: "#1a2532",
  shadow: "#0d141d",
  grid: "#5d6f80",
  font: "'DejaVu Sans Mono', Menlo, Consolas, monospace",
};

export const OVERLAND: Style = {
  ...INK,
  paints: { ...INK.paints, ink: "#3d2f20", slab: "#fbf4df" },
  ground: "#f0e4c4",
  paper: "#f0e4c4",
};

export const styleOf = ({ style }: Dungeon): Style => (style ? { station: STATION, overland: OVERLAND }[style] : INK);

const isColour = (paint: Paint): paint is Colour => paint.startsWith("#");
export const colourOf = (paint: Paint, { paints }: Style): string => (isColour(paint) ? paint : paints[paint]);
