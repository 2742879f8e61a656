import { Stream } from "../dice/stream";
import { isRoom, type Level, type OptionValue, type Space } from "../plan/model";
import type { Lore, Stock } from "../plan/stock";
import type { Tables } from "../tables/model";
import { splitNote } from "../tables/secret";
import type { Source } from "../tables/source";
import { t } from "../text/translate";
import { mapInSteps, type Steps } from "../util/steps";
import { Deck, StockDice } from "./deck";
import { inhabited, rollFactions, spacesFromEntrance, territories, type RolledFaction } from "./factions";
import { stockSpace } from "./space";
import { ALL_THEMES, THEMES } from "./themes";
import { paragraph } from "./wording";

/** A faction has a leader only on a level where it inhabits this many spaces. */
export const LEAST_FOLLOWING = 3;

interface StockRequest {
  seed: string;
  /** Anything but one of `ALL_THEMES` has the dice pick one of `THEMES`. */
  theme?: OptionValue;
  tables: Tables;
  sources?: readonly Source[];
}

/** Stocks a level's spaces. `mayHaveLeader` says whether a faction, by its index, may have its leader on this level. */
export function stockLevel(
  deck: Deck,
  level: Level,
  factions: readonly RolledFaction[],
  mayHaveLeader: (faction: number) => boolean,
): Level {
  const owners = territories(level, factions.length, new Stream(deck.seed, "territories", level.number));
  const spaces = spacesFromEntrance(level);
  const homes = new Set(inhabited(level));
  const leaderRooms = factions.map((_, index) => {
    const held = spaces.filter((space) => homes.has(space) && owners.get(space.id) === index);
    return mayHaveLeader(index) && held.length >= LEAST_FOLLOWING ? held.findLast(isRoom) : undefined;
  });
  const secrets = new Set(level.doorways.filter(({ kind }) => kind === "secret").map(({ from }) => from));
  const stocks = new Map<Space, Stock>();
  for (const [i, space] of spaces.entries()) {
    const secret = secrets.has(space.id);
    if (!isRoom(space) && !space.contents.length && !secret) continue;
    const index = owners.get(space.id) ?? -1;
    const owner = factions[index];
    const claim = owner && { index, hasLeader: leaderRooms[index] === space, ...owner };
    const depth = level.number + (2 * i >= spaces.length ? 1 : 0);
    stocks.set(space, stockSpace(deck, space, { level: level.number, depth, claim, secret }));
  }
  const stocked = <T extends Space>(space: T): T =>
    stocks.has(space) ? Object.assign({}, space, { stock: stocks.get(space) }) : space;
  return { ...level, rooms: level.rooms.map(stocked), passages: level.passages.map(stocked) };
}

/** Stocks finished levels, and gives the whole a name and its lore. */
export function* stockInSteps(
  bare: readonly Level[],
  request: StockRequest,
): Steps<{ name: string; lore: Lore; levels: Level[] }> {
  const theme = ALL_THEMES.find((known) => known === request.theme) ?? new Stream(request.seed, "theme").pick(THEMES);
  const deck = new Deck(request.tables, theme, request.seed, request.sources);
  const dice = new StockDice(deck, "lore");
  const history = dice.draw("history").text;
  // A level that takes its creatures from the GM's own table has no factions.
  const ours = bare.filter(({ number }) => !deck.source("creatures", number));
  const factions = rollFactions(dice, ours);
  const { told: name, note } = splitNote(new StockDice(deck, "name").draw("names").text);
  const levels = yield* mapInSteps(bare, (level) =>
    stockLevel(deck, level, ours.includes(level) ? factions : [], () => level === ours.at(-1)),
  );
  return {
    name: name || t("stocking.unnamed"),
    lore: {
      theme,
      history: note ? paragraph([history, note]) : history,
      factions: factions.map(({ faction }) => faction),
      rolls: dice.rolls,
    },
    levels,
  };
}
