import { Stream } from "../../dice/stream";
import { PROP_SIZES, type Feature, type Prop } from "../../plan/feature";
import { centreOf, centresIn, isOnFloor } from "../../plan/floor-cells";
import { distance, midpoint } from "../../plan/geometry";
import type { Level, Point, Room } from "../../plan/model";
import { doorwaysBySpace } from "../../plan/reach";
import { leastOf } from "../../util/lists";
import type { Deck } from "../deck";
import { ARRANGEMENTS, offsetsWithin, type ArrangementName, type RoomLayout } from "./arrangements";
import { grown, middleOf, moved, PropFloor, spotAt, SpotSet } from "./floor";
import type { PropSize, Spot, Surroundings } from "./floor";
import { BLOCKS, obstacleSpot, pillarSpots } from "./obstacles";
import { propRequestsOf, type PropRequest } from "./prop-requests";

type PlacedProp = Omit<Feature, "id">;

/** The share of a floor that one sort of prop may cover, after the first of them. */
const MOST_COVER = 0.2;
/** The counts in the tables suit a room of this many cells. In a larger one, counts over 2 grow, up to double. */
const USUAL_AREA = 80;
/** From this many cells, a built room needs pillars. */
const VAST_AREA = 150;
const COLONNADE: PropRequest = { prop: "pillar", arrangement: "rows", count: 6 };
/** A prop that finds no place is tried at these shares of its size. */
const SCALES = [1, 0.67, 0.5];
// prettier-ignore
const ENDS: Point[] = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const CELL: PropSize = [1, 1];
/** The floor that a room number of two figures covers. */
const LABEL: PropSize = [2, 1.4];
/** How many cells farther from the middle the room number may go to find that much clear floor. */
const LABEL_DETOUR = 3;
/** A room narrower than this has its number placed before most of its props. */
const LEAST_LABELLED = 5;
/** Where to look for a clear cell. Props never fill a square this wide. */
const NEARBY = offsetsWithin(17);

/** Adding 0 turns -0 into 0, as saving to JSON would. */
const hundredth = (at: number): number => Math.round(at * 100) / 100 + 0;
const hundredths = (spot: Spot): Spot => spot.map((point) => [hundredth(point[0]), hundredth(point[1])]) as Spot;

function layoutOf(floor: PropFloor, { kind, outline }: Room, stream: Stream, hasFocus: boolean): RoomLayout {
  const [left, top, right, bottom] = floor.box;
  const [width, height] = [right - left, bottom - top];
  const middle =
    kind === "triangle" || kind === "cave" ? centreOf(outline, []) : midpoint([left, top], [right, bottom]);
  const ends = ENDS.map((head) => {
    const length = head[0] ? width : height;
    const breadth = head[0] ? height : width;
    const hasDoor = !floor.isFree(spotAt(moved(middle, head, length / 2 - 1), [2, 2]));
    // A room lies lengthwise, unless doors at both ends leave no place for its altar or throne.
    const cost = (hasDoor ? (hasFocus ? 2 : 0.5) : 0) + (length < breadth ? 1 : 0);
    return { cost, layout: { floor, stream, middle, head, length, breadth } };
  });
  return stream.shuffled(ends).reduce((best, end) => (end.cost < best.cost ? end : best)).layout;
}

function arrange(
  layout: RoomLayout,
  prop: Prop,
  arrangement: ArrangementName,
  count: number,
  scale: number,
): PlacedProp[] {
  const { floor } = layout;
  const [width, depth] = PROP_SIZES[prop];
  const share = Math.max(scale, 1 / Math.max(width, depth));
  const size: PropSize = [width * share, depth * share];
  const most = Math.min(count, 1 + Math.floor((floor.area * MOST_COVER) / (size[0] * size[1])));
  const placed: PlacedProp[] = [];
  for (const offered of ARRANGEMENTS[arrangement](layout, size, most)) {
    if (placed.length === most) break;
    const spot = hundredths(offered);
    // A prop in the middle of the room needs space to walk round it.
    if (!floor.fits(spot) || (arrangement === "middle" && !floor.holds(grown(spot, 0.9)))) continue;
    floor.take(arrangement === "about" || arrangement === "middle" ? grown(spot, 0.4) : spot);
    placed.push({ kind: "prop", prop, corners: spot });
  }
  return placed;
}

function placeProps(layout: RoomLayout, { prop, arrangement, count }: PropRequest): PlacedProp[] {
  const { floor } = layout;
  const plenty = Math.min(2, Math.max(1, floor.area / USUAL_AREA));
  const most = count > 2 && arrangement !== "corners" ? Math.floor(count * plenty) : count;
  if (prop === "pillar") {
    const spots = pillarSpots(layout, most);
    for (const spot of spots) floor.take(grown(spot, 0.4));
    return spots.map((spot) => ({ kind: "pillar", prop, corners: hundredths(spot), blocks: "sight" }));
  }
  const blocks = arrangement === "middle" && BLOCKS[prop];
  const spot = blocks && obstacleSpot(layout, prop);
  if (spot) {
    floor.take(grown(spot, 0.6));
    return [{ kind: "prop", prop, corners: hundredths(spot), blocks }];
  }
  for (const scale of SCALES) {
    const placed = arrange(layout, prop, arrangement, most, scale);
    if (placed.length) return placed;
  }
  return [];
}

