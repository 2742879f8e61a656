import { boxOf } from "../../plan/geometry";
import type { Dungeon, Level } from "../../plan/model";
import { html as svg, type Html } from "../../text/html";
import { t } from "../../text/translate";
import { drawnAt } from "../lattice";
import type { Mark } from "../mark";
import { styleOf } from "../style";
import { sheetRoot, units } from "../svg";
import { scaleNoteOf, shortened, titleOf, widthOf } from "../title";
import { stationLegendOf } from "./legend";
import { stationPictureSvg } from "./picture";

const MARGIN = 3.5;
const LEAST_WIDTH = 44;

// The header and legend are in cells on a sheet up to this size, and grow with a larger one.
const PLAIN_SIZE = 60;
const EDGE = 1.6;
const HEADER = 3.4;
const TITLE_SIZE = 1.7;
const NOTE_SIZE = 0.62;

/** A deck as a plan on a screen, against the stars. Only the GM's has a legend. */
export function stationSheetSvg(dungeon: Dungeon, level: Level, marks: readonly Mark[], hasLegend: boolean): string {
  const { grid } = dungeon;
  const style = styleOf(dungeon);
  const [left, top, right, bottom] = boxOf(
    level.rooms.flatMap(({ outline }) => outline.map((at) => drawnAt(at, grid))),
  );
  const width = Math.max(right - left + 2 * MARGIN, LEAST_WIDTH);
  const scale = Math.max(1, width / PLAIN_SIZE);
  const textWidth = width / scale - 2 * EDGE;
  const x = (left + right - width) / 2;
  const [head, foot] = [top - MARGIN, bottom + MARGIN];

  const name = shortened(dungeon.name).toUpperCase();
  const note = `${t("map.level", { number: level.number })} // ${scaleNoteOf(dungeon)}`.toUpperCase();
  const size = Math.min(TITLE_SIZE, (textWidth - NOTE_SIZE * widthOf(note)) / widthOf(name));
  const legend = hasLegend ? stationLegendOf(level, textWidth, style) : undefined;
  const y = head - HEADER * scale;
  const height = foot + (legend ? legend.height + 1.2 : 0) * scale - y;

  const band = (row: number, content: Html): Html =>
    svg`<g transform="translate(${units(x + EDGE * scale)} ${units(row)}) scale(${scale.toFixed(3)})"><path d="M0 0h${units(textWidth)}" stroke="${style.grid}" stroke-opacity=".5" stroke-width="6"/>${content}</g>`;
  const heading = svg`<text y="-75" font-size="${units(size)}" letter-spacing="${units(size / 10)}">${name}</text>
<text x="${units(textWidth)}" y="-75" font-size="${units(NOTE_SIZE)}" text-anchor="end" fill="${style.accent}">${note}</text>`;

  const content = svg`${stationPictureSvg(marks, grid, [x + 0.5, head + 0.5, x + width - 0.5, foot - 0.5], style)}
<g font-weight="bold">${band(head, heading)}${legend && band(foot, svg`<g transform="translate(0 50)">${legend.markup}</g>`)}</g>`;
  return sheetRoot(shortened(titleOf(dungeon, level)), [x, y, width, height], style, content);
}
