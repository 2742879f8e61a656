/** What a mark is drawn with. A style says which colour that is. */
export type Paint = "floor" | "ink" | "slab" | "pit" | "warning";

export interface Style {
  paints: Record<Paint, string>;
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