/** Along a wall, or failing that anywhere. */
function placeAnywhere(layout: RoomLayout, { prop, count }: PropRequest): PlacedProp[] {
  if (prop === "pillar") return [];
  for (const arrangement of ["wall", "about"] as const) {
    const placed = placeProps(layout, { prop, arrangement, count });
    if (placed.length) return placed;
  }
  return [];
}

const spotsOf = (things: readonly PlacedProp[]): SpotSet => new SpotSet(things.map(({ corners }) => corners));

/** Where the room's number goes: the clear cell nearest to the middle. */
function labelPlace({ floor }: RoomLayout, fixed: readonly Feature[], props: readonly PlacedProp[]): Point {
  const usual = centreOf(floor.outline, fixed);
  if (!props.length) return usual;
  const things = spotsOf([...fixed, ...props]);
  const isClear = (at: Point): boolean => !things.covers(spotAt(at, CELL));
  const isRoomy = (at: Point): boolean => floor.holds(spotAt(at, LABEL)) && !things.covers(spotAt(at, LABEL));
  let cramped: Point | undefined;
  for (const offset of NEARBY) {
    const at = moved(usual, offset, 1);
    if (cramped && distance(at, usual) >= distance(cramped, usual) + LABEL_DETOUR) break;
    if (!isOnFloor(floor.outline, at, 0.1) || !isClear(at)) continue;
    if (isRoomy(at)) return at;
    cramped ??= at;
  }
  return cramped ?? usual;
}

/** Moves a trap that is under a prop or the room's number to the nearest bare cell. */
function uncovered(trap: Feature, outline: readonly Point[], centre: Point, others: readonly PlacedProp[]): Feature {
  const from = middleOf(trap.corners);
  const things = spotsOf(others);
  const isBare = (at: Point): boolean => !things.covers(spotAt(at, CELL));
  if (isBare(from) && distance(from, centre) > 0) return trap;
  const cost = (at: Point): number => distance(at, from) + (distance(at, centre) < 1.5 ? 10 : 0);
  return { ...trap, corners: spotAt(leastOf(centresIn(outline).filter(isBare), cost) ?? centre, CELL) };
}

/**
 * A stocked room with the props that its rows name, in place of any that it had. Their layout ignores traps,
 * secret doors and treasure, so it gives none away. The room's number and a trap may move aside for them.
 */
export function furnish(level: Surroundings, room: Room, deck: Pick<Deck, "seed" | "table" | "theme">): Room {
  // A station's rooms roll their own fixtures.
  if (deck.theme === "station") return room;
  const kept = room.features.filter(({ prop }) => !prop);
  const fixed = kept.filter(({ kind }) => kind !== "trap");
  const requests = propRequestsOf(room, deck);
  const hasFocus = requests.some(({ prop }) => prop === "dais" || prop === "throne");
  const layout = layoutOf(new PropFloor(level, room, fixed), room, new Stream(deck.seed, "props", room.id), hasFocus);
  const isVast = room.kind !== "cave" && layout.floor.area >= VAST_AREA;
  if (isVast && !requests.some(({ prop }) => prop === "pillar")) requests.push(COLONNADE);

  // Props in a pattern are placed before the room's number, and scattered ones after it, so that they avoid it.
  const isNarrow = Math.min(layout.length, layout.breadth) < LEAST_LABELLED;
  const isLoose = ({ arrangement }: PropRequest): boolean =>
    arrangement === "about" || arrangement === "pile" || (isNarrow && arrangement !== "middle");
  const ordered = requests.map((request) => (isLoose(request) ? [] : placeProps(layout, request)));
  const centre = labelPlace(layout, fixed, ordered.flat());
  layout.floor.take(spotAt(centre, isNarrow ? CELL : LABEL));
  const loose = requests.flatMap((request, i) => {
    if (ordered[i]?.length) return [];
    const placed = isLoose(request) ? placeProps(layout, request) : [];
    return placed.length ? placed : placeAnywhere(layout, request);
  });

  const props = [...ordered.flat(), ...loose].map((placed, i): Feature =>
    Object.assign(placed, { id: `${room.id}-p${i + 1}` }),
  );
  const settled = kept.map((feature) =>
    feature.kind === "trap" ? uncovered(feature, room.outline, centre, [...fixed, ...props]) : feature,
  );
  return { ...room, centre, features: [...settled, ...props] };
}

export function furnishLevel(level: Level, deck: Deck): Level {
  const { entrance } = level;
  const doorways = doorwaysBySpace(level.doorways);
  const rooms = level.rooms.map((room) => furnish({ entrance, doorways: doorways.get(room.id) ?? [] }, room, deck));
  return { ...level, rooms };
}
