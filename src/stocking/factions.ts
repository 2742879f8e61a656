import type { Stream } from "../dice/stream";
import { spacesOf, type Level, type Space } from "../plan/model";
import { doorwaysBySpace, floodFill, reachOf } from "../plan/reach";
import type { Faction } from "../plan/stock";
import type { Meaning, Row } from "../tables/model";
import { sortedBy } from "../util/lists";
import type { StockDice } from "./deck";
import { mindPenalty } from "./penalties";
import { entryOf } from "./wording";

/** The inhabited spaces that a level needs for each further faction. */
const HOMES_NEEDED = [1, 3, 7, 16, 28];

/** A faction, and what its row means. A GM's own row means nothing. */
export interface RolledFaction {
  faction: Faction;
  means?: Meaning;
}

/** The factions that the fullest level has room for. One whose members have all been deleted is passed over. */
export function rollFactions(dice: StockDice, levels: readonly Level[]): RolledFaction[] {
  const homes = Math.max(...levels.map((level) => inhabited(level).length));
  const members = dice.deck.table("inhabitants").rows;
  const peopled = ({ means }: Row): boolean => !means || members.some((row) => row.means?.faction === means.faction);
  const left = new Set(dice.deck.table("factions").rows.filter(peopled));
  const factions: RolledFaction[] = [];
  while (left.size && homes >= (HOMES_NEEDED[factions.length] ?? Infinity)) {
    // The first has dealings with all the others, so it must be able to think.
    const unfit = ({ means }: Row): boolean => !factions.length && means !== undefined && means.mind !== "thinking";
    const { row, text } = dice.draw("factions", (row) => (left.has(row) ? Number(unfit(row)) : 2));
    if (!left.delete(row)) break;
    const faction: Faction = entryOf(text);
    const [first] = factions;
    if (first && (first.means?.mind ?? "thinking") === "thinking") {
      faction.relation = dice.draw("relations", mindPenalty(row.means?.mind)).text;
    }
    factions.push({ faction, means: row.means });
  }
  return factions;
}

const TRIES = 12;
/** A weakest faction with this much of an even share is strong enough. */
const FAIR = 0.5;

export const inhabited = (level: Level): Space[] =>
  spacesOf(level).filter(({ contents }) => contents.includes("creatures"));

/** A level's spaces, from the entrance inward. */
export function spacesFromEntrance(level: Level): Space[] {
  const order = new Map(reachOf(level).map((id, i) => [id, i]));
  return sortedBy(spacesOf(level), ({ id }) => order.get(id) ?? 0);
}

/**
 * Shares the spaces among `count` factions, by space id. Each spreads from a seat, so it can walk between its rooms
 * without crossing another's. Of a few sets of seats, the one that leaves the weakest faction the most is kept.
 */
export function territories(level: Level, count: number, stream: Stream): Map<string, number> {
  const homes = inhabited(level).map(({ id }) => id);
  const doorways = doorwaysBySpace(level.doorways);
  let best = { owners: new Map<string, number>(), least: -1 };
  for (let tries = 0; tries < TRIES && (!tries || best.least * count < FAIR * homes.length); tries++) {
    const seats = stream.shuffled(homes).slice(0, count);
    const owners = floodFill(doorways, seats);
    const held = homes.map((id) => owners.get(id));
    const least = Math.min(...seats.map((_, i) => held.filter((owner) => owner === i).length));
    if (least > best.least) best = { owners, least };
  }
  return best.owners;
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
  const nearest = [...floodFill(doorwaysBySpace(level.doorways), [id]).keys()].flatMap(
    (other) => homes.get(other) ?? [],
  );
  const candidates = [...new Set([...preferred, ...nearest])];
  const keepsAllWhole = (candidate: number): boolean => {
    const owners = new Map([...homes, [id, candidate]]);
    return [...new Set(nearest)].every((faction) => {
      const own = [...owners.keys()].filter((home) => owners.get(home) === faction);
      const doorways = level.doorways.filter(({ from, to }) =>
        [from, to].every((end) => (owners.get(end) ?? faction) === faction),
      );
      const reached = floodFill(doorwaysBySpace(doorways), own.slice(0, 1));
      return own.every((home) => reached.has(home));
    });
  };
  return candidates.find(keepsAllWhole) ?? nearest[0];
}
