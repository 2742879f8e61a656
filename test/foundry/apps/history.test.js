import { expect, test } from "vitest";
import { History } from "../../../src/foundry/apps/history";

const draft = (seed, name = "") => ({ ruleset: "d100", seed, name, rooms: "20", options: {} });

test("going back skips what was shown while typing, and renamings", () => {
  const history = new History();
  history.add(draft("first"));
  for (const seed of ["c", "cr", "crypt"]) history.add(draft(seed), "seed");
  expect(history.add(draft("crypt", "The Crypt"), "name")).toBe(false);
  history.add(draft("third"));
  expect([history.back().seed, history.back().seed, history.back()]).toEqual(["crypt", "first", undefined]);
  expect(history.canGoBack).toBe(false);
});

test("rolling a room again is a step back, but no new map", () => {
  const history = new History();
  const rerolls = [{ room: "r1", choice: { how: "shape" } }];
  history.add({ ...draft("first"), rerolls: [] });
  expect(history.add({ ...draft("first"), rerolls })).toBe(false);
  expect(history.back().rerolls).toEqual([]);
});
