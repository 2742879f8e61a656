import { ROLES, type Figure, type Lettering, type Mark, type Role } from "../art/mark";
import type { Style } from "../art/style";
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
  sort: number;
  hidden: boolean;
  locked: true;
  flags: { tabledelve: { role: Role } };
}

function figure({ points, closed, fill, stroke }: Figure, frame: Frame, { paints }: Style): Appearance {
  // A point that repeats the last has no direction, and spoils the join there.
  const line = [...points, ...(closed ? [around(points, 0)] : [])]
    .map(frame.pixel)
    .filter((point, i, all) => !i || !samePoint(point, around(all, i - 1)));
  const [x, y, right, bottom] = boxOf(line);
  const seam = fill === "floor" ? SEAM : 0;
  return {
    x,
    y,
    shape: { type: "p", width: right - x, height: bottom - y, points: line.flatMap(([u, v]) => [u - x, v - y]) },
    fillType: fill ? SOLID_FILL : NO_FILL,
    fillColor: paints[fill ?? "floor"],
    fillAlpha: 1,
    strokeWidth: stroke ? Math.round(stroke.width * frame.grid) : seam,
    strokeColor: paints[stroke?.paint ?? fill ?? "ink"],
    strokeAlpha: 1,
  };
}

function lettering({ text, centre, size, paint }: Lettering, frame: Frame, { paints }: Style): Appearance {
  const fontSize = Math.round(size * frame.grid);
  const [x, y] = frame.pixel(centre);
  // Foundry centres the text in its box.
  const [halfWidth, halfHeight] = [Math.round(fontSize * 0.4 * text.length), Math.round(fontSize / 2)];
  return {
    x: x - halfWidth,
    y: y - halfHeight,
    shape: { type: "r", width: 2 * halfWidth, height: 2 * halfHeight },
    fillType: NO_FILL,
    fillColor: paints.floor,
    fillAlpha: 1,
    strokeWidth: 0,
    strokeColor: paints[paint],
    strokeAlpha: 1,
    text,
    fontSize,
    textColor: paints[paint],
  };
}

export function drawingData(mark: Mark, frame: Frame, style: Style): DrawingData {
  return {
    _id: documentId("drawing", mark.id),
    ...("text" in mark ? lettering(mark, frame, style) : figure(mark, frame, style)),
    // Below 0, where whatever the GM draws begins.
    sort: ROLES.indexOf(mark.role) - ROLES.length,
    hidden: mark.gmOnly ?? false,
    locked: true,
    flags: { tabledelve: { role: mark.role } },
  };
}
