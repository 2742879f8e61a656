// The states of doors, which are no part of the plan.
import { WALL_DOOR_STATES } from "../../documents/constants";
import { ourFlags } from "../../documents/flags";
import type { Dungeon } from "../../plan/model";
import { unexplored } from "../../plan/seen";
import { inScene, type StoredData, type World, type Write } from "../world";
import { heldIn } from "./instance";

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
