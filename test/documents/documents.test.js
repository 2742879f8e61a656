import { expect, it } from "vitest";
import { generate, toDocuments } from "../../src/index";

const dungeon = generate({ ruleset: "d100", seed: "documents", rooms: 5 });

it("writes for Foundry 14 by default, with ids from the seed", () => {
  const documents = toDocuments(dungeon);
  expect(documents).toEqual(toDocuments(dungeon, { foundry: 14, instance: "documents" }));
  expect(documents.scenes[0].levels).toHaveLength(1);
  expect(toDocuments(dungeon, { foundry: 13 }).scenes[0]).not.toHaveProperty("levels");
});

it("gives each instance its own ids, and pins every note to a page of its own journal", () => {
  const [first, second] = ["first", "second"].map((instance) => toDocuments(dungeon, { instance }));
  expect(first.journal._id).not.toBe(second.journal._id);
  expect(first.scenes[0]._id).not.toBe(second.scenes[0]._id);
  const { notes } = second.scenes[0];
  expect(notes.length).toBeGreaterThanOrEqual(5);
  for (const { entryId, pageId } of notes) {
    expect(entryId).toBe(second.journal._id);
    expect(second.journal.pages.map(({ _id }) => _id)).toContain(pageId);
  }
});

it("leaves the dungeon as it was", () => {
  const before = JSON.stringify(dungeon);
  toDocuments(dungeon);
  expect(JSON.stringify(dungeon)).toBe(before);
});

it.each([
  [undefined, undefined, /not a Tabledelve dungeon/],
  [{ ...dungeon, levels: [] }, undefined, /damaged at levels/],
  [dungeon, { foundry: 12 }, /foundry must be 13 or 14, not 12/],
  [dungeon, { instance: {} }, /instance must be text/],
  [dungeon, { version: 13 }, /no field "version"/],
  [dungeon, 13, /must be an object, not 13/],
  [dungeon, null, /must be an object, not null/],
])("names what is wrong with bad arguments (%#)", (plan, target, message) => {
  expect(() => toDocuments(plan, target)).toThrow(message);
});
