// Finding the exits that the party has taken. The hooks use this, so it imports nothing large.
import { WALL_DOOR_STATES } from "../../documents/constants";
import { ourFlags } from "../../documents/flags";
import type { Point } from "../../plan/model";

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

/** Where those of `tokens` that are the party's stand, in pixels. A token's own `x` and `y` trail behind while it glides. */
export const partyCentres = (tokens: Iterable<TokenDocument>): Point[] =>
  [...tokens]
    .filter(({ actor, hidden }) => actor?.hasPlayerOwner && !hidden)
    .map((token) => [token._source.x + token.getSize().width / 2, token._source.y + token.getSize().height / 2]);
