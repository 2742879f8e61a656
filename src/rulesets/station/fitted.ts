// The furniture that a room's own row names.
import type { Stream } from "../../dice/stream";
import type { FixtureSymbol } from "../../plan/feature";
import { atWrapped, cellsOf, grownBox, type Box } from "../../plan/geometry";
import type { Point, Segment } from "../../plan/model";
import { t } from "../../text/translate";
import type { FeatureSpec, StationFloor } from "./floor";
import type { PlacedRoom } from "./mat";
import type { StationRoomSpec } from "./rooms";
import { boxAlong, lengthOf, partsOf, type WallStretch } from "./stretch";

type Fitter = (floor: StationFloor, placed: PlacedRoom, amount: number, stream: Stream) => void;

const PILE = 2;
const DESK = 2;
/** A longer row of shelves is broken by a cross aisle. */
const LONGEST_SHELF = 8;

const fixture = (symbol: FixtureSymbol, effects: Partial<FeatureSpec> = {}): FeatureSpec => ({
  kind: "fixture",
  symbol,
  name: t(`station.fitted.${symbol}`),
  ...effects,
});

/** The parts of a wall that have free floor before them. */
function freeParts(floor: StationFloor, wall: WallStretch): WallStretch[] {
  const parts: WallStretch[] = [];
  for (let from = wall.from; from < wall.to; from++) {
    if (!floor.isFree(boxAlong({ ...wall, from, to: from + 1 }))) continue;
    const last = parts.at(-1);
    if (last?.to === from) last.to++;
    else parts.push({ ...wall, from, to: from + 1 });
  }
  return parts;
}

const freeLength = (floor: StationFloor, wall: WallStretch): number =>
  freeParts(floor, wall).reduce((sum, part) => sum + lengthOf(part), 0);

/** On facing walls first, and of those the pair that doors break up least. */
const lockers: Fitter = (floor, { shape: { walls } }, amount) => {
  const broken = (i: number): number =>
    [atWrapped(walls, i), atWrapped(walls, i + 2)].filter((wall) => freeLength(floor, wall) < lengthOf(wall)).length;
  const first = broken(1) < broken(0) ? 1 : 0;
  for (const wall of [0, 2, 1, 3].slice(0, amount).map((i) => atWrapped(walls, first + i))) {
    for (const part of freeParts(floor, wall))
      floor.put(fixture("lockers", { cover: "half" }), boxAlong(part), wall.side);
  }
};

/** Rows with aisles between, across the longer wall. In the narrowest shops the last row is against a wall. */
const shelves: Fitter = (floor, { shape: { walls } }, amount, stream) => {
  const shortest = Math.min(...walls.map(lengthOf));
  const back = stream
    .shuffled(walls.filter((wall) => lengthOf(wall) === shortest))
    .reduce((best, wall) => (freeLength(floor, wall) > freeLength(floor, best) ? wall : best));
  const depth = Math.max(...walls.map(lengthOf));
  const inward = back.side === 1 || back.side === 2 ? -1 : 1;
  const first = depth > 2 * amount ? 1 : 0;
  for (let i = 0; i < amount; i++) {
    const away = first + 2 * i;
    const row = { ...back, line: back.line + inward * away, from: back.from + 1, to: back.to - DESK };
    const [part] = freeParts(floor, row).sort((a, b) => lengthOf(b) - lengthOf(a));
    const spec = fixture("shelves", away ? { cover: "full", blocks: "sight" } : { cover: "half" });
    if (!part) continue;
    for (let from = part.from; from < part.to; from += LONGEST_SHELF + 1) {
      const box = boxAlong({ ...part, from, to: Math.min(part.to, from + LONGEST_SHELF) });
      if (floor.fits(spec, box)) floor.put(spec, box, back.side);
    }
  }
  const desk = fixture("desk", { cover: "half" });
  // A short desk serves where airlocks line the only free wall.
  const spot = [DESK, 1]
    .flatMap((length) => walls.flatMap((wall) => partsOf(wall, length)))
    .find((part) => floor.fits(desk, boxAlong(part)));
  if (spot) floor.put(desk, boxAlong(spot), spot.side);
};

const debris: Fitter = (floor, { shape }, amount, stream) => {
  const spec = fixture("debris", { cover: "full", difficult: true });
  let places = cellsOf(grownBox(shape.box, -PILE - 1));
  for (let i = 0; i < amount; i++) {
    const box = stream
      .shuffled(places)
      .map(([x, y]): Box => [x, y, x + PILE, y + PILE])
      .find((pile) => floor.fits(spec, pile));
    if (!box) return;
    floor.put(spec, box);
    const [x, y] = box;
    places = [-PILE, PILE].flatMap((step) =>
      [-1, 0, 1].flatMap((slip): Point[] => [
        [x + step, y + slip],
        [x + slip, y + step],
      ]),
    );
  }
};

/** It stands clear of the tramway's exits and ends, and has a door in each of its own. */
const tram: Fitter = (floor, { shape: { box } }, length, stream) => {
  const [left, , right] = box;
  const tops = stream.shuffled(cellsOf([left, box[1] + 1, left + 1, box[3] - length])).map(([, y]) => y);
  const isFree = (from: number, to: number): boolean => floor.isFree([left, from, right, to]);
  // Where exits leave no gap long enough, one opens into the tram's side.
  const top =
    tops.find((y) => isFree(y - 1, y + length + 1)) ??
    tops.find((y) => isFree(y, y + 2) && isFree(y + length - 1, y + length));
  if (top === undefined) return;
  const ends = [top, top + length];
  // A door two cells wide lets through whatever the tramway does.
  const jamb = Math.max(left, right - 2);
  const across = (from: number, to: number): Segment[] =>
    from < to
      ? ends.map((y) => [
          [from, y],
          [to, y],
        ])
      : [];
  floor.put({ kind: "tram", name: t("station.fitted.tram"), walls: across(left, jamb), doors: across(jamb, right) }, [
    left,
    top,
    right,
    top + length,
  ]);
  floor.put(fixture("controls", { name: t("station.fitted.tramControls") }), [left, top + 1, left + 1, top + 2], 3);
  for (const line of ends) for (const side of [0, 2] as const) floor.keepClear({ side, line, from: left, to: right });
};

const controls: Fitter = (floor, { shape: { walls } }) => {
  const [part] = walls.flatMap((wall) => freeParts(floor, wall));
  if (part) floor.put(fixture("controls"), boxAlong({ ...part, to: part.from + 1 }), part.side);
};

export const FITTERS: Record<NonNullable<StationRoomSpec["fitted"]>, Fitter> = {
  lockers,
  shelves,
  debris,
  tram,
  controls,
};
