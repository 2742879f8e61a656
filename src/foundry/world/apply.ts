import { broodsOf, type Change, type DocumentData, type Place } from "../../documents/difference";
import { equal } from "../../util/equal";
import { ourFlags } from "../ui/module";
import type { Progress } from "../ui/slices";
import { inBatches, smallWrites } from "./batches";
import { create, exists, lookup, remove, update } from "./database";
import { dataOf, fieldsOf, isOurFlag } from "./fields";
import { isEdited, restamp, stamped } from "./stamp";
import type { OnFailure } from "./transaction";
import { writesFor, type Write } from "./writes";

const storedOf = (place: Place, documents: readonly DocumentData[]): DocumentData[] =>
  documents.flatMap(({ _id }) => lookup(place, _id) ?? []);

/** The updates that give the fields in `updates` the values that they have at present. */
function inverseOf(place: Place, updates: readonly DocumentData[]): DocumentData[] {
  return updates.map((data) => {
    const stored = fieldsOf(lookup(place, data._id) ?? {});
    return dataOf(
      data._id,
      [...fieldsOf(data).keys()].map((path) => [path, stored.get(path) ?? (isOurFlag(path) ? null : stored.get(path))]),
    );
  });
}

async function settleStamps(place: Place, documents: readonly DocumentData[]): Promise<void> {
  if (place.type === "Level") return;
  if (place.parent) return update(place, storedOf(place, documents).filter(isEdited).map(restamp));
  for (const data of documents) {
    for (const brood of broodsOf(place.type, data)) await settleStamps(brood.place, brood.children);
  }
}

/** An interruption between a write and the settling of its stamp would leave the document looking edited for good. */
export async function settleInterrupted(changes: readonly Change[]): Promise<void> {
  for (const { place, id, after } of changes) {
    if (!after || !place.parent) continue;
    if (equal(ourFlags(lookup(place, id)).stamp, ourFlags(stamped(after)).stamp)) await settleStamps(place, [after]);
  }
}

/** Makes one write, whatever the GM has edited. */
export async function perform({ action, place, documents }: Write, onFailure: OnFailure): Promise<void> {
  if (action === "delete") {
    const old = storedOf(place, documents);
    onFailure(() =>
      create(
        place,
        old.filter(({ _id }) => !exists(place, _id)),
      ),
    );
    return remove(place, documents);
  }
  if (action === "create") {
    onFailure(() => remove(place, documents));
    await create(place, documents);
  } else {
    const old = inverseOf(place, documents);
    onFailure(async () => {
      if (!equal(old, inverseOf(place, documents))) await update(place, old);
    });
    await update(place, documents);
  }
  await settleStamps(place, documents);
}

/**
 * Makes `changes` in the world, within a transaction. What the GM has edited or deleted is left alone; the answer
 * is the number of edited documents that would otherwise have changed.
 */
export async function apply(changes: readonly Change[], onFailure: OnFailure, onProgress?: Progress): Promise<number> {
  const live = changes.filter(({ place: { parent } }) => !parent || exists({ type: parent.type }, parent.id));
  const { first, later } = inBatches(live);
  const { writes, edited } = writesFor(first, lookup);
  const calls = writes.flatMap(smallWrites).flatMap((write) => [
    () => perform(write, onFailure),
    // Their parent takes them with it if it is taken back.
    ...write.documents.flatMap(({ _id }) => later.get(_id) ?? []).map((batch) => () => apply(batch, () => undefined)),
  ]);
  for (const [i, call] of calls.entries()) {
    onProgress?.((i + 1) / (calls.length + 1));
    await call();
  }
  return edited;
}
