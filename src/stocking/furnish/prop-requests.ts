// Which props a room should have, according to the table rows that stocked it.
import { PROPS, type Prop } from "../../plan/feature";
import type { Room } from "../../plan/model";
import type { Table } from "../../tables/model";
import { memoize } from "../../util/memoize";
import type { Deck } from "../deck";
import { notedEntryOf } from "../wording";
import { ARRANGEMENTS, type ArrangementName } from "./arrangements";

export interface PropRequest {
  prop: Prop;
  arrangement: ArrangementName;
  /** At most. */
  count: number;
}

const MOST_GUESSES = 3;
const UNGUESSED = "rubble pile";

/** For rows that list no props: each request, with the words in a room's text that suggest it. */
const GUESSES: Readonly<Record<string, string>> = {
  "well middle": "(?:the|a|old|dry|deep) well|^well",
  "pool middle": "pool|fountain|bath|cistern",
  "pond middle": "pond|lake|spring",
  "sarcophagus middle": "sarcophag(?:us|i)",
  "table middle": "table|guardroom|mess|dining",
  "dais head": "altar|shrine|chapel",
  "throne head": "throne",
  "forge head": "forge|smithy|oven|furnace|hearth|kitchen",
  "6 pillar rows": "pillar|column",
  "6 tomb sides": "tomb|crypt",
  "4 coffin sides": "coffin",
  "4 bed sides": "bed|bunk|cot|barracks|dormitory|bedroom",
  "4 bench rows": "bench|pew",
  "4 statue corners": "statue|idol",
  "2 shelves wall": "shelf|shelves|book|library|pantry",
  "2 rack wall": "rack|armou?ry",
  "3 cell wall": "cage|prison|jail",
  "desk wall": "desk|study|office",
  "3 barrel pile": "barrel|cask|keg|cellar",
  "3 crate pile": "crate|store|storeroom",
  "3 urn pile": "urn|jar",
  "3 bones about": "bone|skeleton|skull",
  "3 mushrooms about": "mushroom|fungus|fungi",
  "rubble pile": "rubble|collapsed",
};

/** Reads a count, a prop and an arrangement: "4 coffin rows", or "well middle" for one. Other text gives nothing. */
export function parsePropRequest(words: string): PropRequest[] {
  const [, count = "1", name, how] = /^(?:([1-9]\d?) )?(\w+) (\w+)$/.exec(words) ?? [];
  const prop = PROPS.find((known) => known === name);
  const arrangement = (Object.keys(ARRANGEMENTS) as ArrangementName[]).find((known) => known === how);
  return prop && arrangement ? [{ prop, arrangement, count: Number(count) }] : [];
}

const HINTS = Object.entries(GUESSES).map(([request, words]) => ({
  requests: parsePropRequest(request),
  pattern: new RegExp(`\\b(?:${words})(?:e?s)?\\b`, "i"),
}));

function guessed(text: string): PropRequest[] {
  const named = HINTS.filter(({ pattern }) => pattern.test(text));
  return named.length ? named.slice(0, MOST_GUESSES).flatMap(({ requests }) => requests) : parsePropRequest(UNGUESSED);
}

/** The props that a table's rows list, by each row's name. */
const listedIn = memoize(({ rows }: Table) => {
  const lists = rows.map(({ text, means }): [string | undefined, PropRequest[] | undefined] => [
    notedEntryOf(text).name,
    means?.props === undefined ? undefined : [means.props].flat().map(String).flatMap(parsePropRequest),
  ]);
  // Of two rows with one name, the first counts.
  return new Map(lists.reverse());
}, new WeakMap());

/**
 * The props that the rows for a room and its oddity list. Without a list they are guessed from the text that is read
 * aloud, and never from the GM's notes, which the map must not give away.
 */
export function propRequestsOf({ stock, title }: Room, deck: Pick<Deck, "table">): PropRequest[] {
  const own = listedIn(deck.table("rooms")).get(stock?.title);
  const odd = listedIn(deck.table("oddities")).get(stock?.oddity?.name) ?? [];
  return [...(own ?? guessed(`${stock?.title ?? title ?? ""}. ${stock?.readAloud ?? ""}`)), ...odd];
}
