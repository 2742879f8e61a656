import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rollFormula } from "../../src/dice/formula";
import { hash } from "../../src/dice/hash";
import { Stream } from "../../src/dice/stream";
import { totalsOf } from "../../src/dice/totals";
import { InputError } from "../../src/text/input-error";

const spread = (runs) => runs.flatMap(([low, high]) => Array.from({ length: high - low + 1 }, (_, i) => low + i));

describe("formulas", () => {
  it.each([
    ["d6", [1, 2, 3, 4, 5, 6]],
    ["2d3 + 1", [3, 4, 5, 6, 7]],
    ["1d3*5+25", [30, 35, 40]],
    ["(1d2+1)*10", [20, 30]],
    ["1d2*10+1D2", [11, 12, 21, 22]],
    ["1-1d2-1", [-2, -1]],
  ])("%s gives exactly its totals", (formula, totals) => {
    const stream = new Stream(formula);
    const seen = new Set(Array.from({ length: 500 }, () => rollFormula(formula, stream)));
    expect([...seen].sort((a, b) => a - b)).toEqual(totals);
    expect(spread(totalsOf(formula))).toEqual(totals);
  });

  it.each(["", "d", "1d0", "0d6", "2d6+", "(1d6", "1d6)", "1d6 2", "1d6/2", "@abilities.str"])(
    "refuses %j",
    (formula) => {
      expect(() => rollFormula(formula, new Stream())).toThrow(/not a dice formula/);
    },
  );

  it.each([
    ["1d99999999", /number over the limit of 1000000/],
    ["1d6+1000001", /number over the limit of 1000000/],
    [`1d6${"+1".repeat(99)}`, /limit of 200 characters/],
    [`${"(".repeat(5000)}1${")".repeat(5000)}`, /limit of 200 characters/],
  ])("names the limit that formula %# passes", (formula, message) => {
    expect(() => rollFormula(formula, new Stream())).toThrow(message);
  });

  it("allows 1,000 dice and no more", () => {
    expect(rollFormula("1000d1", new Stream())).toBe(1000);
    expect(() => rollFormula("500d6+501d6", new Stream())).toThrow(/limit of 1000 dice/);
  });

  it("answers any text with a number or an input error", () => {
    const text = fc.string({ unit: fc.constantFrom(..."0123d+-*() x") });
    const outcome = (formula) => {
      try {
        return Number.isFinite(rollFormula(formula, new Stream())) && totalsOf(formula).length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(text, outcome), { seed: 1, numRuns: 2000 });
  });
});

describe("streams", () => {
  const draw = (stream) => Array.from({ length: 8 }, () => stream.int(1, 100));

  it("repeat for one name and differ between names", () => {
    expect(draw(new Stream("a", 1))).toEqual(draw(new Stream("a", 1)));
    expect(draw(new Stream("a", 1))).not.toEqual(draw(new Stream("a", 2)));
  });

  it("start evenly over names that differ by little", () => {
    const counts = Array(10).fill(0);
    for (let i = 0; i < 20_000; i++) counts[new Stream("seed", `L1-X${i}`).int(0, 9)]++;
    for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(170);
  });

  it("hash as every release does, since saved ids depend on it", () => {
    expect(hash("tabledelve 🐉")).toMatchInlineSnapshot(`
      [
        2060919895,
        1402685915,
        -1406912898,
        -605868536,
      ]
    `);
  });
});
