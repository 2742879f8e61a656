// Ways between levels agree with gravity, with the door table and with the way home.
import { describe, expect, it } from "vitest";
import { documentId, pageId } from "../../src/documents/ids";
import { addLevel } from "../../src/edit/reroll";
import { generate, toDocuments } from "../../src/index";
import { spacesOf } from "../../src/plan/model";
import { reachWithoutSecrets } from "../../src/plan/reach";
import { textOf } from "../documents/reading";
import { box, dungeonOf, room } from "./hand-built";

const rolled = (ruleset, options) =>
  Array.from({ length: 4 }, (_, i) => generate({ ruleset, seed: `k${i}`, levels: 3, options }));
const [d100, d8] = [rolled("d100", { typedDoors: true }), rolled("d8")];
const deepened = [d100[1], d8[1]].map(addLevel);
const all = [...d100, ...d8, ...deepened];

const endsIn = ({ levels }) =>
  levels.flatMap((level) =>
    spacesOf(level).flatMap((space) => space.features.filter(({ link }) => link).map((way) => ({ level, space, way }))),
  );
const endsOfKind = (kind) => all.flatMap(endsIn).filter(({ way }) => way.kind === kind);

describe("a chute", () => {
  it("only ever leads down", () => {
    expect(new Set(endsOfKind("chute").map(({ level, way }) => way.link.level - level.number))).toEqual(new Set([1]));
  });

  it("in a ceiling brings tokens from the level above", () => {
    const dungeon = generate({ ruleset: "d100", seed: "k0", levels: 3 });
    const { id, features } = dungeon.levels[1].rooms[12];
    const foot = features.find(({ link }) => link);
    const { scenes, journal } = toDocuments(dungeon);
    const regionOf = (level, way) => scenes[level - 1].regions.find(({ _id }) => _id === documentId("region", way));
    expect(regionOf(2, foot.id)).toMatchObject({ behaviors: [], flags: { tabledelve: { role: "arrival" } } });
    expect(regionOf(1, foot.link.feature)).toMatchObject({
      name: "Chute down",
      behaviors: [{ type: "teleportToken" }],
    });
    expect(textOf(journal, pageId(id))).toContain("There is no way back by it.");
  });

  it.each([
    [{}, "A chute from off the map comes out in the ceiling. It cannot be climbed."],
    [{ choked: true }, "A chute comes out in the ceiling, but rubble chokes the way."],
  ])("in a ceiling with no other end (%j) is not keyed as leading up", (state, words) => {
    const features = [{ id: "f", kind: "chute", way: "up", corners: box(1, 1, 2, 2), ...state }];
    const dungeon = dungeonOf({ rooms: [{ ...room(1, box(0, 0, 5, 5)), features }], passages: [], doorways: [] });
    expect(textOf(toDocuments(dungeon).journal, pageId("r1"))).toContain(words);
  });

  it("never lands where only a secret door leads out", () => {
    const landings = endsOfKind("landing");
    const shutIn = landings.filter(({ level, space }) => !reachWithoutSecrets(level).includes(space.id));
    expect(landings.length).toBeGreaterThan(10);
    expect(shutIn.map(({ way }) => way.id)).toEqual([]);
  });
});

it("rolls a type for every door, that of a passage dug to meet a way included", () => {
  const levels = all.flatMap((dungeon) => dungeon.levels);
  const doorways = levels.flatMap((level) => level.doorways);
  expect(doorways.filter(({ kind, strength }) => kind === "door" && !strength).map(({ id }) => id)).toEqual([]);
  const dug = levels.flatMap(({ passages }) => passages).filter(({ id }) => id.endsWith("-P"));
  expect(dug.length).toBeGreaterThan(10);
  for (const { rolls } of dug) expect(rolls.map(({ table }) => table)).toContain("Door Type");
});
