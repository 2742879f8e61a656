import type { Point } from "../plan/model";
import { html as svg, type Html } from "../text/html";
import type { Lettering, Mark } from "./mark";
import type { Style } from "./style";

/** Whole hundredths of a cell are fine enough, and keep a sheet small. */
export const units = (cells: number): number => Math.round(cells * 100);

/** From the middle of a capital down to its baseline, in font sizes. Renderers disagree on `dominant-baseline`. */
export const BASELINE_DROP = 0.36;

export function pathData(points: readonly Point[], closed: boolean): string {
  return `M${points.map(([x, y]) => `${units(x)} ${units(y)}`).join(" ")}${closed ? "Z" : ""}`;
}

export function letteringSvg({ text, centre: [x, y], size, paint }: Lettering, { paints }: Style): Html {
  const baseline = units(y + size * BASELINE_DROP);
  return svg`<text x="${units(x)}" y="${baseline}" font-size="${units(size)}" font-weight="bold" text-anchor="middle" fill="${paints[paint]}">${text}</text>`;
}

export function markSvg(mark: Mark, style: Style): Html {
  if ("text" in mark) return letteringSvg(mark, style);
  const { points, closed, fill, stroke } = mark;
  const line = stroke && svg` stroke="${style.paints[stroke.paint]}" stroke-width="${units(stroke.width)}"`;
  return svg`<path d="${pathData(points, closed)}" fill="${fill ? style.paints[fill] : "none"}" ${line} />`;
}
