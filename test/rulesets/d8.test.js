import { beforeAll, describe, expect, it, vi } from "vitest";
import { totalsOf } from "../../src/dice/totals";
import { toDocuments } from "../../src/documents/documents";
import { holdsBox } from "../../src/plan/floor-cells";
import { boxOf } from "../../src/plan/geometry";
import { featuresOf } from "../../src/plan/model";
import { rollMoves } from "../../src/rulesets/d8/passages";
import { followingFrom, ladderFor, plainPassage } from "../../src/rulesets/d8/rows";
import { generate } from "../../src/rulesets/generate";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";
import { Roller } from "../../src/tables/walk";
import { faultsOf } from "../documents/sound";
import { expectShare } from "./odds";
import { fewOrAll } from "../sample.js";

const TABLES = [...BUILT_IN_TABLES.values()].filter(({ id }) => id.startsWith("d8."));
const rowAt = (name, total) =>
  BUILT_IN_TABLES.get(`d8.${name}`).rows.find(({ range }) => range[0] <= total && total <= range[1]);
const levelsOf = (count, options) =>
  Array.from(
    { length: count },
    (_, i) =>
      generate({ ruleset: "d8", seed: `d8 ${i}`, options: { ...options, adventure: false, build: "masonry" } })
        .levels[0],
  );
const widthsOf = (levels) =>
  [...new Set(levels.flatMap(({ passages }) => passages.map(({ width }) => width)))].sort((a, b) => a - b);

let levels, steps;
beforeAll(() => {
  const spy = vi.spyOn(Roller.prototype, "chain");
  levels = levelsOf(100);
  // The rarest exit rows come once in 512 large chambers.
  const roller = new Roller(BUILT_IN_TABLES, "more exits");
  for (let i = 0; i < 6000; i++) roller.chain("d8.large-exits");
  for (let i = 0; i < 1000; i++) roller.chain("d8.normal-exits");
  steps = spy.mock.results.flatMap(({ value }) => value);
  spy.mockRestore();
});

it.each(TABLES)("reaches every row of $id", (table) => {
  const seen = new Set(steps.filter((step) => step.table === table).map(({ row }) => row));
  expect(table.rows.filter((row) => !seen.has(row))).toEqual([]);
});

it("rolls each of the 64 entries evenly", () => {
  const totals = steps.filter(({ table }) => table.id === "d8.passage").map(({ record }) => record.total);
  const possible = totalsOf("1d8*10+1d8").flatMap(([low]) => Array.from({ length: 8 }, (_, i) => low + i));
  expect(possible).toHaveLength(64);
  for (const total of possible)
    expectShare(totals.filter((each) => each === total).length, totals.length, 1 / 64, total);
});

it.each([
  [[17, 45, 46], { move: "end" }],
  [[18, 28, 38, 48, 58], { move: "door" }],
  [[23, 24], { degrees: 45 }],
  [[42], { arms: ["left", "right"], steps: 1 }],
  [[43], { arms: ["left", "right"], steps: -1 }],
  [[47], { width: 10, depth: 10, secrets: ["left", "ahead", "right"] }],
  [[51, 53, 54], { move: "hall", width: 30, pillars: 1 }],
  [[52], { move: "hall", width: 30, pillars: 2 }],
  [[53, 54], { height: 20 }],
  [[54], { gallery: true }],
  [[56], { roundabout: true }],
  [[61], { kind: "shaft", ways: ["down"] }],
  [[62], { kind: "shaft", ways: ["up", "down"] }],
  [[63], { kind: "stairs", ways: ["down"] }],
  [[64], { kind: "stairs", ways: ["up"] }],
  [[65], { kind: "spiral", ways: ["up", "down"] }],
  [[66], { kind: "chute", ways: ["down"] }],
  [[67], { move: "trapdoor" }],
  [[68], { move: "bridge" }],
  [[71, 72, 73, 74, 75, 76, 77, 78, 81, 82, 83, 84, 85, 86, 87, 88], { move: "chamber" }],
])("keeps what the source says of %j", (totals, means) => {
  for (const total of totals) expect(rowAt("passage", total).means).toMatchObject(means);
});

it("has 16 rows of 8 exits, with more lower down", () => {
  const exitsIn = (row) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map(
      (column) => rowAt(row > 1 ? "large-exits" : "normal-exits", row * 10 + column).means.exits.length,
    );
  const sums = Array.from({ length: 16 }, (_, i) => exitsIn(i + 1).reduce((a, b) => a + b));
  for (let i = 1; i < 16; i++) expect(sums[i]).toBeGreaterThan(sums[i - 1]);
});

