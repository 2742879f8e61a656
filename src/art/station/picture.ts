import { Stream } from "../../dice/stream";
import { boxOf, distance, edgesOf, grownBox, midpoint, overlap, type Box } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { html as svg, type Html } from "../../text/html";
import type { PictureOptions } from "../kinds";
import { moved, patch, placed, stacked, STATION_PEN } from "../kit/figures";
import { grating, path, placer, rectangle } from "../kit/shapes";
import { drawnAt, gridCentre } from "../lattice";
import type { Figure, Mark } from "../mark";
import { gridPattern, idPrefix, marksSvg, pathData, units } from "../svg";
import { PALETTE } from "./palette";

const { disc, line, solid } = STATION_PEN;

const HULL = 1.15;
const HULL_EDGE = 0.07;
const CELLS_A_STAR = 12;
const MOST_STARS = 600;
const MOST_ARRAYS = 4;
const [ARRAY_REACH, ARRAY_LENGTH, ARRAY_SPACING] = [3.2, 5.6, 16];

/** Its mast rises from the origin. */
function solarArray(): Figure[] {
  const panel = [solid(rectangle([0, 0], 1.35, 0.8), PALETTE.navy), line(grating(1.35, 0.8, 0.45), "#3f6796")];
  return [
    ...[-2.6, -4.5].flatMap((y) => [
      line(path(-1, y, 1, y), "#4d6278", 0.12),
      ...[-1.75, 1.75].flatMap((x) => placed(panel, [x, y])),
    ]),
    line(path(0, 0, 0, -ARRAY_LENGTH), "#4d6278", 0.28),
    patch(disc([0, -ARRAY_LENGTH], 0.13), PALETTE.red),
  ];
}

/** Arrays stand on the longest walls that face open space within `bounds`. */
function solarArrays(outlines: readonly Point[][], bounds: Box): Mark[] {
  const taken = outlines.map(boxOf);
  const roots: Point[] = [];
  const walls = outlines.flatMap(edgesOf).toSorted((a, b) => distance(...b) - distance(...a));
  return walls.flatMap(([a, b], i) => {
    const root = midpoint(a, b);
    if (roots.length === MOST_ARRAYS || roots.some((other) => distance(root, other) < ARRAY_SPACING)) return [];
    const place = placer(root, b);
    const box = boxOf(path(-ARRAY_REACH, -HULL - 0.5, ARRAY_REACH, -ARRAY_LENGTH).map(place));
    const meets = (other: Box): boolean => overlap(box, grownBox(other, HULL + 0.3));
    if (box[0] < bounds[0] || box[1] < bounds[1] || box[2] > bounds[2] || box[3] > bounds[3] || taken.some(meets))
      return [];
    taken.push(box);
    roots.push(root);
    return stacked(`array ${i}`, "feature", moved(solarArray(), place));
  });
}

function starsSvg([left, top, right, bottom]: Box): Html[] {
  const stream = new Stream("stars");
  const length = Math.min(MOST_STARS, ((right - left) * (bottom - top)) / CELLS_A_STAR);
  return Array.from({ length }, () => {
    const [x, y] = [stream.between(left, right), stream.between(top, bottom)].map(units);
    return svg`<circle cx="${x}" cy="${y}" r="${stream.int(2, 6)}" opacity=".${stream.int(2, 7)}"/>`;
  });
}

const isDeck = ({ role, layer }: Mark): boolean => role === "floor" && !layer;

/** The marks in a plated hull, among stars that fill `bounds`. */
export function stationPicture(marks: readonly Mark[], { style, grid, bounds }: PictureOptions): Html {
  const outlines = marks.flatMap((mark) => (isDeck(mark) && "points" in mark ? [mark.points] : []));
  const decks = outlines.map((outline) => pathData(outline, true)).join("");
  const id = idPrefix(decks);
  const [x, y] = drawnAt(gridCentre([0, 0], grid), grid);
  const draw = (list: readonly Mark[]): Html[] => marksSvg(list, style);
  return svg`<defs>
<path id="${id}-decks" d="${decks}"/>
<clipPath id="${id}-inside"><use href="#${id}-decks"/></clipPath>
<pattern id="${id}-plates" width="600" height="200" patternUnits="userSpaceOnUse">
<rect width="600" height="200" fill="${style.rock}"/>
<path d="M0 0h200v100H0zM300 100h200v100H300z" fill="${style.grid}" fill-opacity=".12"/>
<path d="M0 0h600M0 100h600M0 200h600M0 0v100M200 0v100M400 0v100M600 0v100M100 100v100M300 100v100M500 100v100" stroke="${style.hatch}" stroke-opacity=".6" stroke-width="4"/>
</pattern>
${gridPattern(`${id}-grid`, grid, units(1), [units(x), units(y)], svg`stroke="${style.grid}" stroke-opacity=".3" stroke-width="2.5"`)}
</defs>
${style.stars && svg`<g fill="${style.text}">${starsSvg(bounds)}</g>`}
${draw(solarArrays(outlines, bounds))}
<g fill="none" stroke-linejoin="bevel">
<use href="#${id}-decks" stroke="${style.grid}" stroke-width="${units(2 * (HULL + HULL_EDGE))}"/>
<use href="#${id}-decks" stroke="url(#${id}-plates)" stroke-width="${units(2 * HULL)}"/>
</g>
${draw(marks.filter(({ role }) => role === "floor"))}
<use href="#${id}-decks" fill="url(#${id}-grid)"/>
<g clip-path="url(#${id}-inside)"><use href="#${id}-decks" fill="none" stroke="#000" stroke-opacity="${style.shade}" stroke-width="64"/></g>
${draw(marks.filter(({ role }) => role !== "floor"))}`;
}
