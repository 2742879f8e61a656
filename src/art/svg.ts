import type { Point } from "../plan/model";
import { html as svg, trusted, type Html } from "../text/html";
import { badgeOf, type Figure, type Lettering, type Mark } from "./mark";
import { colourOf, type Style } from "./style";

const PIXELS_PER_CELL = 20;

/** Whole hundredths of a cell are fine enough, and keep a sheet small. */
export const units = (cells: number): number => Math.round(cells * 100);

/** From the middle of a capital down to its baseline, in font sizes. Renderers disagree on `dominant-baseline`. */
export const BASELINE_DROP = 0.36;

export function pathData(points: readonly Point[], closed: boolean): string {
  let data = "";
  for (const point of points) data += `${data && " "}${units(point[0])} ${units(point[1])}`;
  return `M${data}${closed ? "Z" : ""}`;
}

function figureSvg({ points, closed, fill, stroke }: Figure, style: Style): Html {
  const line = stroke && svg` stroke="${colourOf(stroke.paint, style)}" stroke-width="${units(stroke.width)}"`;
  return svg`<path d="${trusted(pathData(points, closed))}" fill="${fill ? colourOf(fill, style) : "none"}" ${line} />`;
}

function letteringSvg(lettering: Lettering, style: Style): Html {
  const { text, centre, size, paint, badge } = lettering;
  const baseline = units(centre[1] + size * BASELINE_DROP);
  return svg`${badge && figureSvg(badgeOf(lettering, badge), style)}<text x="${units(centre[0])}" y="${baseline}" font-size="${units(size)}" font-weight="bold" text-anchor="middle" fill="${colourOf(paint, style)}">${text}</text>`;
}

export const markSvg = (mark: Mark, style: Style): Html =>
  "text" in mark ? letteringSvg(mark, style) : figureSvg(mark, style);

type View = [x: number, y: number, width: number, height: number];

/** A whole sheet: `content` on the style's paper. `view` is in cells. */
export function sheetRoot(title: string, view: View, style: Style, content: Html): string {
  const [x, y, width, height] = view.map(units);
  const pixels = (cells: number): number => Math.round(cells * PIXELS_PER_CELL);
  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(view[2])}" height="${pixels(view[3])}" viewBox="${x} ${y} ${width} ${height}" role="img" aria-label="${title}" font-family="${style.font}" fill="${style.text}">
<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${style.paper}"/>
${content}
</svg>
`.markup;
}
