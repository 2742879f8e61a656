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
