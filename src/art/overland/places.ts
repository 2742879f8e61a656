import type { OverlandPlace, Tract } from "../../plan/country";
import type { Point } from "../../plan/model";
import { forGm, OVERLAND_PEN, patch, placed, stacked } from "../kit/figures";
import { ORIGIN, path, rectangle, star } from "../kit/shapes";
import type { Figure, Mark } from "../mark";
import type { Paint } from "../style";
import { widthOf } from "../title";
import { SQUARE } from "./land";

const { disc, solid } = OVERLAND_PEN;

const [STONE, DARK, RED] = ["#d9d2c3", "#2a211a", "#c0392b"] as const;
const [NAME_SIZE, LONGEST_LINE] = [0.8, 17];
const LINE_HEIGHT = 0.95;

// prettier-ignore
const keep = (fill: Paint): Figure[] => [
  solid(path(-1.1, 1.1, -0.95, -0.3, -1.15, -0.45, -1.15, -1.1, -0.7, -1.1, -0.7, -0.8, -0.25, -0.8, -0.25, -1.1, 0.25, -1.1, 0.25, -0.8, 0.7, -0.8, 0.7, -1.1, 1.15, -1.1, 1.15, -0.45, 0.95, -0.3, 1.1, 1.1), fill),
  patch(path(-0.38, 1.1, -0.38, 0.3, -0.2, 0.02, 0.2, 0.02, 0.38, 0.3, 0.38, 1.1), DARK),
];

const house = [
  solid(rectangle([0, 0.35], 0.55, 0.45), "slab"),
  solid(path(-0.75, -0.05, 0, -0.8, 0.75, -0.05), "#b5533c"),
];

// prettier-ignore
const SIGNS: Record<OverlandPlace["kind"], Figure[]> = {
  settlement: [...placed(house, [0.6, -0.2]), ...placed(house, [-0.5, 0.3])],
  lair: [
    solid(path(-1.4, 1, -1.1, -0.1, -0.55, -0.8, 0.2, -1, 0.95, -0.45, 1.4, 1), "#94867a"),
    patch(path(-0.7, 1, -0.55, 0.05, -0.35, -0.15, -0.22, 0.3, -0.08, -0.25, 0.12, -0.25, 0.26, 0.3, 0.4, -0.12, 0.58, 0.1, 0.7, 1), DARK),
  ],
  natural: [solid(star(ORIGIN, 8, [1.2, 0.456]), "#3f9a8f")],
  site: keep(STONE),
  target: [solid(disc(ORIGIN, 1.6), RED, "slab"), ...placed(keep("slab"), ORIGIN, 0.85)],
  start: [solid(path(-0.75, 1.2, -0.75, -1.2, 1.15, -1.1, 0.6, -0.55, 1.15, 0, -0.55, 0.1, -0.55, 1.2), "#2f7fd1")],
  guide: [solid(star(ORIGIN, 10, [1.2, 0.54]), "#f2c230")],
};

/** A name on one line or, if there is room for it, two. The key has the whole of one that is cut short. */
function linesOf(name: string, most: number): string[] {
  const cut = (text: string): string => ([...text].length > 26 ? `${[...text].slice(0, 25).join("")}…` : text);
  const gaps = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [gap] = gaps.sort((a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length));
  const splits = gap && most > 1 && name.length > LONGEST_LINE;
  return (splits ? [name.slice(0, gap), name.slice(gap + 1)] : [name]).map(cut);
}

/** A square's signs side by side, with their names on plates below. */
export function placeMarks({ id, centre, land: { places } }: Tract): Mark[] {
  const [x, y] = [centre[0] * SQUARE, centre[1] * SQUARE];
  const pitch = Math.min(3.6, 9 / places.length);
  const names = places.flatMap(({ name, secret }) =>
    linesOf(name, 3 / places.length).map((text) => ({ text, secret })),
  );
  const signs = places.flatMap(({ kind, secret }, i) => {
    const sign = placed(SIGNS[kind], [x + pitch * (i - (places.length - 1) / 2), y - 0.2], pitch / 2.7);
    return stacked(`${id} place ${i}`, "door", secret ? forGm(...sign) : sign);
  });
  const plates = names.slice(0, 3).flatMap(({ text, secret: gmOnly }, i): Mark[] => {
    const span = 0.88 * widthOf(text);
    const size = Math.min(NAME_SIZE, (SQUARE - 1) / span);
    const at: Point = [x, y + 2.3 + i * LINE_HEIGHT];
    const plate = patch(rectangle(at, (span * size) / 2 + 0.2, LINE_HEIGHT / 2 + 0.06), "slab");
    return [
      { ...plate, id: `${id} plate ${i}`, role: "door", gmOnly },
      { id: `${id} name ${i}`, role: "label", text, centre: at, size, paint: "ink", gmOnly },
    ];
  });
  return [...signs, ...plates];
}
