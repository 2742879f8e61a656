import { expect, test } from "vitest";
import { ourFlags } from "../../src/documents/flags";
import { commit } from "../../src/sync/commit";
import { ledgerIn } from "../../src/sync/ledger";
import { isEdited, restamp, stamped } from "../../src/sync/stamp";
import { MemoryWorld } from "./memory-world.js";

const id = (name) => name.padEnd(16, "0");
const wall = (name, x, more) => ({ _id: id(name), c: [x, 0, x, 1], ...more });
const journal = (name = "Key", plan = "1") => ({ _id: id("j"), name, flags: { tabledelve: { plan } } });
const scene = (walls, more) => ({
  JournalEntry: [journal()],
  Scene: [{ _id: id("s"), name: "Vault", walls, ...more }],
});

/** Gives the edits that were kept, and the writes but for the journal's notes as `[action, ...names]`. */
async function want(world, documents) {
  world.writes = [];
  const ledger = ledgerIn(world.data.journal[0]);
  const kept = await world.run((each) => commit(each, { documents, ledger, pending: { order: { action: "test" } } }));
  const calls = world.writes
    .filter(({ type }) => type !== "JournalEntry")
    .map(({ action, ids }) => [action, ...ids.map((each) => each.replace(/0+$/, ""))]);
  return { kept, calls };
}

async function holding(documents) {
  const world = new MemoryWorld({ generation: 13 });
  await want(world, documents);
  return world;
}

const wallsIn = (world) => world.data.scenes[0].walls;

test("nothing is written if the world holds what is wanted, in whatever order", async () => {
  const world = await holding(scene([wall("a", 1), wall("b", 2)]));
  await want(world, scene([wall("a", 1), wall("b", 2)]));
  expect(world.writes).toEqual([]);
  expect((await want(world, scene([wall("b", 2), wall("a", 1)]))).calls).toEqual([]);
});

test("new documents come whole, each after what it refers to", async () => {
  const world = new MemoryWorld({ generation: 13, world: { scenes: [{ _id: id("t"), active: true }] } });
  const Folder = [{ _id: id("f"), name: "Vault", type: "Scene" }];
  await want(world, { ...scene([wall("a", 1)], { folder: id("f") }), Folder });
  const created = world.writes.filter(({ action }) => action === "create");
  expect(created.map(({ type }) => type)).toEqual(["Folder", "JournalEntry", "Scene"]);
  expect(world.data.scenes[1].walls).toMatchObject([wall("a", 1)]);
});

test("children are matched by id, and new walls come before old ones move or go", async () => {
  const world = await holding(scene([wall("same", 1), wall("old", 1), wall("moved", 2)]));
  expect((await want(world, scene([wall("same", 1), wall("moved", 3), wall("new", 4)]))).calls).toEqual([
    ["create", "new"],
    ["update", "moved"],
    ["delete", "old"],
  ]);
});

test("a parent's own change leaves its children out", async () => {
  const world = await holding(scene([wall("a", 1)]));
  expect((await want(world, scene([wall("a", 1)], { name: "Crypt" }))).calls).toEqual([["update", "s"]]);
  expect(world.data.scenes[0].name).toBe("Crypt");
});

test("what the GM edited or deleted is left alone, and told once", async () => {
  const world = await holding(scene([wall("moved", 1), wall("old", 2), wall("deleted", 3)]));
  wallsIn(world).pop();
  for (const each of wallsIn(world)) each.c = [9, 9, 9, 0];
  const after = scene([wall("moved", 4), wall("deleted", 5)]);
  expect((await want(world, after)).kept.map(({ stillWanted }) => stillWanted)).toEqual([true, false]);
  expect(await want(world, after)).toEqual({ kept: [], calls: [] });
  expect(wallsIn(world)).toMatchObject([id("moved"), id("old")].map((_id) => ({ _id, c: [9, 9, 9, 0] })));
});

test("a deletion outlasts the document's absence from the plan", async () => {
  const world = await holding(scene([wall("a", 1), wall("deleted", 2)]));
  wallsIn(world).pop();
  await want(world, scene([wall("a", 1)]));
  await want(world, scene([wall("a", 1), wall("deleted", 2)]));
  expect(wallsIn(world)).toHaveLength(1);
});

test("the GM's copy of a wall of ours is the GM's", async () => {
  const world = await holding(scene([wall("a", 1)]));
  wallsIn(world).push({ ...structuredClone(wallsIn(world)[0]), _id: id("copy") });
  expect(await want(world, scene([]))).toEqual({ kept: [], calls: [["delete", "a"]] });
});

test("an open door is not an edit, and stays open", async () => {
  const world = await holding(scene([wall("door", 1, { door: 2, ds: 0 })]));
  wallsIn(world)[0].ds = 1;
  await want(world, scene([wall("door", 1, { door: 1, ds: 0 })]));
  expect(wallsIn(world)).toMatchObject([{ door: 1, ds: 1 }]);
  expect(isEdited(wallsIn(world)[0])).toBe(false);
});

test("a wall that loses a field is made afresh, behind a spare", async () => {
  const world = await holding(scene([wall("w", 1, { door: 1, doorSound: "metal" })]));
  wallsIn(world)[0].flags.other = { kept: true };
  const { calls } = await want(world, scene([wall("w", 1)]));
  const spare = calls[0][1];
  expect(calls).toEqual([
    ["create", spare],
    ["delete", "w"],
    ["create", "w"],
    ["delete", spare],
  ]);
  const [fresh] = wallsIn(world);
  expect([fresh.door, fresh.doorSound ?? null, fresh.flags.other]).toEqual([0, null, { kept: true }]);
  expect(isEdited(fresh)).toBe(false);
});

test("a renamed journal keeps its name and gets its plan", async () => {
  const world = await holding({ JournalEntry: [journal("Old", "1")] });
  world.data.journal[0].name = "Mine";
  await want(world, { JournalEntry: [journal("New", "2")] });
  expect([world.data.journal[0].name, ourFlags(world.data.journal[0]).plan]).toEqual(["Mine", "2"]);
});

test("a scene that is no longer wanted goes, unless the GM's work is in it", async () => {
  const world = await holding(scene([wall("a", 1)]));
  const worked = world.clone();
  wallsIn(worked).push(wall("mine", 5));
  for (const each of [world, worked]) await want(each, { JournalEntry: [journal()] });
  expect(world.data.scenes).toEqual([]);
  expect(wallsIn(worked)).toEqual([wall("mine", 5)]);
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

test("a region whose behaviours change is made afresh", async () => {
  const behaviors = (types) => types.map((type) => ({ _id: id(type), type, system: {} }));
  const withRegion = (...types) => scene([], { regions: [{ _id: id("r"), name: "Pit", behaviors: behaviors(types) }] });
  const world = await holding(withRegion("pauseGame", "teleportToken"));
  expect((await want(world, withRegion("teleportToken"))).calls.slice(0, 2)).toEqual([
    ["delete", "r"],
    ["create", "r"],
  ]);
  expect(world.data.scenes[0].regions[0].behaviors).toMatchObject([{ type: "teleportToken" }]);
});
