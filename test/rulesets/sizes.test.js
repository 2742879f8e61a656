// A size that a GM writes in a row is the size on the map, or is refused by name.
import { describe, expect, it } from "vitest";
import { generate, rerollRoom, toDocuments } from "../../src/index";
import { boxOf } from "../../src/plan/geometry";
import { featuresOf } from "../../src/plan/model";
import { SHAPE_KINDS } from "../../src/plan/shapes";
import { rollMoves } from "../../src/rulesets/d8/passages";
import { plainPassage } from "../../src/rulesets/d8/rows";
import { readEdited, tablesWith } from "../../src/tables/edited";
import { sizeOf } from "../../src/tables/size";
import { Roller } from "../../src/tables/walk";
import { faultsOf } from "../documents/sound";
import { copyOf } from "../tables/copies";

/** A copy in which the rows that `picks` accepts have new words, and perhaps more `means`. */
function reworded(id, picks, text, means) {
  const copy = copyOf(id);
  for (const row of copy.results.filter(({ flags }) => picks(flags.tabledelve.means ?? {}))) {
    row.description = `<p>${text}</p>`;
    if (means) Object.assign(row.flags.tabledelve.means, means);
  }
  return copy;
}

const sidesOf = ({ outline }) => {
  const [left, top, right, bottom] = boxOf(outline);
  return [right - left, bottom - top].map((cells) => cells * 5).sort((a, b) => a - b);
};
const asRolled = ({ levels }) =>
  levels[0].rooms.filter(({ rolls }) => !rolls.some(({ departures }) => departures?.includes("shrunk")));
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);

describe("a size with dice", () => {
  const read = (text, measure = "ft") => sizeOf({ measure }, { text });
  const withWidth = (text) => {
    const tables = ["width", "depth"].map((side) => reworded(`d100.room-${side}`, () => true, text));
    tables[0].results.pop();
    tables[0].formula = "1d95";
    return generate({ ruleset: "d100", seed: "dice", rooms: 12, tables });
  };

  it.each([
    ["2d4 x 10 ft", 20, "2d4*10"],
    ["Wide (2d4×10')", 20, "2d4*10"],
    ["10 ft x d6", 10, "10*d6"],
    ["(1d4+2) x 10 feet", 30, "(1d4+2)*10"],
    ["20 ft + 1d4 x 5 ft", 25, "20+1d4*5"],
    ["[[1d4+2]] x 10 ft", 30, "(1d4+2)*10"],
    ["[[/r 2d4*10]] ft", 20, "(2d4*10)"],
    ["3d6 ft", 5, "3d6"],
    ["10 ft - 1d4 rats", 10, undefined],
  ])("is read in %j", (text, least, formula) => {
    const size = read(text);
    expect([size.least, size.formula]).toEqual([least, formula]);
  });

  it("is read as an area", () => {
    expect(read("1d6 x 1,000 sq ft", "sq ft")).toMatchObject({ least: 1000, formula: "1d6*1000" });
  });

  it.each(["2d4 x 10 ft", "[[2d4]] x 10 ft"])(
    "of %s is rolled once for each room, and the key says what came",
    (text) => {
      const rooms = asRolled(withWidth(text));
      expect(distinct(rooms.flatMap(sidesOf)).length).toBeGreaterThan(3);
      for (const room of rooms) {
        const said = room.rolls.flatMap(({ row }) => /2d4\)? x 10 ft: (\d+) ft/.exec(row)?.[1] ?? []).map(Number);
        expect(said.sort((a, b) => a - b)).toEqual(sidesOf(room));
      }
    },
  );

  it("is rounded to whole cells", () => {
    expect(distinct(asRolled(withWidth("4d6 ft")).flatMap(sidesOf)).filter((feet) => feet % 5)).toEqual([]);
  });

  it.each([
    ["20 x 30 ft", /"20 x 30 ft".* more than one way/],
    ["10 or 20 ft", /more than one way/],
    ["2-8 x 10 ft", /more than one way/],
    ["1d4+2 x 10 ft", /more than one way/],
    ["2d4 times 10 ft", /more than one way/],
    ["1d4 (x10 ft)", /more than one way/],
    ["Between 20 and 40 ft", /more than one way/],
    ["2d6/2 ft", /more than one way/],
    ["1d1000 x 10 ft", /limit of 5000 ft/],
  ])("is refused as %j", (text, message) => {
    expect(() => withWidth(text)).toThrow(message);
  });

  it("that is unclear does not stop a saved plan from being rolled again", () => {
    const saved = withWidth("30 ft");
    for (const row of saved.tables[0].rows) row.text = "20 x 30 ft";
    expect(rerollRoom(structuredClone(saved), "L1-R1").rerolls).toBe(1);
  });
});

