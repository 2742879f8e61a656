import { contains } from "./geometry";
import { spacesOf, type Level } from "./model";

/** The ids of the spaces that can be walked to from the entrance without a secret door, nearest first. */
export function plainReach(level: Level): string[] {
  const neighbours = new Map(spacesOf(level).map(({ id }): [string, string[]] => [id, []]));
  for (const { kind, from, to } of level.doorways) {
    if (kind === "secret") continue;
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  const found = new Set(spacesOf(level).flatMap(({ id, outline }) => (contains(outline, level.entrance) ? [id] : [])));
  for (const id of found) for (const next of neighbours.get(id) ?? []) found.add(next);
  return [...found];
}
