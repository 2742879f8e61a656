import { describe, expect, it } from "vitest";
import { sheetSvg } from "../../../src/art/sheet";
import { toDocuments } from "../../../src/documents/documents";
import { pageId } from "../../../src/documents/ids";
import { contains, cross, midpoint } from "../../../src/plan/geometry";
import { generate, generateInSteps } from "../../../src/rulesets/generate";
import { chamberOf, PITCH, stairCells } from "../../../src/rulesets/solo/chambers";
import { columnOf, rowOf, SQUARES } from "../../../src/rulesets/solo/grid";
import { MAZE_KINDS, REGION_SYMBOLS } from "../../../src/rulesets/solo/model";
import { SETTINGS } from "../../../src/rulesets/solo/settings";
import { fromFlags } from "../../../src/saved/flags";
import { InputError } from "../../../src/text/input-error";
import { finished } from "../../../src/util/steps";
import { textOf } from "../../documents/reading";
import { endsOf, expectSound } from "../../documents/sound";

const withSetting = (request, setting) => finished(generateInSteps(request, setting));

it.each([
  [{ ruleset: "solo", rooms: 20 }, /solo ruleset takes no number of rooms/],
  [{ ruleset: "overland", rooms: 36 }, /overland ruleset takes no number of rooms/],
  [{ ruleset: "overland", levels: 2 }, /only one level/],
  [{ ruleset: "overland", explore: true }, /no doors to explore/],
])("refuses %j", (request, message) => {
  expect(() => generate(request)).toThrow(InputError);
  expect(() => generate(request)).toThrow(message);
});

it.each(MAZE_KINDS)("keeps each room of a %s inside its square, with floor for both stairs", (kind) => {
  const shapes = new Set();
  for (const square of SQUARES) {
    for (const level of [1, 2, 3]) {
      const { outline, centre, ports, kind: shape } = chamberOf("shapes", kind, level, square);
      shapes.add(shape);
      const inSquare = outline.flatMap(([x, y]) => [
        x - (columnOf(square) - 1) * PITCH,
        y - (rowOf(square) - 1) * PITCH,
      ]);
      expect(inSquare.filter((cells) => cells < 2 || cells > PITCH - 1)).toEqual([]);
      const cells = [centre, ...Object.values(ports), ...stairCells(centre, 1), ...stairCells(centre, 2)];
      expect(cells.filter((cell) => !contains(outline, cell))).toEqual([]);
    }
  }
  expect(shapes.size).toBeGreaterThan(kind === "lair" ? 1 : 5);
});

describe("a whole solo dungeon", () => {
  const dungeons = MAZE_KINDS.map((place) =>
    generate({ ruleset: "solo", seed: place, levels: 2, options: { place, goal: "The <Glaive>" } }),
  );
  const documents = dungeons.map((dungeon, i) => toDocuments(dungeon, { foundry: 13 + (i % 2) }));
  const pagesOf = (wanted) =>
    dungeons.flatMap(({ levels }, i) =>
      levels.flatMap((level) =>
        level.rooms.filter((room) => wanted(room, level)).map(({ id }) => textOf(documents[i].journal, pageId(id))),
      ),
    );

  it("makes sound Scenes, and is saved whole", () => {
    for (const [i, { scenes, journal }] of documents.entries()) {
      for (const scene of scenes) expectSound(scene);
      expect(fromFlags(journal.flags.tabledelve)).toEqual(dungeons[i]);
    }
  });

  it("backs each one-way door with a wall that stops only movement, and only from beyond", () => {
    let count = 0;
    for (const [i, { levels }] of dungeons.entries()) {
      for (const [n, { doorways }] of levels.entries()) {
        const { walls } = documents[i].scenes[n];
        const oneWay = doorways.filter((doorway) => doorway.oneWay);
        expect(walls.filter(({ dir }) => dir)).toHaveLength(oneWay.length);
        for (const { id, near, far } of oneWay) {
          const door = walls.find(({ flags }) => flags?.tabledelve.doorway === id);
          const wall = walls.find(({ dir, c }) => dir && String(c) === String(door.c));
          expect(wall).toMatchObject({ dir: 1, move: 20, sight: 0, light: 0, sound: 0 });
          const [[a, b], from, to] = [endsOf(wall), midpoint(...near), midpoint(...far)];
          // A `dir` of 1 stops what comes from the wall's left.
          expect(cross(a, b, [a[0] + to[0] - from[0], a[1] + to[1] - from[1]])).toBeLessThan(0);
          count++;
        }
      }
    }
    expect(count).toBeGreaterThan(0);
  });

  it("has stairs that line up and teleport", () => {
    for (const [i, { levels }] of dungeons.entries()) {
      const [down, up] = levels.map(({ rooms }) =>
        rooms.flatMap(({ features }) => features).filter(({ link }) => link),
      );
      const cellsOf = (stairs) => stairs.map(({ corners }) => corners.map(String).sort().join(" ")).sort();
      expect(down.length).toBeGreaterThan(0);
      expect(cellsOf(up)).toEqual(cellsOf(down));
      for (const { regions } of documents[i].scenes)
        expect(regions.map(({ behaviors }) => behaviors[0].type)).toEqual(down.map(() => "teleportToken"));
    }
  });

  it.each([
    ["encounters", ({ stock }) => stock.creatures, /Inhabitants/],
    ["traps", ({ stock }) => stock.trap, /level \d saving roll on (LK|DEX|CON)/],
    ["treasure", ({ stock }) => stock.treasure, /Treasure/],
    ["one-way doors", ({ id }, { doorways }) => doorways.some((d) => d.oneWay && d.from === id), /out of here only/],
    ["secret doors", ({ contents }) => contents.includes("secret"), /Found by a search/],
    ["walled-off ways", ({ stock }) => stock.finds?.some(({ heading }) => heading === "Walled off"), /ends in masonry/],
    ["the goal", (room, level) => level.number === 2 && room === level.rooms.at(-1), /The goal[^]*Glaive/],
  ])("keys %s", (_, wanted, words) => {
    const pages = pagesOf(wanted);
    expect(pages.length).toBeGreaterThan(0);
    for (const page of pages) expect(page).toMatch(words);
  });

  it("keeps traps and one-way arrows off the players' sheet", () => {
    expect(sheetSvg(dungeons[0], 1, "gm")).toContain("#b3261e");
    expect(sheetSvg(dungeons[0], 1, "player")).not.toContain("#b3261e");
  });
});