describe("a d8 row", () => {
  const roll = (move, text, means, rooms = 6) => {
    const tables = [reworded("d8.passage", (row) => row.move === move, text, means)];
    return generate({ ruleset: "d8", seed: "sizes", rooms, tables, options: { widest: "60" } });
  };

  it.each([
    ["A chamber, 30 × 50 ft", [30, 50]],
    ["A chamber, 30x50", [30, 50]],
    ["30' by 52', with a pit 10 ft deep", [30, 50]],
    ["A chamber 30 ft wide and 50 ft long", [30, 50]],
    ["A chamber 40 feet across", [40, 40]],
    ["A closet, 10 × 15 ft", [10, 15]],
  ])("gives chambers the size in %j", (text, sides) => {
    expect(distinct(asRolled(roll("chamber", text)).map((room) => sidesOf(room).join()))).toEqual([sides.join()]);
  });

  it.each(["30 × 30 × 25 ft", "30 × 30 ft and 25 ft high", "A chamber with a 25 ft ceiling"])(
    "gives chambers the height in %j",
    (text) => expect(distinct(roll("chamber", text).levels[0].rooms.map(({ height }) => height))).toEqual([25]),
  );

  it.each(["[[2d4*5+10]] × [[2d4*5+10]] ft", "20-50 by 1d4 x 10 + 10 ft"])("rolls the size in %j", (text) => {
    const rooms = asRolled(roll("chamber", text));
    expect(new Set(rooms.map((room) => sidesOf(room).join())).size).toBeGreaterThan(2);
    for (const room of rooms) {
      const [, ...said] = room.rolls.map(({ row }) => /: (\d+) × (\d+) ft$/.exec(row)).find(Boolean);
      expect(said.map(Number).sort((a, b) => a - b)).toEqual(sidesOf(room));
    }
  });

  it("keeps our size when it is reworded without one", () => {
    const outlines = ({ levels }) => levels[0].rooms.map(({ outline }) => outline);
    expect(outlines(roll("chamber", "A vault with 3 tombs"))).toEqual(outlines(roll("none", "")));
  });

  it("gives halls its width and height", () => {
    const copy = reworded("d8.passage", ({ move }) => move === "hall", "A hall 45 ft wide and 35 ft high");
    const roller = new Roller(tablesWith(readEdited([{ ...copy, formula: "1d4+50+1d2*20-20" }])), "hall");
    const moves = Array.from({ length: 20 }, () => rollMoves(roller, plainPassage(), { widest: "60" }).moves[0]);
    const halls = moves.flatMap(({ arms = [] }) => arms).map(({ arm }) => `${arm.width * 5} by ${arm.height}`);
    expect(new Set(halls)).toEqual(new Set(["45 by 35"]));
  });

  it.each([
    ["chamber", "A chamber, 8 x 8 squares", /"A chamber, 8 x 8 squares".*Write one like/],
    ["chamber", "A chamber, 12 × 12 m", /Write one like/],
    ["chamber", "A chamber 40 ft wide", /Write one like/],
    ["chamber", "A chamber, 2d4 x 10 ft", /Write one like/],
    ["chamber", "A chamber, 6000 × 30 ft", /limit of 5000 ft/],
    ["hall", "A hall of 40 ft", /Write one like "30 ft wide"/],
    ["hall", "A hall 5 ft wide", /at least 15 ft/],
  ])("refuses the %s %j", (move, text, message) => {
    expect(() => roll(move, text)).toThrow(message);
  });

  it("blunts a wedge whose point would be too tight for a token", () => {
    const kindOf = (size) => roll("chamber", size, { shape: "triangle" }, 1).levels[0].rooms[0].kind;
    expect(["20 × 70 ft", "40 × 40 ft"].map(kindOf)).toEqual(["trapezoid", "triangle"]);
  });

  it.each(SHAPE_KINDS)("makes a sound %s of any proportions", (shape) => {
    for (const size of ["5 × 15 ft", "70 × 20 ft"]) {
      expect(faultsOf(toDocuments(roll("chamber", size, { shape }, 1)).scenes[0]), size).toEqual([]);
    }
  });
});

it("breaks the shelves of a large shop, so that none walls in more floor than an obstacle may", () => {
  const tables = [reworded("station.room", ({ kind }) => kind === "shop", "Shop: 40 by 40 hexes, 3 rows of shelves")];
  tables[0].formula = "18";
  const dungeon = generate({ ruleset: "station", seed: "shop", rooms: 1, tables });
  const shelves = featuresOf(dungeon.levels[0]).filter(({ symbol, blocks }) => symbol === "shelves" && blocks);
  const lengths = shelves.map(({ corners }) => sidesOf({ outline: corners })[1] / 5);
  expect(lengths.reduce((sum, length) => sum + length, 0)).toBeGreaterThan(80);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(16);
  expect(faultsOf(toDocuments(dungeon).scenes[0])).toEqual([]);
});
