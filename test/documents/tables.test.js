import { describe, expect, it } from "vitest";
import { pageId } from "../../src/documents/ids";
import { generate, toDocuments } from "../../src/index";
import { spacesOf } from "../../src/plan/model";
import { revealDoorway } from "../../src/edit/explore";
import { fewOrAll } from "../sample.js";
import { crypt } from "./crypt";

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const GM_ONLY = /<span class="tabledelve-gm">.*<\/span>/;

const ROLLED = Array.from({ length: fewOrAll(60, 100) }, (_, i) => {
  const options = { passageContents: i % 3 === 0, typedDoors: i % 2 === 0, trapRegions: i % 2 === 1 };
  const dungeon = generate({ ruleset: "d100", seed: `tables ${i}`, rooms: [1, 6, 12, 20][i % 4], options });
  return { dungeon, level: dungeon.levels[0], ...toDocuments(dungeon) };
});

const rowsOf = (tables, kind) =>
  tables
    .filter(({ flags }) => flags.tabledelve.kind === kind)
    .flatMap(({ results }) => results.map(({ description }) => description));
const shared = (row) =>
  row
    .replace(GM_ONLY, "")
    .replace(/<[^>]+>/g, "")
    .toLowerCase();
const linked = (level, row) => spacesOf(level).find(({ id }) => row.includes(pageId(id)));

/** Whether what the players hear holds of a space, judged from the plan alone. */
function holds(words, level, { id, stock = {} }) {
  const [, wall] = /the ([a-z-]+) (?:side|wall)\b/.exec(words) ?? [];
  if (COMPASS.includes(wall)) {
    return level.doorways.some(
      ({ kind, from, to, heading }) =>
        kind === "secret" &&
        ((from === id && COMPASS[heading] === wall) || (to === id && COMPASS[(heading + 4) % 8] === wall)),
    );
  }
  const things = [stock.creatures, stock.trap, stock.oddity, stock.treasure?.items[0]];
  return things.some((thing) => thing && words.includes(thing.name.toLowerCase()));
}

describe("over many seeds", () => {
  it("every true rumour is true, and every false one is false", () => {
    const counts = { true: 0, false: 0 };
    for (const { dungeon, level, tables } of ROLLED) {
      // The first rows are the adventure's clues, which have a test of their own.
      const clues = dungeon.adventure?.clues.filter(({ space }) => !space).length;
      for (const row of rowsOf(tables, "rumours").slice(clues)) {
        const [words, space, isTrue] = [shared(row), linked(level, row), row.includes("<strong>True.")];
        expect(words).toContain(space.stock?.title?.toLowerCase() ?? "one of the passages");
        const namesakes = spacesOf(level).filter(({ stock }) => stock?.title === space.stock?.title);
        expect(
          (isTrue ? [space] : namesakes).some((place) => holds(words, level, place)),
          row,
        ).toBe(isTrue);
        counts[isTrue]++;
      }
    }
    expect(counts.false).toBeGreaterThan(100);
    expect(counts.true).toBeGreaterThan(2 * counts.false);
  });

  it("every inhabitant but the boss wanders, from its own room and in no greater number", () => {
    for (const { level, tables } of ROLLED) {
      const rows = rowsOf(tables, "wandering");
      const inhabited = spacesOf(level).filter(({ contents }) => contents.includes("creatures"));
      expect(rows).toHaveLength(inhabited.filter(({ stock }) => !stock.creatures.boss).length);
      for (const row of rows) {
        const { name, count } = linked(level, row).stock.creatures;
        expect(shared(row)).toContain(`${name.toLowerCase()} (${count > 1 ? `[[1d${count}]]` : 1})`);
      }
    }
  });

  it("every total has one row, and a shared row holds no link or mark", () => {
    for (const { formula, results } of ROLLED.flatMap(({ tables }) => tables)) {
      const [dice, faces] = formula.split("d").map(Number);
      expect(results.map(({ range }) => range[0])).toEqual([
        dice,
        ...results.slice(0, -1).map(({ range }) => range[1] + 1),
      ]);
      expect(results.at(-1).range[1]).toBe(dice * faces);
      for (const { description } of results)
        expect(description.replace(GM_ONLY, "")).not.toMatch(/@UUID|True\.|False\./);
    }
  });

  it("the overview links to each table", () => {
    for (const { journal, tables } of ROLLED) {
      for (const { _id } of tables) expect(journal.pages[0].text.content).toContain(`@UUID[RollTable.${_id}]`);
    }
  });

  it("each trap has a hidden region that pauses once, if asked for", () => {
    for (const { dungeon, level, scenes } of ROLLED) {
      const traps = spacesOf(level).filter(({ contents }) => contents.includes("trap"));
      const regions = scenes[0].regions.filter(({ behaviors }) => behaviors[0].type !== "modifyMovementCost");
      expect(regions).toHaveLength(dungeon.options.trapRegions ? traps.length : 0);
      for (const region of regions) {
        expect(region).toMatchObject({ visibility: 0, behaviors: [{ type: "pauseGame", system: { once: true } }] });
      }
    }
  });
});

it("leaves out the tables that an empty room cannot fill", () => {
  const dungeon = crypt();
  Object.assign(dungeon.levels[0], { rooms: dungeon.levels[0].rooms.slice(2), passages: [], doorways: [] });
  expect(toDocuments(dungeon).tables.map(({ flags }) => flags.tabledelve)).toEqual([
    { instance: "crypt", kind: "room" },
  ]);
});

it("keeps its tables when a secret door is found", () => {
  expect(toDocuments(revealDoorway(crypt(), "d2")).tables).toEqual(toDocuments(crypt()).tables);
});
