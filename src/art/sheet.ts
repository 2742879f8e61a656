import { boxOf } from "../plan/geometry";
import { spacesOf, type Dungeon, type Level } from "../plan/model";
import { html as svg, type Html } from "../text/html";
import { InputError } from "../text/input-error";
import { legendOf } from "./legend";
import { marksOf } from "./marks";
import { overlandSheetSvg } from "./overland/marks";
import { pictureSvg } from "./picture";
import { withoutSecrets } from "./player-view";
import { stationSheetSvg } from "./station/sheet";
import { styleOf } from "./style";
import { BASELINE_DROP, sheetRoot, units } from "./svg";
import { scaleNoteOf, shortened, titleOf, widthOf } from "./title";

const MARGIN = 3;
const LEAST_WIDTH = 36;

// The title, legend and scale note are in cells on a sheet up to this size, and grow with a larger one.
const PLAIN_SIZE = 84;
const HEADER = 3.5;
const TITLE_SIZE = 2.3;
const NOTE_SIZE = 0.72;
const FOOTER = 2;

/** A level as a hatched map on paper. */
function paperSheetSvg(dungeon: Dungeon, level: Level, picture: Html, hasLegend: boolean): string {
  const [left, top, right, bottom] = boxOf(spacesOf(level).flatMap(({ outline }) => outline));
  const style = styleOf(dungeon);
  const middle = (left + right) / 2;
  const width = Math.max(right - left + 2 * MARGIN, LEAST_WIDTH);
  const scale = Math.max(1, Math.max(width, bottom - top) / PLAIN_SIZE);
  const textWidth = (width - 2 * MARGIN) / scale;

  const title = shortened(titleOf(dungeon, level));
  const size = Math.min(TITLE_SIZE, textWidth / widthOf(title));
  const heading = svg`<text y="${units(-HEADER / 2 + 0.5 + size * BASELINE_DROP)}" font-size="${units(size)}" font-weight="bold" text-anchor="middle">${title}</text>`;
  const legend = hasLegend ? legendOf(level, textWidth, style) : undefined;
  const noteAt = (legend?.height ?? 0) + NOTE_SIZE;

  const [x, y] = [middle - width / 2, top - MARGIN - HEADER * scale];
  const height = bottom + MARGIN + (noteAt + FOOTER) * scale - y;
  const at = (row: number): string => `translate(${units(middle)} ${units(row)}) scale(${scale.toFixed(3)})`;

  const content = svg`${picture}
<g transform="${at(top - MARGIN)}">${heading}</g>
<g transform="${at(bottom + MARGIN)}">${legend?.markup}<text y="${units(noteAt)}" font-size="${units(NOTE_SIZE)}" font-style="italic" text-anchor="middle">${scaleNoteOf(dungeon)}</text></g>`;
  return sheetRoot(title, [x, y, width, height], style, content);
}

/**
 * A level's map in its dungeon's style. The player's holds nothing that only the GM should know. One that is
 * not `detailed` has no hatching or fine lines, and is drawn several times as quickly.
 */
export function sheetSvg(dungeon: Dungeon, levelNumber: number, audience: "gm" | "player", detailed = true): string {
  const whole = dungeon.levels.find(({ number }) => number === levelNumber);
  if (!whole) throw new InputError("noLevel", { number: levelNumber });
  const isGm = audience === "gm";
  if (dungeon.style === "overland") return overlandSheetSvg(dungeon, whole, isGm);
  const level = isGm ? whole : withoutSecrets(whole);
  const marks = marksOf(level, dungeon, detailed).filter(({ gmOnly }) => isGm || !gmOnly);
  if (dungeon.style === "station") return stationSheetSvg(dungeon, level, marks, isGm);
  return paperSheetSvg(dungeon, level, pictureSvg(marks, styleOf(dungeon), detailed), isGm);
}
