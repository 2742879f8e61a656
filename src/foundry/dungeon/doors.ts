// The states of doors, which are no part of the plan.
import type { Dungeon } from "../../plan/model";
import { unexplored } from "../../plan/seen";
import { scenesOf } from "../world/instance";
import { ourFlags } from "../ui/module";
import type { Write } from "../world/writes";

const [CLOSED, OPEN] = [0, 1];

const doorsOf = (scene: Scene, exits: readonly string[]): WallDocument[] =>
  scene.walls.filter((wall) => exits.includes(ourFlags(wall).doorway ?? ""));

function setting(instance: string, ds: number, choose: (scene: Scene) => WallDocument[]): Write[] {
  return scenesOf(instance).flatMap((scene): Write[] => {
    const documents = choose(scene).map(({ id }) => ({ _id: id ?? "", ds }));
    const parent = { type: "Scene", id: scene.id ?? "" } as const;
    return documents.length ? [{ action: "update", place: { type: "Wall", parent }, documents }] : [];
  });
}

/** The exits that are unexplored in `dungeon` and not in `other`. */
export function hiddenOnlyIn(dungeon: Dungeon, other: Dungeon): string[] {
  const common = new Set(unexplored(other));
  return unexplored(dungeon).filter((id) => !common.has(id));
}

export const closing = (instance: string, exits: readonly string[]): Write[] =>
  setting(instance, CLOSED, (scene) => doorsOf(scene, exits).filter(({ ds }) => ds === OPEN));

/** The far door of a secret doorway may come with the room beyond, when the near one is open already. */
export const openingTwins = (instance: string, exits: readonly string[]): Write[] =>
  setting(instance, OPEN, (scene) => {
    const doors = doorsOf(scene, exits);
    const open = new Set(doors.filter(({ ds }) => ds === OPEN).map((door) => ourFlags(door).doorway));
    return doors.filter((door) => door.ds !== OPEN && open.has(ourFlags(door).doorway));
  });
