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
  [{ options: [] }, /options must be an object/],
  [{ options: { colour: "red" } }, /no option "colour"/],
  [{ options: { units: "yards" } }, /units must be one of ft, m, not "yards"/],
])("refuses %j", (fields, message) => {
  const attempt = () => generate({ ruleset: "d100", ...fields });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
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
