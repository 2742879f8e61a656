import { badgeOf } from "../art/kit/figures";
import { heightOf, LAYERS, ROLES, type Figure, type Lettering, type Mark, type MarkRole } from "../art/mark";
import { colourOf, type Paint, type Style } from "../art/style";
import type { Point } from "../plan/model";
import type { Frame } from "./frame";
import { documentId } from "./ids";

const [NO_FILL, SOLID_FILL] = [0, 1] as const;

/** In pixels. A floor is edged in its own colour, or the ground would show in the seam between two. */
const SEAM = 2;

interface Outline {
  x: number;
  y: number;
  shape: { type: "p" | "r"; width: number; height: number; points?: number[] };
}

export interface DrawingData extends Outline {
  _id: string;
  fillType: typeof NO_FILL | typeof SOLID_FILL;
  fillColor: string;
  fillAlpha: number;
  strokeWidth: number;
  strokeColor: string;
  strokeAlpha: number;
  text?: string;
  fontSize?: number;
  textColor?: string;
  elevation: number;
  sort: number;
  hidden: boolean;
  locked: true;
  flags: { tabledelve: { role: MarkRole } };
}

/** Where `polygon` works. A level's drawings have tens of thousands of points. */
const scratch: number[] = [];

function polygon({ points, closed }: Figure, { corner, grid }: Frame): Outline {
  const left = corner[0];
  const top = corner[1];
  let length = 0;
  let x = Infinity;
  let y = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = 0, count = points.length + Number(closed); i < count; i++) {
    const point = points[i < points.length ? i : 0] as Point;
    const u = Math.floor((point[0] - left) * grid + 0.5) | 0;
    const v = Math.floor((point[1] - top) * grid + 0.5) | 0;
    // A point that repeats the last has no direction, and spoils the join there.
    if (i && u === scratch[length - 2] && v === scratch[length - 1]) continue;
    scratch[length++] = u;
    scratch[length++] = v;
    if (u < x) x = u;
    if (u > right) right = u;
    if (v < y) y = v;
    if (v > bottom) bottom = v;
  }
  x |= 0;
  y |= 0;
  const line = scratch.slice(0, length);
  for (let i = 0; i < length; i++) (line[i] as number) -= i & 1 ? y : x;
  return { x, y, shape: { type: "p", width: (right - x) | 0, height: (bottom - y) | 0, points: line } };
}

/** Foundry centres text in its box. */
function textBox({ text, centre }: Lettering, fontSize: number, frame: Frame): Outline {
  const [x, y] = frame.drawn(centre);
  const [halfWidth, halfHeight] = [Math.round(fontSize * 0.4 * text.length), Math.round(fontSize / 2)];
  return { x: x - halfWidth, y: y - halfHeight, shape: { type: "r", width: 2 * halfWidth, height: 2 * halfHeight } };
}

/** At one elevation a Drawing covers every tile, so what players see may be `lowered` below them. */
export function drawingData(mark: Mark, frame: Frame, style: Style, lowered: boolean): DrawingData {
  const drawing = (
    { x, y, shape }: Outline,
    fill: Paint | undefined,
    line: Paint,
    strokeWidth: number,
  ): DrawingData => ({
    _id: documentId("drawing", mark.id),
    x,
    y,
    shape,
    fillType: fill ? SOLID_FILL : NO_FILL,
    fillColor: colourOf(fill ?? "floor", style),
    fillAlpha: 1,
    strokeWidth,
    strokeColor: colourOf(line, style),
    strokeAlpha: 1,
    elevation: lowered && !mark.gmOnly ? -1 : 0,
    // Below 0, where whatever the GM draws begins.
    sort: heightOf(mark) - ROLES.length * LAYERS,
    hidden: mark.gmOnly ?? false,
    locked: true,
    flags: { tabledelve: { role: mark.role } },
  });
  const drawn = (figure: Figure, seam: number): DrawingData => {
    const { fill, stroke } = figure;
    const width = stroke ? Math.max(1, Math.round(stroke.width * frame.grid)) : seam;
    return drawing(polygon(figure, frame), fill, stroke?.paint ?? fill ?? "ink", width);
  };
  if (!("text" in mark)) return drawn(mark, mark.role === "floor" && !mark.layer ? SEAM : 0);

  const { text, size, paint, badge } = mark;
  const fontSize = Math.round(size * frame.grid);
  const ground = badge ? drawn(badgeOf(mark, badge), 0) : drawing(textBox(mark, fontSize, frame), undefined, paint, 0);
  return Object.assign(ground, { text, fontSize, textColor: colourOf(paint, style) });
}
