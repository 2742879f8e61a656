import { expect, test } from "vitest";
import { difference } from "../../../src/documents/difference";
import { isEdited, restamp, stamped } from "../../../src/foundry/world/stamp";
import { writesFor } from "../../../src/foundry/world/writes";

const wall = (_id, x, more) => ({ _id, c: [x, 0, x, 1], ...more });
const scene = (walls) => ({ Scene: [{ _id: "s", walls }] });

function plan(before, after, stored = before.map(stamped)) {
  const lookup = (_place, id) => stored.find(({ _id }) => _id === id);
  const { writes, edited } = writesFor(difference(scene(before), scene(after)), lookup);
  return { writes, edited, calls: writes.map(({ action, documents }) => [action, ...documents.map(({ _id }) => _id)]) };
}

test("new walls come before old ones move or go", () => {
  const { calls } = plan([wall("old", 1), wall("moved", 2)], [wall("moved", 3), wall("new", 4)]);
  expect(calls).toEqual([
    ["create", "new"],
    ["update", "moved"],
    ["delete", "old"],
  ]);
});

test("what the GM edited or deleted is left alone", () => {
  const before = [wall("moved", 1), wall("old", 2), wall("deleted", 3)];
  const stored = before.slice(0, 2).map((data) => ({ ...stamped(data), c: [9, 9, 9, 0] }));
  expect(plan(before, [wall("moved", 4), wall("deleted", 5)], stored)).toMatchObject({ calls: [], edited: 2 });
});

test("an open door is not an edit, and stays open", () => {
  const secret = wall("door", 1, { door: 2, ds: 0 });
  const { writes } = plan([secret], [{ ...secret, door: 1 }], [{ ...stamped(secret), ds: 1 }]);
  const [update] = writes[0].documents;
  expect(update).toEqual({ _id: "door", door: 1, flags: stamped({ ...secret, door: 1 }).flags });
});

test("a wall that loses a field is made afresh, behind a spare", () => {
  const door = wall("w", 1, { door: 1 });
  const stored = { ...stamped(door), dir: 0 };
  stored.flags.other = { kept: true };
  const { calls, writes } = plan([door], [wall("w", 1)], [stored]);
  const spare = calls[0][1];
  expect(calls).toEqual([
    ["create", spare],
    ["delete", "w"],
    ["create", "w"],
    ["delete", spare],
  ]);
  const [fresh] = writes[2].documents;
  expect(fresh).not.toHaveProperty("door");
  expect(fresh.flags.other).toEqual({ kept: true });
  expect(isEdited(fresh)).toBe(false);
});

test("a renamed journal keeps its name and gets its plan", () => {
  const journal = (name, plan) => ({ _id: "j", name, flags: { tabledelve: { plan } } });
  const changes = difference({ JournalEntry: [journal("Old", "1")] }, { JournalEntry: [journal("New", "2")] });
  const { writes } = writesFor(changes, () => journal("Mine", "1"));
  expect(writes[0].documents).toEqual([{ _id: "j", flags: { tabledelve: { plan: "2" } } }]);
});

test("a stamp follows what Foundry stored, and ignores fields that we did not set", () => {
  const sent = stamped({ _id: "p", text: { content: "it&#39;s" } });
  const stored = { ...sent, sort: 5, text: { content: "it's", format: 1 } };
  expect(isEdited(stored)).toBe(true);
  Object.assign(stored.flags.tabledelve.stamp, restamp(stored).flags.tabledelve.stamp);
  expect(isEdited(stored)).toBe(false);
  expect(isEdited({ ...stored, sort: 6 })).toBe(false);
  expect(isEdited({ ...stored, text: { content: "mine" } })).toBe(true);
});

test("a sprung trap and a drawn result are no edits, but an added behaviour is", () => {
  const pause = { _id: "b", type: "pauseGame", system: { once: true } };
  const region = stamped({ _id: "r", name: "Pit", behaviors: [pause] });
  expect(isEdited({ ...region, behaviors: [{ ...pause, disabled: true, _stats: {} }] })).toBe(false);
  expect(isEdited({ ...region, behaviors: [pause, { _id: "c", type: "executeMacro" }] })).toBe(true);
  expect(isEdited({ ...stamped({ _id: "t", range: [1, 1], drawn: false }), drawn: true })).toBe(false);
});

test("a region whose behaviours change is made afresh", () => {
  const region = (...types) => ({ _id: "r", behaviors: types.map((type) => ({ _id: type, type })) });
  const set = (data) => ({ Scene: [{ _id: "s", regions: [data] }] });
  const [before, after] = [region("pauseGame", "teleportToken"), region("teleportToken")];
  const { writes } = writesFor(difference(set(before), set(after)), () => stamped(before));
  expect(writes).toMatchObject([
    { action: "delete", place: { type: "Region" } },
    { action: "create", documents: [after] },
  ]);
});
