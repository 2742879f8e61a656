import { addTo } from "../util/lists";
import { contains } from "./geometry";
import { spacesOf, type Doorway, type Level, type Space } from "./model";

export const doorwaysAt = ({ doorways }: Pick<Level, "doorways">, { id }: Pick<Space, "id">): Doorway[] =>
  doorways.filter(({ from, to }) => from === id || to === id);

/** `doorwaysAt` for every space at once, by its id. */
export function doorwaysBySpace(doorways: readonly Doorway[]): Map<string, Doorway[]> {
  const bySpace = new Map<string, Doorway[]>();
  for (const doorway of doorways) {
    addTo(bySpace, doorway.from, doorway);
    addTo(bySpace, doorway.to, doorway);
  }
  return bySpace;
}

/** A breadth-first walk: the id of every space that it reaches, nearest first, with the index of the closest start. */
export function floodFill(
  doorways: ReadonlyMap<string, readonly Doorway[]>,
  starts: readonly string[],
): Map<string, number> {
  const reached = new Map(starts.map((id, i) => [id, i]));
  reached.forEach((start, id) => {
    for (const { from, to } of doorways.get(id) ?? []) {
      const next = from === id ? to : from;
      if (!reached.has(next)) reached.set(next, start);
    }
  });
  return reached;
}

/** The ids of the spaces that can be walked to from the entrance by some of a level's doorways, nearest first. */
export function reachOf(level: Level, doorways = level.doorways): string[] {
  const starts = spacesOf(level).filter(({ outline }) => contains(outline, level.entrance));
  const ids = starts.map(({ id }) => id);
  return [...floodFill(doorwaysBySpace(doorways), ids).keys()];
}

/** The ids of the spaces that can be walked to from the entrance without a secret door, nearest first. */
export const reachWithoutSecrets = (level: Level): string[] =>
  reachOf(
    level,
    level.doorways.filter(({ kind }) => kind !== "secret"),
  );
