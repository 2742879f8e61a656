import { describe, expect, it } from "vitest";
import { rollMazeGroup, rollOverlandGroup } from "../../../src/rulesets/solo/creatures";
import { SoloDice } from "../../../src/rulesets/solo/dice";
import { rollFeatures } from "../../../src/rulesets/solo/features";
import { beside, directionTo, neighbours, SQUARES } from "../../../src/rulesets/solo/grid";
import { hasStairs, newMaze, rollRoom, roomAt, routesLeft, rollMaze } from "../../../src/rulesets/solo/maze";
import { rollOverland } from "../../../src/rulesets/solo/overland";
import { SETTINGS } from "../../../src/rulesets/solo/settings";
import { rollMagicItem, rollTreasure } from "../../../src/rulesets/solo/treasure";
import { BUILT_IN_TABLES as tables } from "../../../src/tables/built-in";
import { expectShare, times } from "../../campaign/playing";

const setting = SETTINGS.krull;
const dice = (seed) => new SoloDice(tables, seed);
const maze = () => newMaze(dice("maze"), setting, { rank: 1 });
const mean = (numbers) => numbers.reduce((sum, next) => sum + next) / numbers.length;

describe("the source's tables", () => {
  it.each([
    ["treasure", "2d6", "2-3 |4-5 coins|6-8 coins|9-10 gems|11 coins,gems|12-13 ,true|14-99 ,true,true"],
    ["mission", "1d6", "1-2 kill|3-4 find|5-6 escort"],
    ["target-location", "1d6", "1-2 start|3-4 known|5-6 unknown"],
    ["overland-feature", "1d6", "1-2 lair|3 settlement|4-6 natural"],
    [
      "room",
      "2d6",
      "2 |3 left,ahead,right|4 left,ahead|5 left,right|6 left|7 ahead|8 right|9 right,left|10 right,ahead|11 left,ahead,right|12 ",
    ],
    ["entrance", "1d6", "1-2 secret|3-4 oneWay|5-6 walled"],
    ["dungeon-encounter", "1d6", "1-2 common|3-4 unusual|5 common|6 rare"],
    ["dungeon-feature", "1d6", "1 stairs|2 obstacle|3 clue|4 furniture|5 trap|6 treasure"],
    ["trap-attribute", "1d6", "1-2 DEX|3-4 CON|5-6 LK"],
    ["cursed", "1d6", "1-2 true|3-6 false"],
    ["overland-feature-chance", "1d6", "1 true|2-6 false"],
    ["encounter-chance", "1d6", "1-2 true|3-6 false"],
    ["backtrack-chance", "1d6", "1 true|2-6 false"],
    ["feature-chance", "1d6", "1-4 true|5-6 false"],
  ])("%s is a %s with its ranges", (id, formula, rows) => {
    const table = tables.get(`solo.${id}`);
    expect(table.formula).toBe(formula);
    expect(
      table.rows.map(({ range, means }) => `${[...new Set(range)].join("-")} ${Object.values(means)}`).join("|"),
    ).toBe(rows);
  });
});

describe("treasure", () => {
  it("gives coins in tens, and values each gem separately", () => {
    const hoards = times(2000, (i) => rollTreasure(dice(i), 0));
    expect(new Set(hoards.map(({ coins }) => coins))).toEqual(new Set(times(13, (i) => i * 10)));
    expect(new Set(hoards.flatMap(({ gems }) => gems))).toEqual(new Set([100, 200, 300, 400, 500, 600]));
    expect(Math.max(...hoards.map(({ gems }) => gems.length))).toBe(6);
    expect(hoards.some(({ gems }) => new Set(gems).size > 1)).toBe(true);
  });

  it("rolls again on 14 or more, three times at most", () => expect(rollTreasure(dice(1), 12).items).toHaveLength(3));

  it("curses 2 items in 6, off the record", () => {
    const roller = dice("items");
    expectShare(
      times(2000, () => rollMagicItem(roller).curse),
      2 / 6,
    );
    expect(new Set(roller.take().map(({ table }) => table))).toEqual(new Set(["Magic Item", "Magic Power"]));
  });
});

