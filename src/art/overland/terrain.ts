// What each kind of country is coloured and strewn with. A symbol is about 2.5 wide, round the origin.
import type { Point } from "../../plan/model";
import { OVERLAND_PEN, patch } from "../kit/figures";
import { curve, path } from "../kit/shapes";
import type { Figure } from "../mark";
import type { Colour } from "../style";

const { line, solid } = OVERLAND_PEN;

interface Terrain {
  /** A second region of the same kind takes the second. */
  tints: [Colour, Colour];
  symbols: Figure[][];
}

const wave = (reach: number, y: number, crests: number, height: number): Point[] =>
  curve(crests * 6, (s) => [reach * (2 * s - 1), y + height * Math.sin(s * crests * 2 * Math.PI)]);

const mound = (x: number, y: number, reach: number, height: number): Point[] =>
  curve(10, (s) => [x + reach * (2 * s - 1), y - height * Math.sin(s * Math.PI) ** 1.3]);

const puff = (y: number, wide: number, high: number, lobes: number): Point[] =>
  curve(lobes * 4, (s): Point => {
    const swell = 0.86 + 0.16 * Math.abs(Math.sin(s * lobes * Math.PI));
    return [wide * swell * Math.sin(2 * Math.PI * s), y - high * swell * Math.cos(2 * Math.PI * s)];
  }).slice(1);

const tuft = (paint: Colour): Figure =>
  line(path(-0.6, -0.1, -0.25, 0.4, -0.2, -0.4, 0, 0.4, 0.22, -0.45, 0.25, 0.4, 0.65, -0.05), paint, 0.07);

// prettier-ignore
const pine = (fill: Colour): Figure => solid(path(
  0, -1.4, 0.5, -0.55, 0.25, -0.55, 0.7, 0.15, 0.4, 0.15, 0.9, 0.85, 0.12, 0.85, 0.12, 1.25,
  -0.12, 1.25, -0.12, 0.85, -0.9, 0.85, -0.4, 0.15, -0.7, 0.15, -0.25, -0.55, -0.5, -0.55,
), fill, "#2c4026");

const oak = [line(path(0, 0.3, 0, 1.25), "#54391f", 0.24), solid(puff(-0.25, 1, 0.95, 7), "#6f9e4c", "#2c4026")];

const peak = (rock: Colour, shade: Colour): Figure[] => [
  solid(path(-1.7, 1, -0.9, -0.2, -0.65, -0.05, 0, -1.4, 0.7, -0.2, 0.95, -0.35, 1.7, 1), rock),
  patch(path(0.02, -1.25, 0.68, -0.1, 0.93, -0.24, 1.6, 0.95, 0.35, 0.95, -0.05, 0.3, 0.22, -0.3), shade),
];

const reeds = line(path(-0.55, -0.45, -0.3, 0.5, 0, 0.5, 0, -0.9, 0, 0.5, 0.3, 0.5, 0.55, -0.55), "#3f5233");
const pool = solid(puff(0.55, 1.25, 0.4, 3), "#7fb0ad", "#4d7b78");

