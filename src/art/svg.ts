import { hash } from "../dice/hash";
import type { Point } from "../plan/model";
import { html as svg, trusted, type Html } from "../text/html";
import { badgeOf } from "./kit/figures";
import type { Figure, Lettering, Mark } from "./mark";
import { colourOf, type Style } from "./style";

/** The size at which an SVG is shown on a screen. */
export const PIXELS_PER_CELL = 20;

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

export const marksSvg = (marks: readonly Mark[], style: Style): Html[] =>
  marks.map((mark) => ("text" in mark ? letteringSvg(mark, style) : figureSvg(mark, style)));

/** A prefix for the ids in a picture, made from its path data: two pictures in one page must not share ids. */
export const idPrefix = (data: string): string => `map${(hash(data)[0] >>> 0).toString(36)}`;
