import * as v from "valibot";
import type { Stream } from "../../dice/stream";
import type { OverlandPlace } from "../../plan/country";
import { cornersOf } from "../../plan/geometry";
import type { Level, Point, Room } from "../../plan/model";
import { entryOf } from "../../stocking/wording";
import type { Tables } from "../../tables/model";
import type { Step } from "../../tables/walk";
import { t } from "../../text/translate";
import { rollDweller } from "./creatures";
import { SoloDice } from "./dice";
import { columnOf, distance, neighbours, rowOf, SIDE, squareAt, SQUARES, type Square } from "./grid";
import { LANDMARK_KINDS, type Land, type Landmark, type Overland, type Region, type Setting } from "./model";

const KIND = v.object({ kind: v.picklist(LANDMARK_KINDS) });
const BRANCH_REACH = 3;

export const landAt = ({ squares }: Overland, square: Square): Land => squares[SQUARES.indexOf(square)] as Land;
export const regionAt = (map: Overland, square: Square): Region => map.regions[landAt(map, square).region] as Region;

/** Regions start apart and take turns to spread, each to the free square that it most nearly surrounds. */
function growRegions(stream: Stream, count: number): Map<Square, number> {
  const owners = new Map<Square, number>();
  for (const square of stream.shuffled(SQUARES)) {
    if (owners.size < count && neighbours(square).every((next) => !owners.has(next))) owners.set(square, owners.size);
  }
  for (let turn = 0; owners.size < SQUARES.length; turn++) {
    const region = turn % count;
    const touching = (square: Square): number =>
      neighbours(square).filter((next) => owners.get(next) === region).length;
    const free = stream.shuffled(SQUARES.filter((square) => !owners.has(square) && touching(square)));
    const [best] = free.sort((a, b) => touching(b) - touching(a));
    if (best) owners.set(best, region);
  }
  return owners;
}

/** The cheapest way from a square to any that `ends` accepts. */
function route(from: Square, ends: (square: Square) => boolean, cost: (square: Square) => number): Square[] {
  const open = [{ path: [from], at: from, total: 0 }];
  const seen = new Set([from]);
  for (let best = open.shift(); best; best = open.sort((a, b) => a.total - b.total).shift()) {
    if (ends(best.at)) return best.path;
    for (const at of neighbours(best.at).filter((next) => !seen.has(next))) {
      seen.add(at);
      open.push({ path: [...best.path, at], at, total: best.total + cost(at) });
    }
  }
  return [];
}

/** A highway from edge to edge by the easiest country, and one branch. */
function layRoads(stream: Stream, map: Overland): Square[] {
  const costs = new Map(SQUARES.map((square) => [square, regionAt(map, square).rank + stream.between(0, 2)]));
  const cost = (square: Square): number => costs.get(square) ?? 0;
  const [across, start, end] = [stream.flip(), stream.int(2, SIDE - 1), stream.int(1, SIDE)];
  const [from, to] = across ? [squareAt(start, 1), squareAt(end, SIDE)] : [squareAt(1, start), squareAt(SIDE, end)];
  const highway = route(from, (square) => square === to, cost);
  const isEdge = (square: Square): boolean => [rowOf(square), columnOf(square)].some((n) => n === 1 || n === SIDE);
  const far = SQUARES.filter((square) => isEdge(square) && highway.every((on) => distance(on, square) >= BRANCH_REACH));
  const joins = (square: Square): boolean => neighbours(square).some((next) => highway.includes(next));
  const branch = far.length ? route(stream.pick(far), joins, cost) : [];
  // A branch that touched the highway twice would make a block of road.
  const touches = branch.flatMap(neighbours).filter((next) => highway.includes(next));
  return touches.length > 1 ? highway : [...highway, ...branch];
}

/** Marks a square as visited and rolls for its feature. */
export function visitLand(dice: SoloDice, setting: Setting, map: Overland, square: Square): void {
  const land = landAt(map, square);
  land.visited = true;
  if (!dice.happens("overland-feature-chance")) return;
  const { kind } = dice.means("overland-feature", KIND);
  const used = map.squares.flatMap(({ feature }) => feature?.name ?? []);
  if (kind === "natural") {
    const { symbol } = regionAt(map, square);
    const suits = ({ row }: Step): boolean => [row.means?.land ?? symbol].flat().includes(symbol);
    land.feature = { kind, ...entryOf(dice.fresh("natural-features", used, suits).record.row) };
  } else {
    const name = dice.fresh(kind === "lair" ? "names-lair" : "names-city", used).record.row;
    land.feature = { kind, name, dwellers: rollDweller(dice, setting) };
  }
}

/** Regions and roads. With `features`, every square's feature is rolled too, for a GM. */
export function rollOverland(request: {
  seed: string;
  tables: Tables;
  setting: Setting;
  features?: boolean;
}): Overland {
  const { seed, tables, setting, features } = request;
  const dice = new SoloDice(tables, seed, "overland");
  const regions = setting.regions.map((region) => ({ ...region }));
  const owners = growRegions(dice, regions.length);
  const squares = SQUARES.map((square) => ({ square, region: owners.get(square) ?? 0, road: false, visited: false }));
  const map: Overland = { regions, squares };
  for (const square of layRoads(dice, map)) landAt(map, square).road = true;
  if (features) for (const square of SQUARES) visitLand(dice, setting, map, square);
  return map;
}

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
      outline: cornersOf([x - 1, y - 1, x, y], 1),
      centre: cellOf(square),
      height: 0,
      contents: [],
      features: [],
      rolls: [],
    };
  });
  return { number: 1, entrance: [SIDE / 2, SIDE / 2], rooms, passages: [], doorways: [] };
}
