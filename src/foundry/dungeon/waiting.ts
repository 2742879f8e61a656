// Finding the exits that the party has taken. The hooks use this, so it imports nothing large.
import { WALL_DOOR_STATES } from "../../documents/constants";
import { ourFlags } from "../../documents/flags";

/** Solo play has unexplored doors too, and deals with them itself. */
export const isExplored = (scene: Scene | null): scene is Scene => ourFlags(scene).exploring === true;

export function exitsThrough(wall: WallDocument): string[] {
  const { role, doorway } = ourFlags(wall);
  return wall.ds === WALL_DOOR_STATES.OPEN && role === "unexplored" && doorway ? [doorway] : [];
}

export const exitsUnder = ({ regions }: TokenDocument): string[] =>
  [...(regions ?? [])].flatMap((region) => ourFlags(region).exit ?? []);

export function waitingExits(scene: Scene): string[] {
  if (!isExplored(scene)) return [];
  const party = scene.tokens.filter(({ actor }) => actor?.hasPlayerOwner === true);
  return [...new Set([...scene.walls.contents.flatMap(exitsThrough), ...party.flatMap(exitsUnder)])];
}
