// Foundry takes each call in one go, so a large write is made as many small ones.
import { t } from "../text/translate";
import { childrenOf, embeddedIn, withoutChildren } from "./world";
import type { DocumentData, StoredData, TopType, World, Write } from "./world";

/** How many children may come with their new parents. */
const MOST_AT_ONCE = 1000;

function* inBatches(write: Write): Generator<Write> {
  const { address, documents } = write;
  const size = address.type === "JournalEntryPage" ? 50 : 250;
  for (let i = 0; i < documents.length; i += size) yield { ...write, documents: documents.slice(i, i + size) };
}

function* filling(type: TopType, parent: DocumentData): Generator<Write> {
  for (const { address, children } of embeddedIn(type, parent)) {
    yield* inBatches({ action: "create", address, documents: children });
  }
}

/**
 * In a world with no active scene, Foundry may activate a new one, whatever its data says. So the scene starts empty
 * and nameless, and is filled once it is surely inactive.
 */
function* creatingUnseen(world: World, scene: StoredData): Generator<Write> {
  const address = { type: "Scene" } as const;
  const { _id, name } = scene;
  const blank = { ...withoutChildren("Scene", scene), name: t("world.blankScene"), active: false };
  yield { action: "create", address, documents: [blank] };
  // Every client redraws its canvas for an update that has `active`.
  const named = { _id, name, ...(world.get(address, _id)?.active === true && { active: false }) };
  yield { action: "update", address, documents: [named] };
  yield* filling("Scene", scene);
}

function* creating(world: World, type: TopType, documents: readonly StoredData[]): Generator<Write> {
  const create = (...batch: DocumentData[]): Write => ({ action: "create", address: { type }, documents: batch });
  let [waiting, load] = [[] as DocumentData[], 0];
  for (const data of documents) {
    const count = childrenOf(type, data).length;
    if (type === "Scene" && !data.active && !world.list({ type }).some(({ active }) => active)) {
      yield* creatingUnseen(world, data);
    } else if (count > MOST_AT_ONCE) {
      yield create(withoutChildren(type, data));
      yield* filling(type, data);
    } else {
      if (load + count > MOST_AT_ONCE) {
        yield create(...waiting);
        [waiting, load] = [[], 0];
      }
      waiting.push(data);
      load += count;
    }
  }
  if (waiting.length) yield create(...waiting);
}

/** Each call must be made before the next is asked for. */
export function callsFor(world: World, write: Write): Generator<Write> {
  const { action, address, documents } = write;
  return action === "create" && !address.parent ? creating(world, address.type, documents) : inBatches(write);
}
