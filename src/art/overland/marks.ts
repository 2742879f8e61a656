import { regionsOf, tractsOf, type Tract } from "../../plan/country";
import type { Dungeon, Level, Point } from "../../plan/model";
import { html as svg, type Html } from "../../text/html";
import { t } from "../../text/translate";
import type { PictureOptions } from "../kinds";
import { markOf, OVERLAND_PEN, patch, placed, stacked } from "../kit/figures";
import { path, rectangle } from "../kit/shapes";
import type { Figure, Mark } from "../mark";
import type { SheetLayout } from "../sheet";
import { marksSvg } from "../svg";
import { shortened, widthOf } from "../title";
import { landMarks, SQUARE, tintOf, type Atlas } from "./land";
import { placeMarks } from "./places";
import { terrainOf } from "./terrain";

const { line, ring, solid } = OVERLAND_PEN;

const ACROSS = 6;
const SIDE = ACROSS * SQUARE;
const LEGEND_COLUMNS = 3;

/** Shrinks to fit `room`, though not past what Foundry can letter. */
function words(id: string, text: string, centre: Point, size: number, room = SIDE): Mark {
  return { id, role: "label", text, centre, size: Math.max(0.3, Math.min(size, room / widthOf(text))), paint: "ink" };
}

function frameMarks(name: string): Mark[] {
  const middle: Point = [SIDE / 2, SIDE / 2];
  const border = (reach: number, width: number): Figure => ring(rectangle(middle, reach, reach), "ink", width);
  const steps = Array.from({ length: ACROSS }, (_, i) => i * SQUARE);
  const rules = steps.slice(1).flatMap((at) => [path(at, 0, at, SIDE), path(0, at, SIDE, at)]);
  const needle = [
    solid(path(0, -3, 0.6, -0.6, 2, 0, 0.6, 0.6, 0, 2.4, -0.6, 0.6, -2, 0, -0.6, -0.6), "slab"),
    patch(path(0, -3, 0.6, -0.6, 0, 0), "warning"),
    patch(path(0, 2.4, -0.6, 0.6, 0, 0), "ink"),
  ];
  return [
    ...rules.map((points, i) => markOf(`rule ${i}`, "feature", line(points, "#857858", 0.04))),
    ...stacked("frame", "wall", [border(SIDE / 2, 0.16), border(SIDE / 2 + 0.55, 0.34)]),
    ...stacked("compass", "wall", placed(needle, [SIDE + 5, 6])),
    words("north", t("overland.north"), [SIDE + 5, 1.7], 1.4),
    words("title", shortened(name), [SIDE / 2, -6.2], 3.2),
    ...steps.flatMap((at, i) => [
      words(`column ${i}`, String(i + 1), [at + SQUARE / 2, -2], 1.3),
      words(`row ${i}`, String(i + 1), [-2.1, at + SQUARE / 2], 1.3),
    ]),
  ];
}

function legendMarks(tracts: readonly Tract[]): Mark[] {
  const width = SIDE / LEGEND_COLUMNS;
  return regionsOf(tracts).flatMap((tract, i) => {
    const { kind, title = "", land } = tract;
    const id = `legend ${land.region}`;
    const [x, y] = [(i % LEGEND_COLUMNS) * width + 1.8, SIDE + 3.3 + Math.floor(i / LEGEND_COLUMNS) * 3.8];
    const swatch = solid(rectangle([x, y], 1.8, 1.5), tintOf(tracts, tract));
    const [name, rank] = [shortened(title), t("overland.rank", { rank: land.rank })];
    // Lettering is centred, so short lines are drawn in to stand by their swatch.
    const middle = x + 2.2 + Math.min(width - 5, Math.max(widthOf(name), widthOf(rank)) * 0.9) / 2;
    return [
      ...stacked(id, "wall", [swatch, ...placed(terrainOf(kind).symbols[0] ?? [], [x, y], 0.85)]),
      words(`${id} name`, name, [middle, y - 0.6], 1.05, width - 4),
      words(`${id} rank`, rank, [middle, y + 0.8], 0.8),
    ];
  });
}

/** Everything that is drawn of an overland map, at `SQUARE` to a square. */
export function overlandMarks({ seed, name }: Dungeon, level: Level): Mark[] {
  const tracts = tractsOf(level);
  const byCell = new Map(tracts.map((tract) => [tract.centre.map(Math.floor).join(), tract]));
  const atlas: Atlas = { seed, tracts, at: (x, y) => byCell.get([x, y].map(Math.floor).join()) };
  const squares = tracts.flatMap((tract) => {
    const { id, number, centre } = tract;
    const corner: Point = [(centre[0] - 0.35) * SQUARE, (centre[1] - 0.37) * SQUARE];
    return [...landMarks(atlas, tract), ...placeMarks(tract), words(`${id} number`, String(number), corner, 0.85)];
  });
  return [...squares, ...frameMarks(name), ...legendMarks(tracts)];
}

export const overlandPicture = (marks: readonly Mark[], { style }: PictureOptions): Html =>
  svg`<g stroke-linejoin="round">${marksSvg(marks, style)}</g>`;

/** The title and the legend are among the marks, in the margin, because the Scene shows them too. */
export const OVERLAND_SHEET: SheetLayout = {
  margin: SQUARE,
  leastWidth: 0,
  header: 0,
  scale: () => 1,
  captions: () => ({ footer: 0 }),
};
