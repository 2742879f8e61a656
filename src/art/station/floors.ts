import { Stream } from "../../dice/stream";
import { boxOf, contains, midpoint } from "../../plan/geometry";
import type { Point, Room } from "../../plan/model";
import { fine, markOf, moved, patch, stacked, STATION_PEN } from "../kit/figures";
import { bevelled, grating, inset, ORIGIN, path, placer, rectangle, spread, star, stripes } from "../kit/shapes";
import type { Figure, Mark } from "../mark";
import type { Colour } from "../style";
import { hazardBar, PALETTE } from "./palette";

const { disc, line, ring, solid } = STATION_PEN;
const { steel, pale, dark, rust, wood, hazard } = PALETTE;
const SCRAPS = 36;
const SCRAPS_IN_SCENE = 14;
const BANK = 0.48;

/** By a room's kind. Any other has the style's own floor. */
const FLOOR_TINTS: Readonly<Record<string, Colour>> = {
  bay: "#bfc4c2",
  vault: "#b9b4c6",
  "locker room": "#c4d4e3",
  "work floor": "#c8c5b8",
  pit: "#697582",
  "maintenance tube": "#8e8a80",
  vestibule: "#d6d9d6",
  lobby: "#dcd9d0",
  corridor: "#aab8c4",
  atrium: "#cbdcd6",
  pods: "#d9edf0",
  elevator: "#9ba7b3",
  tramway: "#6c7783",
  shop: "#dcd3da",
  sewer: "#858c84",
  heap: "#958b7a",
};

type Marking = (outline: Point[], id: string) => Figure[];

/** For a rectangular room: draws about its middle, reaching `w` along it and `h` across. */
const lengthwise =
  (draw: (w: number, h: number) => Figure[]): Marking =>
  (outline) => {
    const [left, top, right, bottom] = boxOf(outline);
    const [x, y] = midpoint([left, top], [right, bottom]);
    const [w, h] = [right - x, bottom - y];
    return moved(draw(Math.max(w, h), Math.min(w, h)), placer([x, y], w < h ? [x, y + 1] : [x + 1, y]));
  };

const border = (paint: Colour, by: number): Marking =>
  lengthwise((w, h) => [ring(bevelled(ORIGIN, w - by, h - by, 0.35), paint, 0.08)]);

const track = lengthwise((w, h) => {
  const gauge = Math.min(0.45, h * 0.45);
  const ends = [-1, 1].flatMap((side) =>
    moved(hazardBar(ORIGIN, h - 0.2, 0.15), ([u, v]) => [side * (w - 0.4) + v, u]),
  );
  return [
    patch(stripes(ORIGIN, w - 0.5, gauge + 0.25, 0.44, 0), "#4b5561"),
    ring(rectangle(ORIGIN, w - 0.4, gauge), "#dfe6ec", 0.07),
    ...ends,
  ];
});

const litter: Marking = (outline, id) => {
  const stream = new Stream("litter", id);
  const [left, top, right, bottom] = boxOf(inset(outline, 0.6));
  return Array.from({ length: SCRAPS }, (_, i) => {
    const at: Point = [stream.between(left, right), stream.between(top, bottom)];
    const radii = Array.from({ length: 5 }, () => stream.between(0.06, 0.36));
    const scrap = solid(star(at, 5, radii), stream.pick([steel, pale, dark, rust, wood]), "#5b5248", 0.03);
    return { ...scrap, pictureOnly: i >= SCRAPS_IN_SCENE };
  });
};

const MARKINGS: Readonly<Record<string, Marking>> = {
  bay: lengthwise((w, h) => [
    ring(bevelled(ORIGIN, w - 1, h - 1, 1), "#d9a925", 0.1),
    ring(disc(ORIGIN, h * 0.5), "#e9edee", 0.16),
  ]),
  "work floor": border("#d9a925", 1),
  vault: border("#8d6f93", 1),
  lobby: border("#bdb7a6", 0.7),
  vestibule: border("#b4bcbd", 0.7),
  hub: lengthwise((_w, h) => [
    solid(disc(ORIGIN, h * 0.56), "#bdcbd7", "#8fb0c8", 0.09),
    ...fine(ring(disc(ORIGIN, h * 0.48), "#a9bfd0")),
  ]),
  corridor: lengthwise((w) => [patch(stripes(ORIGIN, w - 0.5, 0.045, 0.9, 0), hazard)]),
  "maintenance tube": (outline) => [solid(inset(outline, 0.33), "#6b6860", "#c79a2c", 0.035)],
  pit: (outline) => (["#596572", "#4b5764"] as const).map((shade, i) => patch(inset(outline, 0.5 + i * 0.5), shade)),
  elevator: lengthwise((w, h) => fine(line(grating(w, h, 0.25), "#8b97a4", 0.03))),
  tramway: track,
  heap: litter,
};

/** Waste between two narrow banks, with ripples where there is room for them. */
function channel(outline: Point[], colour: Colour): Figure[] {
  const bed = inset(outline, BANK);
  const [left, top, right, bottom] = boxOf(bed);
  const [x, y] = midpoint([left, top], [right, bottom]);
  const ripples = spread(bottom - y, 1.1)
    .flatMap((v, row) => spread(right - x, 1.2).map((u): Point => [x + u + (row % 2 ? 0.25 : -0.25), y + v]))
    .filter((at) => rectangle(at, 0.35, 0.2).every((corner) => contains(bed, corner)))
    .map(([u, v], i) => ({
      ...line(path(u - 0.24, v + 0.04, u - 0.1, v - 0.05, u + 0.08, v + 0.05, u + 0.24, v - 0.04), "#cfdcc0", 0.03),
      pictureOnly: i % 5 > 0,
    }));
  return [solid(bed, colour, "#3d463d", 0.07), ...ripples];
}

/** A GM's row may call its room anything, "constructor" included. */
const byKind = <T>(all: Readonly<Record<string, T>>, kind: string): T | undefined =>
  Object.hasOwn(all, kind) ? all[kind] : undefined;

/** A room's floor and whatever is painted on it or fills it. */
export function floorMarks({ id, kind, outline, features }: Room): Mark[] {
  const waste = features.find((feature) => feature.kind === "waste");
  const markings = waste
    ? channel(outline, (waste.color ?? PALETTE.moss) as Colour)
    : (byKind(MARKINGS, kind)?.(outline, id) ?? []);
  return [
    markOf(`floor ${id}`, "floor", patch(outline, byKind(FLOOR_TINTS, kind) ?? "floor")),
    ...stacked(`marking ${id}`, "floor", markings, 1),
  ];
}
