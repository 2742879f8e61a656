import { expect } from "vitest";
import { ourFlags } from "../../src/documents/flags";
import { documentSteps } from "../../src/sync/dungeon/documents";
import { holds } from "../../src/sync/fields";
import { isEdited, watchedFields } from "../../src/sync/stamp";
import { fromFlags } from "../../src/saved/flags";
import { finished } from "../../src/util/steps";
import { MemoryWorld } from "./memory-world.js";

export const planIn = (world) => fromFlags(ourFlags(world.data.journal[0]));
export const instanceIn = (world) => ourFlags(world.data.journal[0]).instance;

const isChild = (uuid) => uuid.split(".").length > 2 && !uuid.includes(".Level.");
const asStored = (data) => JSON.parse(JSON.stringify(data).replaceAll("&#39;", "'").replaceAll("&quot;", '\\"'));

/** The embedded documents of `set`, by UUID. */
export function childrenIn({ JournalEntry: journal, RollTable: tables, Scene: scenes }) {
  const all = new MemoryWorld({ world: asStored({ journal, tables, scenes }) }).documents();
  return Object.fromEntries(Object.entries(all).filter(([uuid]) => isChild(uuid)));
}

/**
 * How the world's embedded documents differ from the `wanted` ones, as lists of UUIDs. An orphan is ours, unedited
 * and not wanted. A stale one is ours, unedited and not as wanted.
 */
export function disagreement(world, wanted) {
  const stored = world.documents();
  const isPasted = (uuid) => ourFlags(stored[uuid.split(".", 2).join(".")]).pasted;
  const ours = Object.keys(stored).filter((uuid) => ourFlags(stored[uuid]).stamp && !isPasted(uuid));
  const unedited = ours.filter((uuid) => !isEdited(stored[uuid]));
  const isStale = (uuid) => {
    const fields = watchedFields(stored[uuid]);
    return [...watchedFields(wanted[uuid])].some(([path, value]) => !holds(fields.get(path), value));
  };
  return {
    orphans: unedited.filter((uuid) => !wanted[uuid]),
    stale: unedited.filter((uuid) => wanted[uuid] && isStale(uuid)),
    missing: Object.keys(wanted).filter((uuid) => !stored[uuid]),
    edited: ours.filter((uuid) => !unedited.includes(uuid)),
  };
}

/** The same, against the plan that the world's journal holds. */
export const disagreementWithPlan = (world) =>
  disagreement(world, childrenIn(finished(documentSteps(world, planIn(world), instanceIn(world)))));

export function expectAgreement(world, dungeon) {
  expect(planIn(world)).toEqual(dungeon);
  expect(ourFlags(world.data.journal[0]).pending).toBe("");
  expect(disagreementWithPlan(world)).toEqual({ orphans: [], stale: [], missing: [], edited: [] });
}
