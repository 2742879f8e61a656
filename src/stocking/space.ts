import { isRoom, type Space } from "../plan/model";
import type { Entry, Stock } from "../plan/stock";
import { t } from "../text/translate";
import { rollCreatures, type Claim } from "./creatures";
import type { Deck } from "./deck";
import { depthPenalty, roomPenalty } from "./penalties";
import { Hand } from "./hand";
import { drawFrom, entryFrom, joined, type Drawn } from "./sources/draw";
import type { SourceSlot } from "../tables/source";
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
function drawOwn(hand: Hand, slot: SourceSlot, level: number): Drawn | undefined {
  const source = hand.deck.source(slot, level);
  return source && joined(drawFrom(hand, source, true));
}

function rollTrap(hand: Hand, { level, depth }: SpaceContext): Entry {
  return entryFrom(drawOwn(hand, "traps", level) ?? hand.draw("traps", depthPenalty(depth)));
}

function rollTreasure(hand: Hand, { level, claim }: SpaceContext): Stock["treasure"] {
  const source = hand.deck.source("treasure", level);
  if (source) {
    // It may be of any size.
    const hidden = hand.draw("hiding-places", ({ means }) => Number(means?.rank !== undefined)).text;
    return { items: drawFrom(hand, source).map(entryFrom), hidden };
  }
  const byDepth = depthPenalty(level + (claim?.seat ? 2 : 0));
  const wanted = Math.min(MAX_VALUABLES, Math.ceil(level / 2), hand.deck.table("treasures").rows.length);
  const valuables = Array.from({ length: wanted }, () => hand.draw("treasures", byDepth));
  const hoard = [...valuables, hand.draw("coins", byDepth)];
  const bulk = Math.max(...hoard.map(({ row }) => Number(row.means?.rank ?? 0)));
  // A hiding place with a rank holds nothing above it.
  const hidden = hand.draw("hiding-places", ({ means }) => (Number(means?.rank ?? bulk) < bulk ? 1 : 0));
  return { items: hoard.map(({ text }) => entryOf(text)), hidden: hidden.text };
}

/** "Name: what is seen. GM: what it does". A row without "GM:" may spoil itself, so none of it is read aloud. */
function rollOddity(hand: Hand, level: number): { seen?: string; oddity: Stock["oddity"] } {
  const own = drawOwn(hand, "oddities", level);
  const { told, note } = splitNote((own ?? hand.draw("oddities")).text);
  const { name, text } = entryOf(told);
  return note
    ? { seen: text, oddity: { name, text: note, uuid: own?.uuid } }
    : { oddity: { name, text, uuid: own?.uuid } };
}

/** A plan is plain JSON, which has no undefined. */
function defined<T>(value: T): T {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(defined) as T;
  const copy = {} as T;
  for (const key in value) if (value[key] !== undefined) copy[key] = defined(value[key]);
  return copy;
}

/** Turns the contents that a ruleset rolled for a space into things to play. */
export function stockSpace(deck: Deck, space: Space, setting: SpaceContext): Stock {
  const hand = new Hand(deck, space.id);
  const { contents } = space;
  const { level, depth, claim, secret } = setting;
  const room = isRoom(space) ? roomOf(hand.draw("rooms", roomPenalty(space)).text) : {};
  const special = contents.includes("special") ? rollOddity(hand, level) : undefined;
  const dressing = drawOwn(hand, "dressing", level);
  const { told, note } = splitNote(dressing?.text ?? "");
  const detail = special?.seen ?? (dressing ? undefined : hand.draw("details").text);
  const stock: Omit<Stock, "rolls"> = {
    title: room.title,
    readAloud: paragraph([room.seen, detail, told]),
    note: note ? paragraph([room.note, note]) : room.note,
    creatures: contents.includes("creatures") ? rollCreatures(hand, level, depth, claim) : undefined,
    trap: contents.includes("trap") ? rollTrap(hand, setting) : undefined,
    treasure: contents.includes("treasure") ? rollTreasure(hand, setting) : undefined,
    oddity: special?.oddity,
    finds: dressing?.uuid ? [{ ...entryFrom(dressing), heading: t("stocking.dressing") }] : undefined,
    secret: secret ? hand.draw("secret-doors").text : undefined,
  };
  return Object.assign(defined(stock), { rolls: hand.rolls });
}
