// Foundry takes each call in one go, so a large dungeon is made in many small ones.
import { broodsOf, withoutChildren, type Change, type Place } from "../../documents/difference";
import { exists } from "./database";
import type { Write } from "./writes";

/** How many children may come with their new parents. */
const MOST_AT_ONCE = 1000;

function cut<T>({ type }: Place, all: readonly T[]): T[][] {
  const size = type === "JournalEntryPage" ? 50 : 250;
  return Array.from({ length: Math.ceil(all.length / size) }, (_, i) => all.slice(i * size, (i + 1) * size));
}

/** A write of many children as several of fewer. */
export const smallWrites = (write: Write): Write[] =>
  write.place.parent ? cut(write.place, write.documents).map((documents) => ({ ...write, documents })) : [write];

/** `changes` with some new documents left empty, and by the id of each, the batches that fill it. */
export function inBatches(changes: readonly Change[]): { first: Change[]; later: Map<string, Change[][]> } {
  const later = new Map<string, Change[][]>();
  let atOnce = 0;
  const first = changes.map((change) => {
    const { place, id, before, after } = change;
    if (place.parent || before || !after || exists(place, id)) return change;
    const broods = broodsOf(place.type, after);
    const count = broods.reduce((sum, { children }) => sum + children.length, 0);
    if (atOnce + count <= MOST_AT_ONCE) {
      atOnce += count;
      return change;
    }
    const batches = broods.flatMap(({ place, children }) => {
      const all = children.map((after) => ({ place, id: after._id, after }));
      return cut(place, all);
    });
    later.set(id, batches);
    return { ...change, after: withoutChildren(place.type, after) };
  });
  return { first, later };
}