describe("an overland map", () => {
  const map = generate({ ruleset: "overland", seed: "a" });
  const places = map.levels[0].rooms.flatMap(({ land }) => land.places);

  it.each([13, 14])("is an open Scene of one grid square to a square on Foundry %i", (foundry) => {
    const { scenes, journal, tables } = toDocuments(map, { foundry });
    const [{ width, grid, drawings, fog }] = scenes;
    expect(scenes).toMatchObject([{ tokenVision: false, walls: [], flags: { tabledelve: { role: "overland" } } }]);
    expect(fog).toEqual(foundry === 13 ? { exploration: false } : { mode: 0 });
    expect(width / grid.size).toBe(8);
    expect(drawings.map(({ text }) => text)).toEqual(expect.arrayContaining(SQUARES.map(String)));
    expect(new Set(drawings.map(({ _id }) => _id)).size).toBe(drawings.length);
    expect(tables).toEqual([]);
    expect(fromFlags(journal.flags.tabledelve)).toEqual(map);
  });

  it("keys its regions and features", () => {
    const { journal } = toDocuments(map);
    for (const { name, rank } of SETTINGS.default.regions)
      expect(textOf(journal, pageId("overview"))).toContain(`${name} | ${rank}`);
    for (const { name } of places) expect(textOf(journal, pageId("features"))).toContain(name);
  });

  it("shows lairs to the GM alone, and leaves no gap where one is", () => {
    const lair = places.find(({ kind, name }) => kind === "lair" && name.length < 16);
    expect(sheetSvg(map, 1, "gm")).toContain(lair.name);
    expect(toDocuments(map).scenes[0].drawings.find(({ text }) => text === lair.name).hidden).toBe(true);
    const without = structuredClone(map);
    for (const { land } of without.levels[0].rooms) land.places = land.places.filter(({ kind }) => kind !== "lair");
    expect(sheetSvg(map, 1, "player")).toBe(sheetSvg(without, 1, "gm"));
  });

  it("has a colour for each symbol, and keeps a custom setting's words as text", () => {
    const tints = [0, 6].flatMap((first) => {
      const regions = REGION_SYMBOLS.slice(first, first + 6).map((symbol) => ({ name: "<b>", rank: 1, symbol }));
      const custom = withSetting({ ruleset: "overland", seed: "custom" }, { ...SETTINGS.krull, name: "<b>", regions });
      const { scenes, journal } = toDocuments(custom);
      expect(sheetSvg(custom, 1, "gm") + journal.pages.map(({ text }) => text.content).join()).not.toContain("<b>");
      return scenes[0].drawings
        .filter(({ flags }) => flags.tabledelve.role === "floor")
        .map((floor) => floor.fillColor);
    });
    expect(new Set(tints).size).toBe(REGION_SYMBOLS.length);
  });
});
