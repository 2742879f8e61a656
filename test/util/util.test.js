import fc from "fast-check";
import { expect, test } from "vitest";
import { equal } from "../../src/util/json";
import { leastOf, sortedBy } from "../../src/util/lists";
import { BoundedMap, memoize } from "../../src/util/memoize";

const holds = (...property) => fc.assert(fc.property(...property), { seed: 1 });

test("sortedBy and leastOf agree with a stable sort, for few items and for many", () => {
  holds(fc.array(fc.record({ cost: fc.integer({ min: -9, max: 9 }) }), { size: "max", maxLength: 200 }), (items) => {
    const sorted = items.toSorted((a, b) => a.cost - b.cost);
    sortedBy(items, ({ cost }) => cost).forEach((item, i) => expect(item).toBe(sorted[i]));
    expect(leastOf(items, ({ cost }) => cost)).toBe(sorted[0]);
  });
});

test("equal is true of a copy, and false wherever the JSON differs", () => {
  holds(fc.jsonValue(), (value) => equal(value, structuredClone(value)));
  expect(equal({ a: 1, b: [2], c: undefined }, { b: [2], a: 1 })).toBe(true);
  // prettier-ignore
  const values = [undefined, null, 0, "0", [], {}, [0], { 0: 0 }, [0, 0], { a: null }, { a: { b: 1 } }, { a: { b: 2 } }, { constructor: 1 }];
  for (const a of values) for (const b of values) expect(equal(a, b), JSON.stringify([a, b])).toBe(a === b);
});

test("a bounded store stays small however many keys it is given, and still saves work", () => {
  const store = new BoundedMap();
  let calls = 0;
  const double = memoize((n) => (calls++, 2 * n), store);
  for (let n = 0; n < 50_000; n++) double(n);
  expect(store.size).toBeLessThanOrEqual(10_000);
  expect([double(49_999), calls]).toEqual([99_998, 50_000]);
  expect(double(1)).toBe(2);
});
