// Finding a created dungeon in a world. Each copy that is created has an `instance`, from which its ids come.
import { WALL_DOOR_STATES } from "../../documents/constants";
import { ourFlags } from "../../documents/flags";
import { journalId, sceneId, tableId } from "../../documents/ids";
import type { Dungeon } from "../../plan/model";
import { unexplored } from "../../plan/seen";
import { fromFlags, type PlanFlags } from "../../saved/flags";
import { equal } from "../../util/json";
import { inScene, type StoredData, type TopType, type World, type Write } from "../world";

/** Each has a folder of its own. */
export const FILED = ["JournalEntry", "RollTable", "Scene"] as const;

/** A duplicate has our flags but another id. Takes a document or its data. */
export function isOriginal(type: TopType, document: { _id: string | null }): boolean {
  const { instance, level = 0, kind = "" } = ourFlags(document);
  if (instance === undefined) return false;
  if (type === "RollTable") return document._id === tableId(instance, kind, level);
  return document._id === (type === "Scene" ? sceneId(instance, level) : journalId(instance));
}

export const heldIn = (world: World, instance: string, type: TopType): StoredData[] =>
  world.list({ type }).filter((data) => ourFlags(data).instance === instance && isOriginal(type, data));

/** Reading a plan takes as long as a step of exploring may, so the last one is kept. */
let latest: { flags: Partial<PlanFlags>; dungeon: Dungeon } | undefined;

function planFlagsOf(journal: object | undefined): Partial<PlanFlags> {
  const { plan, levels } = ourFlags(journal) as Partial<PlanFlags>;
  return { plan, levels: { ...levels } };
}

export function keepPlan(journal: object | undefined, dungeon: Dungeon): Dungeon {
  latest = { flags: planFlagsOf(journal), dungeon };
  return dungeon;
}

/** The plan that a journal holds, which must not be changed. Throws an `InputError` if it is damaged or newer. */
export const planIn = (journal: object | undefined): Dungeon =>
  latest && equal(latest.flags, planFlagsOf(journal))
    ? latest.dungeon
    : keepPlan(journal, fromFlags(ourFlags(journal)));

// The states of doors, which are no part of the plan.

const { CLOSED, OPEN } = WALL_DOOR_STATES;

const isOpen = ({ ds }: StoredData): boolean => ds === OPEN;
const exitOf = (wall: StoredData): string => ourFlags(wall).doorway ?? "";

/** `choose` is given one scene's doors of those exits. */
function setting(
  world: World,
  instance: string,
  exits: readonly string[],
  ds: number,
  choose: (doors: StoredData[]) => StoredData[],
): Write[] {
  return heldIn(world, instance, "Scene").map(({ _id }) => {
    const address = inScene(_id, "Wall");
    const doors = world.list(address).filter((wall) => exits.includes(exitOf(wall)));
    return { action: "update", address, documents: choose(doors).map(({ _id }) => ({ _id, ds })) };
  });
}

export const closing = (world: World, instance: string, exits: readonly string[]): Write[] =>
  setting(world, instance, exits, CLOSED, (doors) => doors.filter(isOpen));

/** The exits that are unexplored in `dungeon` and not in `other`. */
function hiddenOnlyIn(dungeon: Dungeon, other: Dungeon): string[] {
  const common = new Set(unexplored(other));
  return unexplored(dungeon).filter((id) => !common.has(id));
}

/** A door that is unexplored again is shut. The far door of a secret doorway, which comes with the room, is opened. */
export const doorWrites = (world: World, instance: string, before: Dungeon, after: Dungeon): Write[] => [
  ...closing(world, instance, hiddenOnlyIn(after, before)),
  ...setting(world, instance, hiddenOnlyIn(before, after), OPEN, (doors) =>
    doors.filter((door) => !isOpen(door) && doors.some((twin) => isOpen(twin) && exitOf(twin) === exitOf(door))),
  ),
];