describe("creatures", () => {
  const groups = (rank, from = setting) =>
    times(4000, (i) => rollOverlandGroup(dice(i), { setting: from, spent: [] }, rank));

  it("number a d6, the higher of two for (+) and the lower for (-), and specials come alone", () => {
    const all = groups(3);
    const counts = (names) => all.filter(({ name }) => names.test(name)).map(({ count }) => count);
    expect(mean(counts(/Bandits/))).toBeCloseTo(4.47, 0);
    expect(mean(counts(/^Beasts/))).toBeCloseTo(3.5, 0);
    expect(mean(counts(/Firemares|Toads|Slugtaurs/))).toBeCloseTo(2.53, 0);
    expect(new Set(counts(/Seer|Cyclops|Captain|Changeling/))).toEqual(new Set([1]));
    expectShare(
      all.map(({ name }) => setting.specials.some((special) => special.name === name)),
      1 / 6,
    );
  });

  it("are cut to 100 MR a rank, but never to none, and a special may have a number", () => {
    const specials = times(6, (i) => (i ? { name: "Twins", mr: 5, number: "2" } : { name: "Titan", mr: 500 }));
    const all = groups(1, { ...setting, specials });
    const most = (name) => Math.max(...all.filter((group) => group.name === name).map(({ count }) => count));
    expect(["Slayers", "Titan", "Twins"].map(most)).toEqual([4, 1, 2]);
  });

  it("include each once-only special once, and then come from the base list", () => {
    const bestiary = {
      setting: { ...setting, specials: times(6, (i) => ({ name: `Once ${i}`, mr: 9, once: true })) },
      spent: [],
    };
    const names = times(300, (i) => rollOverlandGroup(dice(i), bestiary, 1).name);
    expect(names.filter((name) => name.startsWith("Once")).sort()).toEqual(times(6, (i) => `Once ${i}`));
  });

  it("number d3 + level - 1 in a dungeon", () => {
    const place = { ...maze(), common: { name: "Rats", mr: 5 } };
    const all = times(1000, (i) => rollMazeGroup(dice(i), { setting, spent: [] }, place, 4));
    expect(new Set(all.filter(({ name }) => name === "Rats").map(({ count }) => count))).toEqual(new Set([4, 5, 6]));
    expectShare(
      all.map(({ name }) => name === "Rats"),
      3 / 6,
    );
  });
});

describe("the overland map", () => {
  it("has six regions in one piece each, a joined road, and features in 1 square in 6", () => {
    const joined = (lands) => {
      const reached = new Set([lands[0].square]);
      for (const at of reached)
        for (const { square } of lands) if (neighbours(at).includes(square)) reached.add(square);
      return reached.size === lands.length;
    };
    const maps = times(80, (i) => rollOverland({ seed: `${i}`, tables, setting, features: true }).squares);
    for (const squares of maps) {
      expect(squares.map(({ square }) => square)).toEqual(SQUARES);
      for (let i = 0; i < 6; i++) expect(joined(squares.filter(({ region }) => region === i))).toBe(true);
      expect(joined(squares.filter(({ road }) => road))).toBe(true);
    }
    expectShare(
      maps.flat().map(({ feature }) => feature),
      1 / 6,
    );
    for (const { feature, region } of maps.flat().filter((land) => land.feature)) {
      const row = tables.get("solo.natural-features").rows.find(({ text }) => text.startsWith(`${feature.name}:`));
      if (feature.kind !== "natural") expect(setting.specials).not.toContainEqual(feature.dwellers);
      else if (row.means) expect(row.means.land).toContain(setting.regions[region].symbol);
    }
  });
});

describe("a maze", () => {
  it("branches north and east for a party that travels east and rolls a 4", () => {
    const fours = times(100, (i) => {
      const [roller, place] = [dice(i), maze()];
      rollRoom(roller, place, { level: 1, square: 33, facing: "east" });
      return roller.take()[0].total === 4 ? place.levels[0].links.map(({ to }) => directionTo(33, to)).join() : [];
    });
    expect(new Set(fours.flat())).toEqual(new Set(["north,east"]));
  });

  it("has a feature in 4 squares in 6, and one more beside a treasure", () => {
    const place = maze();
    const all = times(1500, (i) => rollFeatures(dice(i), place, 1, 2).map(({ kind }) => kind));
    expectShare(
      all.map(({ length }) => length),
      4 / 6,
    );
    for (const kinds of all.filter((each) => each.includes("treasure"))) {
      expect(kinds.map((kind) => kind === "treasure")).toEqual([true, false]);
    }
  });

  it("rolled whole is entered from a side, leaves no route, and has stairs to the same square below", () => {
    const kinds = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const { levels, wayIn } = rollMaze({ seed: `${seed}`, tables, setting, levels: 3 });
      expect(levels).toHaveLength(3);
      expect(beside(wayIn.square, wayIn.side)).toBeUndefined();
      for (const level of levels) {
        expect(routesLeft(level)).toEqual([]);
        expect(level.rooms.length).toBeGreaterThan(1);
        expect(level.rooms.some(hasStairs)).toBe(level.number < 3);
        for (const { square } of level.rooms.filter(hasStairs))
          expect(roomAt(levels[level.number], square).stairsUp).toBe(true);
        const starts = level.number > 1 ? level.rooms.filter(({ stairsUp }) => stairsUp) : [wayIn];
        const reached = new Set(starts.map(({ square }) => square));
        for (const at of reached) {
          for (const { from, to, kind } of level.links)
            if (kind === "open" && [from, to].includes(at)) reached.add(from).add(to);
        }
        expect(reached.size).toBe(level.rooms.length);
        for (const { kind } of level.links) kinds.add(kind);
      }
    }
    expect(kinds).toEqual(new Set(["open", "secret", "oneWay", "walled"]));
  });
});
