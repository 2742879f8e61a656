import { expect, test } from "vitest";
import { History } from "../../../src/foundry/generator/history";

const draft = (seed, name = "") => ({ ruleset: "d100", seed, name, rooms: "20", options: {} });

test("going back skips what was shown while typing, and renamings", () => {
  const history = new History();
  history.add(draft("first"));
  for (const seed of ["c", "cr", "crypt"]) history.add(draft(seed), "seed");
  expect(history.add(draft("crypt", "The Crypt"), "name")).toBe(false);
  history.add(draft("third"));
  expect(history.back(draft("third")).seed).toBe("crypt");
  expect(history.back(draft("crypt")).seed).toBe("first");
  expect(history.back(draft("first"))).toBeUndefined();
});

test("going back from a roll that was never shown skips none that was", () => {
  const history = new History();
  for (const seed of ["first", "second"]) history.add(draft(seed));
  expect(history.back(draft("cancelled")).seed).toBe("second");
  expect(history.back(draft("second")).seed).toBe("first");
});

test("rolling a room again is a step back, but no new map", () => {
  const history = new History();
  const rerolls = [{ room: "r1", choice: { how: "shape" } }];
  history.add({ ...draft("first"), rerolls: [] });
  expect(history.add({ ...draft("first"), rerolls })).toBe(false);
  expect(history.back({ ...draft("first"), rerolls }).rerolls).toEqual([]);
});
