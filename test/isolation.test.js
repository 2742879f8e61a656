// A program may change whatever the API gives it, and no other result may notice.
import { expect, it } from "vitest";
import { explore, generate, rerollRoom, toDocuments, unexplored } from "../src/index";
import { RULESETS } from "../src/rulesets/registry";
import { copyOf } from "./tables/copies";

function objectsIn(value, found = new Set()) {
  if (Object(value) !== value || found.has(value)) return found;
  found.add(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}

function expectApart(...values) {
  const seen = new Set();
  const shared = values.flatMap((value) => [...objectsIn(value)]).filter((part) => seen.size === seen.add(part).size);
  expect(shared.slice(0, 3)).toEqual([]);
}

/** Room Width with one row, which the GM wrote, and which borrows its link from one of ours. */
const widthOf = (text) => ({ ...copyOf("d100.room-width"), results: [{ range: [1, 100], name: text }] });

it.each(RULESETS)("gives plans and documents of $id that are alike but share nothing", ({ id, counted, flat }) => {
  const request = { ruleset: id, seed: "apart", levels: flat ? 1 : 2, rooms: counted === false ? undefined : 12 };
  const [first, second] = [generate(request), generate(request)];
  const documents = [toDocuments(first), toDocuments(first)];
  expect(second).toEqual(first);
  expect(documents[1]).toEqual(documents[0]);
  expectApart(request, first, second, ...documents);
});

it("keeps a request's tables, ours and every later plan apart", () => {
  const source = { slot: "traps", name: "Snares", formula: "1d1", rows: [{ range: [1, 1], text: "A snare" }] };
  const tables = [widthOf("20 ft")];
  const request = { ruleset: "d100", seed: "apart", rooms: 6, explore: true, tables, sources: [source] };
  const dungeon = generate(request);
  const opened = explore(dungeon, unexplored(dungeon)[0]);
  const rerolled = rerollRoom(opened, opened.levels[0].rooms[0].id);
  expectApart(request, dungeon, generate(request), opened, rerolled);
});

it("rolls on a plan's tables as they are now", () => {
  const dungeon = generate({ ruleset: "d100", seed: "apart", rooms: 1, tables: [widthOf("20 ft")] });
  dungeon.tables[0].rows[0].text = "40 ft";
  const { id } = dungeon.levels[0].rooms[0];
  expect(rerollRoom(dungeon, id)).toEqual(rerollRoom(structuredClone(dungeon), id));
});

it("refuses a row whose meaning JSON could not keep", () => {
  const copy = copyOf("stocking.tomb-traps");
  copy.results[0].flags.tabledelve.means = { rank: Infinity };
  expect(() => generate({ ruleset: "d100", tables: [copy] })).toThrow(/results\.0\.flags\.tabledelve\.means\.rank/);
});
