import { expect, test } from "vitest";
import { History, sameRoll } from "../../../src/foundry/generator/history";

const draft = (seed, more) => ({ ruleset: "d100", seed, name: "", rooms: "20", options: {}, own: {}, ...more });

function version(seed, more) {
  const dungeon = { levels: [] };
  return { draft: draft(seed, more), dungeon, rolled: dungeon };
}

test("going back skips what was shown while typing, and renamings", () => {
  const history = new History();
  history.add(version("first"));
  for (const seed of ["c", "cr", "crypt"]) history.add(version(seed), "seed");
  history.add(version("crypt", { name: "The Crypt" }), "name");
  history.add(version("third"));
  expect(history.back(draft("third")).draft.seed).toBe("crypt");
  expect(history.back(draft("crypt")).draft.seed).toBe("first");
  expect(history.back(draft("first"))).toBeUndefined();
});

test("going back from a roll that was never shown skips none that was", () => {
  const history = new History();
  for (const seed of ["first", "second"]) history.add(version(seed));
  expect(history.back(draft("cancelled")).draft.seed).toBe("second");
  expect(history.back(draft("second")).draft.seed).toBe("first");
});

test("rolling a room again is a step back, to the very dungeon that was shown", () => {
  const [history, first] = [new History(), version("first")];
  history.add(first);
  history.add({ ...first, dungeon: { levels: [] } });
  expect(history.back(first.draft).dungeon).toBe(first.dungeon);
});

test("a look is no new roll, and any other option is", () => {
  const looks = { style: "blueprint", painted: true, units: "m", light: "dark", trapRegions: true };
  expect(sameRoll(draft("a"), draft("a", { options: looks }))).toBe(true);
  expect(sameRoll(draft("a"), draft("a", { options: { theme: "crypt" } }))).toBe(false);
});

test("keeps few dungeons if they are large", () => {
  const history = new History();
  const large = (seed) => ({ draft: draft(seed), dungeon: { levels: [{ rooms: Array(5000) }] } });
  for (const seed of "abcd") history.add(large(seed));
  expect(history.back(draft("d")).draft.seed).toBe("c");
  expect(history.back(draft("c"))).toBeUndefined();
});
