import { describe, expect, it } from "vitest";
import { savingRoll } from "../../src/index";

describe("savingRoll", () => {
  it.each([
    [3, 30, 0.0998],
    [2, 25, 0.3765],
  ])(
    "gives Kessler, with Luck 16 at level %i, a target of %i and a chance of %f",
    (level, target, chance) => {
      const rolls = 200_000;
      let passed = 0;
      for (let seed = 0; seed < rolls; seed++) passed += savingRoll({ attribute: 16, level, seed: `${seed}` }).success;
      expect(savingRoll({ attribute: 16, level }).target).toBe(target);
      expect(Math.abs(passed / rolls - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / rolls));
    },
    60_000,
  );

  it("rolls on after doubles, and fails only a first 1 and 2 however high the attribute", () => {
    for (let seed = 0; seed < 500; seed++) {
      const roll = savingRoll({ attribute: 50, level: 1, seed });
      const { dice, total, success } = roll;
      for (let i = 0; i < dice.length; i += 2) expect(dice[i] === dice[i + 1]).toBe(i < dice.length - 2);
      expect(total).toBe(dice.reduce((sum, die) => sum + die, 50));
      expect(success).toBe(dice[0] + dice[1] !== 3);
      expect(savingRoll({ attribute: 50, level: 1, seed })).toEqual(roll);
    }
  });

  it.each([
    [undefined, /must be an object/],
    [{ level: 1 }, /attribute must be a whole number/],
    [{ attribute: 9, level: 0 }, /level must be a whole number from 1/],
    [{ attribute: 9, level: 1, seed: {} }, /seed must be text/],
    [{ attribute: 9, level: 1, luck: 2 }, /no field "luck"/],
  ])("refuses %j", (request, message) => expect(() => savingRoll(request)).toThrow(message));
});
