import { boxOf } from "../plan/geometry";
import { spacesOf, type Dungeon } from "../plan/model";
import { html as svg } from "../text/html";
import { InputError } from "../text/input-error";
import { t } from "../text/translate";
import { legendOf } from "./legend";
import { marksOf } from "./marks";
import { pictureSvg } from "./picture";
import { withoutSecrets } from "./player-view";
import { INK } from "./style";
import { letteringSvg, units } from "./svg";
import { titleOf } from "./title";

const PIXELS_PER_CELL = 20;
const MARGIN = 3;
const LEAST_WIDTH = 36;

// The title, legend and scale note are in cells on a sheet up to this size, and grow with a larger one.
const PLAIN_SIZE = 84;
const HEADER = 3.5;
const TITLE_SIZE = 2.3;
const NOTE_SIZE = 0.72;
const FOOTER = 2;
const LONGEST_TITLE = 120;

function shortened(title: string): string {
  const letters = [...title];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE).join("")}…` : title;
}

/** A generous guess, in font sizes: there is no font to measure. Scripts past Latin, Greek and Cyrillic run wide. */
function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (/[MW\u1100-\u{10ffff}]/u.test(letter) ? 1.15 : 0.72), 0);
}

/** A level as a hatched map on paper. The player's holds nothing that only the GM should know. */
export function sheetSvg(dungeon: Dungeon, levelNumber: number, audience: "gm" | "player"): string {
  const whole = dungeon.levels.find(({ number }) => number === levelNumber);
  if (!whole) throw new InputError("noLevel", { number: levelNumber });
  const level = audience === "gm" ? whole : withoutSecrets(whole);
  const marks = marksOf(level).filter(({ gmOnly }) => audience === "gm" || !gmOnly);

  const [left, top, right, bottom] = boxOf(spacesOf(level).flatMap(({ outline }) => outline));
  const middle = (left + right) / 2;
  const width = Math.max(right - left + 2 * MARGIN, LEAST_WIDTH);
  const scale = Math.max(1, Math.max(width, bottom - top) / PLAIN_SIZE);
  const textWidth = (width - 2 * MARGIN) / scale;

  const title = shortened(titleOf(dungeon, level));
  const size = Math.min(TITLE_SIZE, textWidth / widthOf(title));
  const heading = letteringSvg({ text: title, centre: [0, -HEADER / 2 + 0.5], size, paint: "ink" }, INK);
  const legend = audience === "gm" ? legendOf(level, textWidth, INK) : undefined;
  const noteAt = (legend?.height ?? 0) + NOTE_SIZE;
  const note = t(dungeon.options.units === "m" ? "map.scale.m" : "map.scale.ft");

  const [x, y] = [middle - width / 2, top - MARGIN - HEADER * scale];
  const height = bottom + MARGIN + (noteAt + FOOTER) * scale - y;
  const pixels = (cells: number): number => Math.round(cells * PIXELS_PER_CELL);
  const at = (row: number): string => `translate(${units(middle)} ${units(row)}) scale(${scale.toFixed(3)})`;

  return svg`<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(width)}" height="${pixels(height)}" viewBox="${[x, y, width, height].map(units).join(" ")}" role="img" aria-label="${title}" font-family="${INK.font}" fill="${INK.paints.ink}">
<rect x="${units(x)}" y="${units(y)}" width="${units(width)}" height="${units(height)}" fill="${INK.paper}"/>
${pictureSvg(marks, INK)}
<g transform="${at(top - MARGIN)}">${heading}</g>
<g transform="${at(bottom + MARGIN)}">${legend?.markup}<text y="${units(noteAt)}" font-size="${units(NOTE_SIZE)}" font-style="italic" text-anchor="middle">${note}</text></g>
</svg>
`.markup;
}
