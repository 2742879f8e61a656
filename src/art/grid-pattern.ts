import type { Point } from "../plan/model";
import { html as svg, type Html } from "../text/html";
import { HEX_PITCH, upright, type Grid } from "./lattice";

// Each tile starts at a centre. A hex's holds two columns, and is measured in thirds of a column and in half hexes.
const SQUARE_LINES = ["0,1 2,1", "1,0 1,2"];
const HEX_LINES = ["0,1 1,1 2,0 4,0 5,1 6,1", "1,1 2,2 4,2 5,1"];

/** An SVG pattern of squares or hexes of `size`, one of them centred on `centre`. `stroke` holds its line's attributes. */
export function gridPattern(id: string, grid: Grid, size: number, centre: Point, stroke: Html): Html {
  const step: Point = [grid ? (size * HEX_PITCH) / 3 : size / 2, size / 2];
  const place = (u = 0, v = 0): Point => upright([Number((u * step[0]).toFixed(4)), v * step[1]], grid);
  const [width, height] = place(grid ? 6 : 2, 2);
  const lines = (grid ? HEX_LINES : SQUARE_LINES).map(
    (line) =>
      `M${line
        .split(" ")
        .map((point) => place(...point.split(",").map(Number)).join(" "))
        .join(" ")}`,
  );
  return svg`<pattern id="${id}" x="${centre[0]}" y="${centre[1]}" width="${width}" height="${height}" patternUnits="userSpaceOnUse"><path d="${lines.join("")}" fill="none" ${stroke}/></pattern>`;
}
