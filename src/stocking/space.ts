import { isRoom, type Space } from "../plan/model";
import type { Entry, Stock } from "../plan/stock";
import type { SourceSlot } from "../tables/source";
import { t } from "../text/translate";
import { rollCreatures, type Claim } from "./creatures";
import { StockDice, type Deck } from "./deck";
import { depthPenalty, roomPenalty } from "./penalties";
import { drawFrom, entryFrom, joined, type Drawn } from "./sources/draw";
import { entryOf, paragraph, roomOf, splitNote } from "./wording";

const MAX_VALUABLES = 4;

/** Where a space lies, as far as stocking cares. */
export interface SpaceContext {
  level: number;
  /** The level's number, and one more in its far half. */
  depth: number;
  claim?: Claim;
  /** A secret door leads from it. */
  secret: boolean;
}

/** From the GM's own table, if the level has one for the slot. */
function drawOwn(dice: StockDice, slot: SourceSlot, level: number): Drawn | undefined {
  const source = dice.deck.source(slot, level);
  return source && joined(drawFrom(dice, source, true));
}

function rollTrap(dice: StockDice, { level, depth }: SpaceContext): Entry {
  return entryFrom(drawOwn(dice, "traps", level) ?? dice.draw("traps", depthPenalty(depth)));
}

function rollTreasure(dice: StockDice, { level, claim }: SpaceContext): Stock["treasure"] {
  const source = dice.deck.source("treasure", level);
  if (source) {
    // It may be of any size.
    const hidden = dice.draw("hiding-places", ({ means }) => Number(means?.rank !== undefined)).text;
    return { items: drawFrom(dice, source).map(entryFrom), hidden };
  }
  const byDepth = depthPenalty(level + (claim?.seat ? 2 : 0));
  const wanted = Math.min(MAX_VALUABLES, Math.ceil(level / 2), dice.deck.table("treasures").rows.length);
  const valuables = Array.from({ length: wanted }, () => dice.draw("treasures", byDepth));
  const hoard = [...valuables, dice.draw("coins", byDepth)];
  const bulk = Math.max(...hoard.map(({ row }) => Number(row.means?.rank ?? 0)));
  // A hiding place with a rank holds nothing above it.
  const hidden = dice.draw("hiding-places", ({ means }) => (Number(means?.rank ?? bulk) < bulk ? 1 : 0));
  return { items: hoard.map(({ text }) => entryOf(text)), hidden: hidden.text };
}

/** "Name: what is seen. GM: what it does". A row without "GM:" may spoil itself, so none of it is read aloud. */
function rollOddity(dice: StockDice, level: number): { seen?: string; oddity: Stock["oddity"] } {
  const own = drawOwn(dice, "oddities", level);
  const { told, note } = splitNote((own ?? dice.draw("oddities")).text);
  const { name, text } = entryOf(told);
  return note
    ? { seen: text, oddity: { name, text: note, uuid: own?.uuid } }
    : { oddity: { name, text, uuid: own?.uuid } };
}

/** A plan is plain JSON, which has no undefined. */
function withoutUndefined<T>(value: T): T {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(withoutUndefined) as T;
  const copy = {} as T;
  for (const key in value) if (value[key] !== undefined) copy[key] = withoutUndefined(value[key]);
  return copy;
}

/** Turns the contents that a ruleset rolled for a space into things to play. */
export function stockSpace(deck: Deck, space: Space, context: SpaceContext): Stock {
  const dice = new StockDice(deck, space.id);
  const { contents } = space;
  const { level, depth, claim, secret } = context;
  const room = isRoom(space) ? roomOf(dice.draw("rooms", roomPenalty(space)).text) : {};
  const special = contents.includes("special") ? rollOddity(dice, level) : undefined;
  const dressing = drawOwn(dice, "dressing", level);
  const { told, note } = splitNote(dressing?.text ?? "");
  const detail = special?.seen ?? (dressing ? undefined : dice.draw("details").text);
  const stock: Omit<Stock, "rolls"> = {
    title: room.title,
    readAloud: paragraph([room.seen, detail, told]),
    note: note ? paragraph([room.note, note]) : room.note,
    creatures: contents.includes("creatures") ? rollCreatures(dice, level, depth, claim) : undefined,
    trap: contents.includes("trap") ? rollTrap(dice, context) : undefined,
    treasure: contents.includes("treasure") ? rollTreasure(dice, context) : undefined,
    oddity: special?.oddity,
    finds: dressing?.uuid ? [{ ...entryFrom(dressing), heading: t("stocking.dressing") }] : undefined,
    secret: secret ? dice.draw("secret-doors").text : undefined,
  };
  return Object.assign(withoutUndefined(stock), { rolls: dice.rolls });
}