// prettier-ignore
const TERRAINS = {
  plains: { tints: ["#d5dd92", "#e2df9f"], symbols: [[tuft("#7a8c3c")], [tuft("#93953f")]] },
  forest: { tints: ["#9fc281", "#8db67f"], symbols: [[pine("#477a48")], oak, [pine("#568a4d")]] },
  hills: {
    tints: ["#dbc88a", "#cfc783"],
    symbols: [
      [solid(mound(0, 0.6, 1.5, 1.15), "#c2a965", "#6d5830"), line(path(0.3, -0.2, 0.6, 0.05, 0.8, 0.4), "#6d5830", 0.06)],
      [solid(mound(0.5, 0.3, 1.05, 0.95), "#b69c5a", "#6d5830"), solid(mound(-0.35, 0.7, 1.15, 0.9), "#cbb472", "#6d5830")],
    ],
  },
  mountains: { tints: ["#c3bab0", "#b9b5bd"], symbols: [peak("#e9e4dc", "#8a8078")] },
  swamp: { tints: ["#a3bba0", "#a9b48c"], symbols: [[pool, reeds], [reeds], [pool]] },
  desert: {
    tints: ["#f1d493", "#efc58d"],
    symbols: [
      [solid(path(-1.4, 0.5, -0.6, 0.1, 0.1, -0.45, 0.7, 0.15, 1.4, 0.5, 0.3, 0.4, 0.05, 0, -0.3, 0.35), "#dcab5e", "#a9782f")],
      [line(wave(1.1, 0, 1.5, 0.13), "#b98a40")],
    ],
  },
  volcano: {
    tints: ["#bf9c8c", "#ab9590"],
    symbols: [
      [
        patch(puff(-1.35, 0.6, 0.35, 5), "#ece2da"),
        solid(path(-1.6, 1, -0.8, 0.1, -0.4, -0.85, 0.4, -0.85, 0.8, 0.1, 1.6, 1), "#66524c"),
        patch(path(-0.38, -0.82, 0.38, -0.82, 0.55, -0.1, 0.22, -0.4, 0.05, 0.5, -0.18, -0.35, -0.5, -0.2), "#f0692a"),
      ],
      [solid(path(-1.1, 0.7, -0.5, -0.3, -0.15, 0.1, 0.3, -0.6, 1.1, 0.7), "#7d6860")],
      [solid(path(-0.9, 0.6, -0.2, -0.5, 0.3, 0.1, 0.5, -0.1, 0.9, 0.6), "#8c766d")],
      [line(path(-1, 0.2, -0.4, -0.1, 0, 0.3, 0.4, -0.2, 1, 0.1), "#d9531e", 0.13)],
    ],
  },
  fog: {
    tints: ["#c6c9d6", "#cfc8d6"],
    symbols: [
      [solid(puff(0, 1.4, 0.6, 7), "#f1f2f7", "#9498ad")],
      [line(wave(1.3, -0.25, 1.5, 0.12), "#f6f6fa", 0.2), line(wave(0.9, 0.3, 1, 0.12), "#f6f6fa", 0.2)],
    ],
  },
  water: { tints: ["#9cc7dc", "#8bb9d6"], symbols: [[line(wave(1.1, 0, 2.5, 0.13), "#3f7ca3")], [line(wave(0.8, 0, 2, 0.12), "#f0f8fb")]] },
  ruins: {
    tints: ["#d8bfa5", "#ccb9b0"],
    symbols: [
      [solid(path(-1, 0.9, -1, -0.9, 0.1, -0.9, 0.3, -0.55, 0.65, -0.5, 0.7, -0.05, 1, 0.15, 1, 0.9, 0.35, 0.9, 0.35, 0.1, 0.15, -0.25, -0.25, -0.25, -0.45, 0.1, -0.45, 0.9), "#efe7d8")],
      [solid(path(-0.9, 0.9, -0.9, 0.65, -0.7, 0.65, -0.7, -0.95, -0.45, -0.7, -0.25, -0.8, -0.25, 0.65, 0.3, 0.65, 0.3, -0.05, 0.55, -0.2, 0.75, 0.1, 0.75, 0.65, 0.95, 0.65, 0.95, 0.9), "#efe7d8")],
      [tuft("#8d8250")],
    ],
  },
  snow: { tints: ["#eef3f6", "#dfe9f1"], symbols: [[pine("#c5dad6")], [line(mound(0, 0.3, 1.2, 0.5), "#8fabc2")], peak("#ffffff", "#b3c8da")] },
  farmland: {
    tints: ["#dfd583", "#c9d583"],
    symbols: (["#e7be58", "#a7bd5f"] as const).map((crop) => [
      solid(path(-1, -0.7, 1.3, -0.7, 1, 0.7, -1.3, 0.7), crop, "#7d6a32"),
      line(path(-1.1, -0.23, 1.2, -0.23, 1.1, 0.23, -1.2, 0.23), "#7d6a32", 0.06),
    ]),
  },
} satisfies Record<string, Terrain>;

/** Plains stand in for a symbol that this release does not know. */
export const terrainOf = (symbol: string): Terrain =>
  Object.hasOwn(TERRAINS, symbol) ? TERRAINS[symbol as keyof typeof TERRAINS] : TERRAINS.plains;
