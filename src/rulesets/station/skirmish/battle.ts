// Makes a station a battlefield, and keeps it one when it is edited. The battle is fought on the first level.
import { cornersOfCell } from "../../../plan/floor-cells";
import { cellsOf, centreOfCell, contains, cornersOf, distance, samePoint } from "../../../plan/geometry";
import type { Dungeon, Level, Point, Room } from "../../../plan/model";
import type { Zone } from "../../../plan/skirmish/model";
import { noteChoice } from "../../../plan/stack/ends";
import { tablesWith } from "../../../tables/edited";
import { Roller } from "../../../tables/walk";
import { InputError } from "../../../text/input-error";
import { leastOf } from "../../../util/lists";
import { middleOf } from "../stretch";
import type { BattleRequest } from "../../ruleset";
import { addCover } from "./cover";
import { placeObjectives, rollObjectives } from "./objectives";
import { canStay, chooseZones, isHostile, isUnfit } from "./zones";

export const holdsZone = ({ zones }: Level, { id }: Room): boolean => !!zones?.some(({ room }) => room === id);

/** Takes the creatures and the trap from a zone's room, with any treasure that the creatures carry. */
export function makeSafe(room: Room): void {
  if (!isHostile(room)) return;
  const isCarried = room.stock?.treasure?.kept === "carried";
  room.contents = room.contents.filter((what) => what !== "creatures" && what !== "trap");
  room.features = room.features.filter(({ kind }) => kind !== "trap");
  noteChoice(room, "safeZone", "skirmish");
  if (!room.stock) return;
  delete room.stock.creatures;
  delete room.stock.trap;
  if (!isCarried) return;
  delete room.stock.treasure;
  room.contents = room.contents.filter((what) => what !== "treasure");
}

/** The first zone follows the hatch, so its room cannot be given to creatures or a trap. */
export function refuseAmbush({ zones }: Level, room: Room): void {
  if (zones?.some((zone) => zone.side === 1 && zone.room === room.id) && isHostile(room))
    throw new InputError("skirmish.ambush");
}

export function refuseUnfitHatch({ zones }: Level, room: Room): void {
  if (zones && isUnfit(room)) throw new InputError("skirmish.unfit");
}

function removeHatch({ rooms }: Level): void {
  for (const room of rooms) room.features = room.features.filter(({ kind }) => kind !== "entrance");
}

/** Settles both sides in, with the boarding hatch in the first zone. A hatch that moves takes an id with `tag`. */
function deploy(level: Level, zones: [Zone, Zone], tag: string): void {
  level.zones = zones;
  for (const room of level.rooms) if (holdsZone(level, room)) makeSafe(room);
  const [{ room: id, box }] = zones;
  const room = level.rooms.find((each) => each.id === id);
  const hasHatch = room?.features.some(({ kind }) => kind === "entrance");
  if (!room || (hasHatch && contains(cornersOf(box), level.entrance))) return;
  const isCovered = (at: Point): boolean =>
    [room.centre, ...(room.lighting?.lamps ?? [])].some((each) => samePoint(each, at));
  const cost = (cell: Point): number =>
    distance(centreOfCell(cell), middleOf(box)) + 2 * Number(isCovered(centreOfCell(cell)));
  const cell = leastOf(cellsOf(box), cost) ?? [box[0], box[1]];
  removeHatch(level);
  room.features.push({ id: `${id}-${tag}hatch`, kind: "entrance", corners: cornersOfCell(cell) });
  level.entrance = centreOfCell(cell);
}

/** Gives levels that are not yet stocked their cover, and the first its zones and objectives. It changes them. */
export function layBattle(levels: readonly Level[], { seed, grid, tables, isRolled }: BattleRequest): void {
  const [level] = levels;
  if (!level) return;
  removeHatch(level);
  for (const { rooms } of levels)
    for (const room of rooms) addCover(room, "C", new Roller(tables, seed, "cover", room.id));
  const zones = chooseZones(level, { isRolled });
  deploy(level, zones, "");
  const roller = new Roller(tables, seed, "objectives");
  level.objectives = placeObjectives(level, zones, rollObjectives(roller), grid, roller);
}

/**
 * A whole dungeon after an edit, with zones and objectives where they were if they can be, and cover in the rooms that
 * are `fresh`. Anything else comes back as it is, and so does a skirmish that was saved without zones.
 */
export function withBattleMended(dungeon: Dungeon, isFresh: (room: Room) => boolean = () => false): Dungeon {
  if (!dungeon.levels[0]?.zones) return dungeon;
  const { seed, grid, rerolls = 0 } = dungeon;
  const [tables, levels, tag] = [tablesWith(dungeon.tables ?? []), structuredClone(dungeon.levels), `A${rerolls}-`];
  for (const room of levels.flatMap(({ rooms }) => rooms).filter(isFresh))
    addCover(room, `${tag}C`, new Roller(tables, seed, "cover", room.id, rerolls));
  const [level] = levels as [Level];
  const [first, second] = level.zones ?? [];
  const old = first && second && ([first, second] as [Zone, Zone]);
  const zones = old && canStay(level, old) ? old : chooseZones(level, { old: old ?? [] });
  deploy(level, zones, tag);
  const roller = new Roller(tables, seed, "objectives", rerolls);
  const wanted = level.objectives?.length ? level.objectives : rollObjectives(roller);
  level.objectives = placeObjectives(level, zones, wanted, grid, roller);
  return { ...dungeon, levels };
}
