import { Stream } from "../dice/stream";
import { isRoom, type Level, type OptionValue, type Space } from "../plan/model";
import { doorwaysBySpace } from "../plan/reach";
import type { Lore, Stock } from "../plan/stock";
import type { Tables } from "../tables/model";
import type { Source } from "../tables/source";
import { mapInSteps, type Steps } from "../util/steps";
import { Deck, StockDice } from "./deck";
import { inhabited, rollFactions, spacesFromEntrance, territories, type RolledFaction } from "./factions";
import { furnish } from "./furnish/furnish";
import { stockSpace } from "./space";
import { ALL_THEMES, THEMES } from "./themes";

/** A faction's leader is at home only when it holds this many spaces. */
export const LEAST_FOLLOWING = 3;

interface StockRequest {
  seed: string;
  /** Anything but one of `ALL_THEMES` has the dice pick one of `THEMES`. */
  theme?: OptionValue;
  tables: Tables;
  sources?: readonly Source[];
}

/** `seated` says whether a faction, by its index, may have its leader on this level. */
export function stockLevel(
  deck: Deck,
  level: Level,
  factions: readonly RolledFaction[],
  seated: (faction: number) => boolean,
): Level {
  const owners = territories(level, factions.length, new Stream(deck.seed, "territories", level.number));
  const spaces = spacesFromEntrance(level);
  const homes = new Set(inhabited(level));
  const seats = factions.map((_, index) => {
    const held = spaces.filter((space) => homes.has(space) && owners.get(space.id) === index);
    return seated(index) && held.length >= LEAST_FOLLOWING ? held.findLast(isRoom) : undefined;
  });
  const secrets = new Set(level.doorways.filter(({ kind }) => kind === "secret").map(({ from }) => from));
  const doorways = doorwaysBySpace(level.doorways);
  const stocks = new Map<Space, Stock>();
  for (const [i, space] of spaces.entries()) {
    const secret = secrets.has(space.id);
    if (!isRoom(space) && !space.contents.length && !secret) continue;
    const index = owners.get(space.id) ?? -1;
    const side = factions[index];
    const claim = side && { index, side, seat: seats[index] === space };
    const depth = level.number + (2 * i >= spaces.length ? 1 : 0);
    stocks.set(space, stockSpace(deck, space, { level: level.number, depth, claim, secret }));
  }
  const stocked = <T extends Space>(space: T): T =>
    stocks.has(space) ? Object.assign({}, space, { stock: stocks.get(space) }) : space;
  const { entrance } = level;
  const rooms = level.rooms.map((room) =>
    furnish({ entrance, doorways: doorways.get(room.id) ?? [] }, stocked(room), deck),
  );
  return { ...level, rooms, passages: level.passages.map(stocked) };
}

/** Stocks and furnishes finished levels, and gives the whole a name and its lore. */
export function* stockInSteps(
  bare: readonly Level[],
  request: StockRequest,
): Steps<{ name: string; lore: Lore; levels: Level[] }> {
  const theme = ALL_THEMES.find((known) => known === request.theme) ?? new Stream(request.seed, "theme").pick(THEMES);
  const deck = new Deck(request.tables, theme, request.seed, request.sources);
  const dice = new StockDice(deck, "lore");
  const history = dice.draw("history").text;
  // Our factions keep off the levels that the GM's creatures live on.
  const ours = bare.filter(({ number }) => !deck.source("creatures", number));
  const factions = rollFactions(dice, ours);
  const name = new StockDice(deck, "name").draw("names").text;
  const levels = yield* mapInSteps(bare, (level) =>
    stockLevel(deck, level, ours.includes(level) ? factions : [], () => level === ours.at(-1)),
  );
  return {
    name,
    lore: { theme, history, factions: factions.map(({ faction }) => faction), rolls: dice.rolls },
    levels,
  };
}
