import type { Stream } from "../dice/stream";
import { contains } from "../plan/geometry";
import { spacesOf, type Doorway, type Level, type Space } from "../plan/model";
import { addTo, sortedBy } from "../text/lists";

const TRIES = 12;

export const inhabited = (level: Level): Space[] =>
  spacesOf(level).filter(({ contents }) => contents.includes("creatures"));

function neighboursBy(doorways: readonly Doorway[]): Map<string, string[]> {
  const neighbours = new Map<string, string[]>();
  for (const { from, to } of doorways) {
    addTo(neighbours, from, to);
    addTo(neighbours, to, from);
  }
  return neighbours;
}

/** Every space, nearest first, with the index of the closest of `starts` by doorways crossed. */
function spread(neighbours: ReadonlyMap<string, readonly string[]>, starts: readonly string[]): Map<string, number> {
  const reached = new Map(starts.map((id, i) => [id, i]));
  reached.forEach((start, id) => {
    for (const next of neighbours.get(id) ?? []) if (!reached.has(next)) reached.set(next, start);
  });
  return reached;
}

/** A level's spaces, from the entrance inward. */
export function inward(level: Level): Space[] {
  const spaces = spacesOf(level);
  const start = spaces.filter(({ outline }) => contains(outline, level.entrance)).map(({ id }) => id);
  const order = new Map([...spread(neighboursBy(level.doorways), start).keys()].map((id, i) => [id, i]));
  return sortedBy(spaces, ({ id }) => order.get(id) ?? 0);
}

/**
 * Shares the spaces among `count` factions, by space id. Each spreads from a seat, so it can walk between its rooms
 * without crossing another's. Of a few sets of seats, the one that leaves the weakest faction the most is kept.
 */
export function territories(level: Level, count: number, stream: Stream): Map<string, number> {
  const homes = inhabited(level).map(({ id }) => id);
  const neighbours = neighboursBy(level.doorways);
  const shares = Array.from({ length: TRIES }, () => {
    const seats = stream.shuffled(homes).slice(0, count);
    const owners = spread(neighbours, seats);
    return { owners, least: Math.min(...seats.map((_, i) => homes.filter((id) => owners.get(id) === i).length)) };
  });
  return shares.reduce((best, share) => (share.least > best.least ? share : best)).owners;
}

export const factionOf = ({ stock }: Space): number | undefined => stock?.creatures?.faction;

/**
 * The faction whose ground a space of a stocked level is: the first of `preferred`, and then of those nearest to it, that
 * could live there and leave each faction able to walk between its rooms without crossing another's.
 */
export function ownerOf(level: Level, id: string, preferred: readonly number[]): number | undefined {
  const homes = new Map(
    spacesOf(level)
      .filter((space) => space.id !== id)
      .flatMap((space): [string, number][] => {
        const faction = factionOf(space);
        return faction === undefined ? [] : [[space.id, faction]];
      }),
  );
  const nearest = [...spread(neighboursBy(level.doorways), [id]).keys()].flatMap((other) => homes.get(other) ?? []);
  const candidates = [...new Set([...preferred, ...nearest])];
  const keepsAllWhole = (candidate: number): boolean => {
    const owners = new Map([...homes, [id, candidate]]);
    return [...new Set(nearest)].every((faction) => {
      const own = [...owners.keys()].filter((home) => owners.get(home) === faction);
      const doorways = level.doorways.filter(({ from, to }) =>
        [from, to].every((end) => (owners.get(end) ?? faction) === faction),
      );
      const reached = spread(neighboursBy(doorways), own.slice(0, 1));
      return own.every((home) => reached.has(home));
    });
  };
  return candidates.find(keepsAllWhole) ?? nearest[0];
}
