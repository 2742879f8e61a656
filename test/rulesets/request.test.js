import { expect, it } from "vitest";
import { generate, generateInSteps } from "../../src/rulesets/generate";
import { InputError } from "../../src/text/input-error";

it.each([
  [{ rooms: 0 }, /rooms must be a whole number from 1 to 200, not 0/],
  [{ rooms: 10_000 }, /from 1 to 200, not 10000/],
  [{ rooms: "abc" }, /not "abc"/],
  [{ rooms: 2.5 }, /not 2.5/],
  [{ rooms: NaN }, /not NaN/],
  [{ levels: 21 }, /levels must be/],
  [{ ruleset: "d12" }, /no ruleset "d12".*d100/],
  [{ ruleset: undefined }, /no ruleset/],
  [{ seed: {} }, /seed must be text/],
  [{ room: 5 }, /no field "room"/],
  [{ ruleset: undefined, rulset: "d8" }, /no field "rulset"/],
  [{ seed: NaN }, /seed must be text, not NaN/],
  [{ explore: "yes" }, /explore must be true or false, not "yes"/],
  [{ options: { constructor: 1 } }, /no option "constructor"/],
  [{ options: [] }, /options must be an object/],
  [{ options: { colour: "red" } }, /no option "colour"/],
  [{ options: { units: "yards" } }, /units must be one of ft, m, not "yards"/],
])("refuses %j", (fields, message) => {
  const attempt = () => generate({ ruleset: "d100", ...fields });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

it("takes null as left out, and a count, a seed or an option in its other spelling", () => {
  const plain = generate({ ruleset: "d100", seed: "7", rooms: 2, options: { typedDoors: true } });
  const options = { typedDoors: "true", units: null };
  const nothing = { name: null, levels: null, explore: null, tables: null, sources: null, other: undefined };
  expect(generate({ ruleset: "d100", seed: 7, rooms: " 2 ", options, ...nothing })).toEqual(plain);
});

it("needs only a ruleset, and keeps the seed that it chose", () => {
  const dungeon = generate({ ruleset: "d100" });
  expect(dungeon.levels[0].rooms).toHaveLength(20);
  expect(generate({ ruleset: "d100", seed: dungeon.seed })).toEqual(dungeon);
});

it.each(["", " ", "<script>alert(1)</script>", "🐉", "__proto__", "x".repeat(10_000)])(
  "takes any text as a seed",
  (seed) => {
    expect(generate(Object.freeze({ ruleset: "d100", seed, rooms: 2 })).seed).toBe(seed);
  },
);

it("reports progress that rises to 1", () => {
  const shares = [...generateInSteps({ ruleset: "d100", seed: "steps" })];
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});
