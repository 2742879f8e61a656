import { expect, test } from "vitest";
import { difference } from "../../src/documents/difference";

const wall = (_id, x) => ({ _id, c: [x, 0, x, 1] });
const scene = (walls, name = "Vault") => ({ Scene: [{ _id: "s", name, walls }] });
const WALLS = { type: "Wall", parent: { type: "Scene", id: "s" } };

test("equal sets have no difference", () => {
  expect(difference(scene([wall("a", 1), wall("b", 2)]), scene([wall("b", 2), wall("a", 1)]))).toEqual([]);
});

test("children are matched by id", () => {
  const before = scene([wall("same", 1), wall("moved", 2), wall("old", 3)]);
  const after = scene([wall("same", 1), wall("moved", 5), wall("new", 4)]);
  expect(difference(before, after)).toEqual([
    { place: WALLS, id: "moved", before: wall("moved", 2), after: wall("moved", 5) },
    { place: WALLS, id: "old", before: wall("old", 3) },
    { place: WALLS, id: "new", after: wall("new", 4) },
  ]);
});

test("a parent's own change leaves its children out", () => {
  expect(difference(scene([wall("a", 1)]), scene([wall("a", 1)], "Crypt"))).toEqual([
    { place: { type: "Scene" }, id: "s", before: { _id: "s", name: "Vault" }, after: { _id: "s", name: "Crypt" } },
  ]);
});

test("new documents come whole, each after what it refers to", () => {
  const changes = difference({}, { ...scene([wall("a", 1)]), JournalEntry: [{ _id: "j" }], Folder: [{ _id: "f" }] });
  expect(changes.map(({ id }) => id)).toEqual(["f", "j", "s"]);
  expect(changes[2].after.walls).toEqual([wall("a", 1)]);
});