it("draws every special area, door and width", () => {
  const kinds = ["pillar", "gallery", "block", "shaft", "stairs", "spiral", "chute", "trapdoor", "bridge"];
  expect([...new Set(levels.flatMap(featuresOf).map(({ kind }) => kind))]).toEqual(expect.arrayContaining(kinds));
  expect(
    levels
      .flatMap(featuresOf)
      .filter(({ kind, below }) => kind === "bridge" && /shaft|stair|slide|trapdoor|bridge/i.test(below)),
  ).toEqual([]);
  const doors = new Set(
    levels.flatMap(({ doorways }) => doorways.map((d) => [d.material ?? d.kind, d.lock].join(" ").trim())),
  );
  const fastened = ["wood", "stone", "gate", "secret"].flatMap((door) => [door, `${door} locked`, `${door} barred`]);
  expect(doors).toEqual(new Set([...fastened, "portcullis", "portcullis locked", "arch", "open"]));
  expect(widthsOf(levels)).toEqual([2.5, 5, 10, 15, 20, 30]);
});

it("gives a chamber the size of its row, unless the key says that it shrank", () => {
  for (const { outline, rolls } of levels.flatMap(({ rooms }) => rooms)) {
    const { row, departures = [] } = rolls.find(({ table }) => table === "Passages and Chambers");
    const [left, top, right, bottom] = boxOf(outline);
    const rolled = row
      .match(/(\d+) × (\d+) ft/)
      .slice(1)
      .map((feet) => feet / 5);
    if (!departures.includes("shrunk")) expect([right - left, bottom - top].sort()).toEqual(rolled.sort());
  }
});

describe("widths", () => {
  const ladder = ladderFor({ widest: "30" });

  it("move one step, stop at the ends, and go back after a hall", () => {
    const after = (width, change, formerWidth) => followingFrom({ width, formerWidth }, ladder, change).width;
    expect([after(2, 1), after(2, -1), after(0.5, -1), after(6, 1), after(6, -1, 1), after(6, 1, 2)]).toEqual([
      3, 1, 0.5, 6, 1, 2,
    ]);
  });

  it.each([
    [3, 6],
    [4, 10],
  ])("of %i cells run %i cells straight", (width, cells) => {
    const roller = new Roller(BUILT_IN_TABLES, "lengths");
    const specs = Array.from({ length: 50 }, () => rollMoves(roller, { ...plainPassage(), width }, { widest: "30" }));
    expect(specs.find(({ rolls }) => rolls[0].row === "Straight on").moves).toEqual([{ type: "straight", cells }]);
  });

  it("follow the options", () => {
    expect(ladderFor({ widest: "50", skip15: true })).toEqual([0.5, 1, 2, 4, 6, 8, 10]);
    expect(widthsOf(levelsOf(10, { widest: "20", skip15: true })).filter((feet) => feet === 15 || feet > 20)).toEqual(
      [],
    );
  });
});

it("squares off every angle on request", () => {
  const slants = ({ outline }) => outline.some(([x, y], i) => x !== outline.at(i - 1)[0] && y !== outline.at(i - 1)[1]);
  expect(levels.some(({ passages }) => passages.some(slants))).toBe(true);
  expect(levelsOf(10, { squareOff: true }).some(({ passages }) => passages.some(slants))).toBe(false);
});

it("takes the source's materials, or the GM's own", () => {
  const doorways = levelsOf(3, { materials: "mirror-force", weakMaterial: " <bone> " }).flatMap(
    (level) => level.doorways,
  );
  expect(new Set(doorways.filter((d) => d.strength).map((d) => `${d.strength} ${d.material}`))).toEqual(
    new Set(["weak <bone>", "strong force"]),
  );
});

it("leaves no sliver of wall where a doorway meets a 2.5 ft passage", () => {
  const isNarrow = ({ levels }) => levels[0].passages.some(({ width }) => width < 5);
  const dungeons = Array.from({ length: 150 }, (_, i) =>
    generate({ ruleset: "d8", seed: `narrow ${i}`, rooms: 8, options: { build: fewOrAll("masonry", "themed") } }),
  ).filter(isNarrow);
  expect(dungeons.length).toBeGreaterThan(10);
  const faults = dungeons.flatMap((dungeon) => faultsOf(toDocuments(dungeon).scenes[0]));
  expect(faults.filter((fault) => /loose end|clash/.test(fault))).toEqual([]);
});

it("never trims a roundabout short of its block", () => {
  const { passages } = generate({ ruleset: "d8", seed: "s14", rooms: 100 }).levels[0];
  const blocks = passages.flatMap(({ outline, features }) =>
    features.filter(({ kind }) => kind === "block").map(({ corners }) => [outline, boxOf(corners)]),
  );
  expect(blocks.length).toBeGreaterThan(0);
  for (const [outline, [left, top, right, bottom]] of blocks) {
    expect(holdsBox(outline, [left - 1, top - 1, right + 1, bottom + 1])).toBe(true);
  }
});
