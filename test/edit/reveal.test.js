import { expect, test } from "vitest";
import { revealDoorway } from "../../src/edit/explore";
import { showcase } from "../plan/hand-built";

test("a secret doorway becomes a door, and nothing else changes", () => {
  const dungeon = showcase();
  const expected = showcase();
  Object.assign(
    expected.levels[0].doorways.find(({ id }) => id === "vault"),
    { kind: "door", revealed: true },
  );
  expect(revealDoorway(dungeon, "vault")).toEqual(expected);
  expect(dungeon).toEqual(showcase());
});

test("only a secret doorway can be revealed, and only once", () => {
  expect(() => revealDoorway(showcase(), "gate")).toThrow('no secret door "gate"');
  expect(() => revealDoorway(showcase(), "nowhere")).toThrow('no secret door "nowhere"');
  expect(() => revealDoorway(revealDoorway(showcase(), "vault"), "vault")).toThrow("revealed already");
});
