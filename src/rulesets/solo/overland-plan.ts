import type { OverlandPlace } from "../../plan/country";
import type { Level, Point, Room } from "../../plan/model";
import { t } from "../../text/translate";
import { columnOf, rowOf, SIDE, type Square } from "./grid";
import type { Landmark, Overland } from "./model";
import { regionAt } from "./overland";

export const cellOf = (square: Square): Point => [columnOf(square) - 0.5, rowOf(square) - 0.5];

export function placeOf({ kind, name, text, dwellers }: Landmark): OverlandPlace {
  const words = [text, dwellers && t("maze.dwellers", { who: t("solo.rated", { ...dwellers }) })].filter(Boolean);
  return { kind, name, ...(words.length > 0 && { text: words.join(" ") }) };
}

/** A map as a level of one cell to a square, each numbered with its d66. */
export function overlandLevel(map: Overland, placesAt: (square: Square) => OverlandPlace[]): Level {
  const rooms = map.squares.map(({ square, region, road }): Room => {
    const { name, rank, symbol } = regionAt(map, square);
    const [x, y] = [columnOf(square), rowOf(square)];
    return {
      id: `land.${square}`,
      number: square,
      kind: symbol,
      title: name,
      land: { region, rank, road, places: placesAt(square) },
      outline: [
        [x - 1, y - 1],
        [x, y - 1],
        [x, y],
        [x - 1, y],
      ],
      centre: cellOf(square),
      height: 0,
      contents: [],
      features: [],
      rolls: [],
    };
  });
  return { number: 1, entrance: [SIDE / 2, SIDE / 2], rooms, passages: [], doorways: [] };
}
