import { describe, expect, it } from "vitest";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";
import { checkTables } from "../../src/tables/check";
import { applies, Roller, walk } from "../../src/tables/walk";
import { sizeOf } from "../../src/tables/size";

/** Walks a chain on given totals, which it must use up. */
function follow(table, totals) {
  const chain = walk(BUILT_IN_TABLES, { table: `d100.${table}` });
  const left = [...totals];
  let next = chain.next();
  while (!next.done) {
    expect(left).not.toEqual([]);
    next = chain.next(left.shift());
  }
  expect(left).toEqual([]);
  return next.value;
}
const tablesOf = (rows, more) => new Map([["x", { id: "x", name: "Noises", formula: "1d6", rows, ...more }]]);

describe("the walker", () => {
  it("carries a modifier to the next table alone, and stops at the next room", () => {
    const steps = follow("room-width", [10, 35, 65, 40, 95, 45]);
    expect(steps.map(({ record: { table, total, modifier }, size }) => [table, total, modifier, size])).toEqual([
      ["Room Width", 10, undefined, 35],
      ["Room Depth", 65, -20, 40],
      ["Room Height", 95, -20, 30],
      ["Room Exits", 45, undefined, undefined],
    ]);
  });

  it("clamps a modified total at both ends", () => {
    expect(follow("passage-width", [1, 1])[1].size).toBe(10);
    expect(follow("passage-width", [100, 100])[1].size).toBe(50);
  });

  it("stops an unusual room at 9,000 sq ft", () => {
    const steps = follow("unusual-size", [95, 95, 95, 80, 1, 1, 1]);
    const sizes = steps.filter((step) => step.table.measure === "sq ft" && applies(step)).map(({ size }) => size);
    expect(sizes).toEqual([3000, 3000, 3000]);
    expect(steps.slice(-3).map(({ table }) => table.name)).toEqual(["Unusual Room Shape", "Room Height", "Room Exits"]);
  });

  it.each([
    ["applies 89-93 once", [90, 91, 35], [90, 35]],
    ["rolls a second 00 again", [100, 100, 35, 45], [100, 35, 45]],
    ["counts a repeated row once", [100, 31, 40], [100, 31]],
  ])("%s", (_, totals, counted) => {
    expect(
      follow("room-exits", totals)
        .filter(applies)
        .map(({ record }) => record.total),
    ).toEqual(counted);
  });

  it("rolls the dice in a row's text", () => {
    const [step] = new Roller(tablesOf([{ range: [1, 6], text: "[[3d1]] rats and [[1d1+1]] cats" }])).chain("x");
    expect(step.record.row).toBe("3 rats and 2 cats");
  });

  it("names a table that never ends", () => {
    const tables = tablesOf([{ range: [1, 6], text: "Again", next: [{ table: "x" }] }]);
    expect(() => new Roller(tables).chain("x")).toThrow(/"Noises" never ends.*1000/);
  });
});

describe("checking tables", () => {
  const row = (low, high, text, more) => ({ range: [low, high], text, ...more });

  it("passes our own", () => {
    expect(BUILT_IN_TABLES.size).toBeGreaterThanOrEqual(16);
    expect(() => checkTables(BUILT_IN_TABLES)).not.toThrow();
  });

  it("needs no row for a total that the dice cannot give", () => {
    expect(() => checkTables(tablesOf([row(11, 12, "a"), row(21, 22, "b")], { formula: "1d2*10+1d2" }))).not.toThrow();
  });

  it.each([
    [[row(1, 2, "Drip"), row(4, 6, "Hum")], /"Noises" has a gap.* 3.*"Drip"/],
    [[row(1, 5, "Drip")], /gap.* 6/],
    [[row(1, 3, "Drip"), row(3, 6, "Hum")], /"Noises" has an overlap.*"Drip" and "Hum"/],
    [[row(1, 6, "Drip", { next: [{ table: "y" }] })], /"Drip".*"Noises".*"y"/],
    [[row(1, 6, "[[lots]] of rats")], /"lots" is not a dice formula/],
    [[], /no rows/],
  ])("names the fault in %j", (rows, message) => {
    expect(() => checkTables(tablesOf(rows))).toThrow(message);
  });
});

it.each([
  ["15-20 ft", { least: 15, formula: "1d2*5+10" }],
  ["A hall, 30’ – 40’ across", { least: 30, formula: "1d3*5+25" }],
  ["40 to 30 feet", { least: 30, formula: "1d3*5+25" }],
  ["A 12-foot crawl", { least: 10 }],
])("reads the size in %j", (text, size) => {
  expect(sizeOf({ measure: "ft" }, { text })).toEqual(size);
});
