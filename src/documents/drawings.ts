import { badgeOf, heightOf, LAYERS, ROLES, type Figure, type Lettering, type Mark, type Role } from "../art/mark";
import { colourOf, type Style } from "../art/style";
import { around, boxOf, samePoint } from "../plan/geometry";
import type { Frame } from "./frame";
import { documentId } from "./ids";

const [NO_FILL, SOLID_FILL] = [0, 1] as const;

/** In pixels. A floor is edged in its own colour, or the ground would show in the seam between two. */
const SEAM = 2;

interface Appearance {
  x: number;
  y: number;
  shape: { type: "p" | "r"; width: number; height: number; points?: number[] };
  fillType: typeof NO_FILL | typeof SOLID_FILL;
  fillColor: string;
  fillAlpha: number;
  strokeWidth: number;
  strokeColor: string;
  strokeAlpha: number;
  text?: string;
  fontSize?: number;
  textColor?: string;
}

export interface DrawingData extends Appearance {
  _id: string;
  elevation: number;
  sort: number;
  hidden: boolean;
  locked: true;
  flags: { tabledelve: { role: Role } };
}

function figure({ points, closed, fill, stroke }: Figure, frame: Frame, style: Style, seam = 0): Appearance {
  // A point that repeats the last has no direction, and spoils the join there.
  const line = [...points, ...(closed ? [around(points, 0)] : [])]
    .map(frame.drawn)
    .filter((point, i, all) => !i || !samePoint(point, around(all, i - 1)));
  const [x, y, right, bottom] = boxOf(line);
  return {
    x,
    y,
    shape: { type: "p", width: right - x, height: bottom - y, points: line.flatMap(([u, v]) => [u - x, v - y]) },
    fillType: fill ? SOLID_FILL : NO_FILL,
    fillColor: colourOf(fill ?? "floor", style),
    fillAlpha: 1,
    strokeWidth: stroke ? Math.max(1, Math.round(stroke.width * frame.grid)) : seam,
    strokeColor: colourOf(stroke?.paint ?? fill ?? "ink", style),
    strokeAlpha: 1,
  };
}

function lettering(mark: Lettering, frame: Frame, style: Style): Appearance {
  const { text, centre, size, paint, badge } = mark;
  const fontSize = Math.round(size * frame.grid);
  const words = { text, fontSize, textColor: colourOf(paint, style) };
  if (badge) return { ...figure(badgeOf(mark, badge), frame, style), ...words };
  const [x, y] = frame.drawn(centre);
  // Foundry centres the text in its box.
  const [halfWidth, halfHeight] = [Math.round(fontSize * 0.4 * text.length), Math.round(fontSize / 2)];
  return {
    x: x - halfWidth,
    y: y - halfHeight,
    shape: { type: "r", width: 2 * halfWidth, height: 2 * halfHeight },
    fillType: NO_FILL,
    fillColor: style.paints.floor,
    fillAlpha: 1,
    strokeWidth: 0,
    strokeColor: words.textColor,
    strokeAlpha: 1,
    ...words,
  };
}

/** At one elevation a Drawing covers every tile, so what players see may be `lowered` below them. */
export function drawingData(mark: Mark, frame: Frame, style: Style, lowered: boolean): DrawingData {
  const seam = mark.role === "floor" && !mark.layer ? SEAM : 0;
  return {
    _id: documentId("drawing", mark.id),
    ...("text" in mark ? lettering(mark, frame, style) : figure(mark, frame, style, seam)),
    elevation: lowered && !mark.gmOnly ? -1 : 0,
    // Below 0, where whatever the GM draws begins.
    sort: heightOf(mark) - ROLES.length * LAYERS,
    hidden: mark.gmOnly ?? false,
    locked: true,
    flags: { tabledelve: { role: mark.role } },
  };
}
