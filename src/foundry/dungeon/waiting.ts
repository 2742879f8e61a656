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

/** A hidden token finds nothing, or players would be told of a way that a lurking creature has been moved onto. */
export function exitsUnder(token: TokenDocument): string[] {
  if (token.hidden) return [];
  const { level = "" } = token._source as { level?: string };
  return [...(token.regions ?? [])].flatMap((region) => {
    // Stairs on other floors of the one Scene may lie at the same place.
    const { levels = [] } = region._source as { levels?: string[] };
    return ((!levels.length || levels.includes(level)) && ourFlags(region).exit) || [];
  });
}

export function waitingExits(scene: Scene): string[] {
  if (!isExplored(scene)) return [];
  const party = scene.tokens.filter(({ actor }) => actor?.hasPlayerOwner === true);
  return [...new Set([...scene.walls.contents.flatMap(exitsThrough), ...party.flatMap(exitsUnder)])];
}

/** A token's centre in pixels, and on Foundry 14 the id of its Level. */
export interface Standing {
  centre: Point;
  level?: string;
}

/** Where those of `tokens` that are the party's stand. A token's own `x` and `y` trail behind while it glides. */
export const partyPlaces = (tokens: Iterable<TokenDocument>): Standing[] =>
  [...tokens]
    .filter(({ actor, hidden }) => actor?.hasPlayerOwner && !hidden)
    .map((token) => {
      const { x, y, level } = token._source as { x: number; y: number; level?: string };
      return { centre: [x + token.getSize().width / 2, y + token.getSize().height / 2], level };
    });
