// Tables that cannot give a dungeon are refused for the reason that they cannot.
import { expect, it } from "vitest";
import { generate } from "../../src/rulesets/generate";
import { copyOf } from "../tables/copies";

/** A copy with only the rows whose meaning `keeps` accepts, at even odds. */
function only(id, keeps) {
  const copy = copyOf(id);
  const rows = copy.results.filter(({ flags }) => keeps(flags.tabledelve.means));
  return { ...copy, formula: `1d${rows.length}`, results: rows.map((row, i) => ({ ...row, range: [i + 1, i + 1] })) };
}

const noElevator = only("station.room", ({ kind }) => kind !== "elevator");
const secretDoors = only("d8.door-type", ({ kind }) => kind === "secret");

it.each([
  ["no elevator", { ruleset: "station", levels: 2, tables: [noElevator] }, /"Station Room" gave no elevator/],
  ["only secret doors in d8", { ruleset: "d8", tables: [secretDoors] }, /"Door Type".* secret doors/],
  [
    "only secret doors in d100",
    { ruleset: "d100", options: { typedDoors: true }, tables: [secretDoors] },
    /"Door Type".* secret doors/,
  ],
  [
    "no chamber",
    { ruleset: "d8", rooms: 3, tables: [only("d8.passage", ({ move }) => move !== "chamber")] },
    /"Passages and Chambers" gives a chamber/,
  ],
  [
    "no exit from the first room",
    { ruleset: "solo", tables: [only("solo.room", ({ exits }) => !exits.length)] },
    /gave no room with an exit/,
  ],
])("names %s", (_, request, message) => {
  expect(() => generate({ seed: "refused", ...request })).toThrow(message);
});

it("needs no elevator for a station of one level", () => {
  expect(generate({ ruleset: "station", seed: "refused", rooms: 5, tables: [noElevator] }).levels).toHaveLength(1);
});
