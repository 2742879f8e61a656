import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Stream } from "../../src/dice/stream";
import { edit, generate, rerollRoom, toDocuments } from "../../src/index";
import { DOOR_EDITS } from "../../src/plan/alter/door-edits";
import { gapTo } from "../../src/plan/alter/ring";
import { areaOf, boxOf, contains, cornersOf, edgesOf, midpoint } from "../../src/plan/geometry";
import { DOORWAY_KINDS, featuresOf, spacesOf } from "../../src/plan/model";
import { doorwaysAt, reachOf } from "../../src/plan/reach";
import { checkDungeon } from "../../src/saved/check";
import { InputError } from "../../src/text/input-error";
import { expectSound } from "../documents/sound.js";

const SEEDS = Array.from({ length: process.env.FULL ? 12 : 1 }, (_, i) => `doors ${i}`);

/** Undefined if it is refused. */
function attempt(dungeon, change) {
  try {
    return edit(dungeon, change);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function expectAllSound(dungeon) {
  checkDungeon(dungeon);
  for (const scene of toDocuments(dungeon).scenes) expectSound(scene);
}

describe("a level laid out by hand", () => {
  const space = (id, outline, more) => {
    const [x, y] = outline[0];
    return { id, outline, centre: [x + 0.5, y + 0.5], height: 10, contents: [], features: [], rolls: [], ...more };
  };
  const room = (id, box) => space(id, cornersOf(box, 1), { number: 1, kind: "rectangle" });
  const passage = (id, box) => space(id, cornersOf(box, 1), { width: 5 });
  /** One that leads south from `y`, at the column `x`. */
  const south = (id, from, to, x, y, length = 1) => {
    const line = (at) => [x + 1, x].map((each) => [each, at]);
    const kind = length ? "door" : "open";
    return { id, kind, from, to, heading: 4, near: line(y), far: line(y + length), length, sill: line(y) };
  };

  /** A corridor from the west, with the rooms A and B below it. C lies down a side passage. */
  function siteOf() {
    const level = {
      number: 1,
      entrance: [2.5, 2.5],
      rooms: [room("A", [4, 4, 9, 9]), room("B", [11, 4, 16, 9]), room("C", [18, 11, 23, 16])],
      passages: [passage("main", [2, 2, 21, 3]), passage("side", [20, 3, 21, 10])],
      doorways: [
        south("a", "main", "A", 6, 3),
        south("b", "main", "B", 13, 3),
        south("turn", "main", "side", 20, 3, 0),
        south("c", "side", "C", 20, 10),
      ],
    };
    const find = (id) => [...spacesOf(level), ...level.doorways].find((each) => each.id === id);
    let count = 0;
    return { level, levels: [level], options: {}, seed: "by hand", nextId: (letter) => `${letter}${++count}`, find };
  }

  it("loses a room's passage with the room, and the stub that led to that", () => {
    const site = siteOf();
    DOOR_EDITS.removeRoom(site, site.find("C"));
    expect(site.level.passages.map(({ id }) => id)).toEqual(["main"]);
    expect(boxOf(site.find("main").outline)).toEqual([2, 2, 14, 3]);
    expect(site.find("main").rolls).toMatchObject([{ row: "An exit was closed", departures: ["hand"] }]);
  });

  it("keeps a passage whole that runs on past a door that is removed", () => {
    const site = siteOf();
    DOOR_EDITS.removeRoom(site, site.find("B"));
    expect(site.level.passages.map(({ outline }) => outline)).toEqual(siteOf().level.passages.map((p) => p.outline));
  });

  it("gets a door where it is asked for, which slides and keeps its id and lock", () => {
    const site = siteOf();
    DOOR_EDITS.addDoor(site, site.find("A"), site.find("B"), [10, 5.4]);
    site.find("D1").lock = "barred";
    expect(boxOf([...site.find("D1").near, ...site.find("D1").far])).toEqual([9, 5, 11, 6]);
    DOOR_EDITS.slideDoor(site, site.find("D1"), [10, 30]);
    expect(site.find("D1")).toMatchObject({ lock: "barred", length: 2, heading: 2 });
    expect(boxOf(site.find("D1").sill)).toEqual([9, 8, 9, 9]);
    expect(() => DOOR_EDITS.slideDoor(site, site.find("D1"), [10, 30])).toThrow("no farther");
  });

  it("joins rooms that lie corner to corner by a turn, and refuses those that are far apart", () => {
    const site = siteOf();
    DOOR_EDITS.addDoor(site, site.find("B"), site.find("C"));
    const turn = site.level.passages.at(-1);
    expect(doorwaysAt(site.level, turn)).toMatchObject([
      { kind: "door", from: "B" },
      { kind: "arch", to: "C" },
    ]);
    expect(() => DOOR_EDITS.addDoor(site, site.find("A"), site.find("C"))).toThrow("within 4 cells");
  });

  it("gives a secret door the thickness of a wall where passages meet", () => {
    const site = siteOf();
    DOOR_EDITS.setDoor(site, site.find("turn"), "secret");
    expect(site.find("turn")).toMatchObject({ kind: "secret", length: 1 });
    expect(boxOf(site.find("side").outline)).toEqual([20, 4, 21, 10]);
  });
});

describe.each(["d100", "d8"])("doors in %s", { timeout: 120_000 }, (ruleset) => {
  function randomEdit({ levels: [level] }, action, stream) {
    const [room, doorway] = [stream.pick(level.rooms), stream.pick(level.doorways)];
    const walls = edgesOf(room.outline);
    const near = spacesOf(level).filter(
      (other) => other !== room && edgesOf(other.outline).some((wall) => gapTo(wall, walls) <= 4),
    );
    const fields = {
      addDoor: { from: room.id, to: stream.pick(near).id },
      slideDoor: { doorway: doorway.id, at: midpoint(...doorway.sill).map((at) => at + stream.between(-3, 3)) },
      setDoor: { doorway: doorway.id, kind: stream.pick(["secret", stream.pick(DOORWAY_KINDS)]) },
      removeDoor: { doorway: doorway.id },
      removeRoom: { room: room.id },
      assign: { room: room.id, role: "entrance" },
    };
    return { action, ...fields[action] };
  }

  /** Makes every kind of edit, in each of some rounds. */
  function editedAtRandom(start, seed, rounds) {
    const actions = ["addDoor", "slideDoor", "setDoor", "removeDoor", "assign", "removeRoom"];
    const stream = new Stream(seed);
    return Array(rounds)
      .fill(actions)
      .flat()
      .reduce((dungeon, action) => {
        for (let tries = 0; tries < 40; tries++) {
          const after = attempt(dungeon, randomEdit(dungeon, action, stream));
          if (after) return after;
        }
        throw new Error(`Every ${action} was refused`);
      }, start);
  }

  it.each(SEEDS.flatMap((seed) => ["masonry", "mixed", "caves"].map((build) => [build, seed])))(
    "leave %s sound and joined up (%s)",
    (build, seed) => {
      const dungeon = editedAtRandom(generate({ ruleset, seed, rooms: 8, options: { build } }), seed, 2);
      expectAllSound(dungeon);
      const [level] = dungeon.levels;
      expect(reachOf(level)).toHaveLength(spacesOf(level).length);
      expect(featuresOf(level).filter(({ kind }) => kind === "entrance")).toHaveLength(1);
    },
  );

  it("can be edited in a dungeon of 0.1.0", () => {
    const saved = JSON.parse(readFileSync(`test/fixtures/0.1.0/${ruleset}.dungeon.json`, "utf8"));
    const { exploration, ...dungeon } = checkDungeon(saved);
    expectAllSound(editedAtRandom({ ...dungeon, levels: exploration?.levels ?? dungeon.levels }, "old", 1));
  });

  it.each(SEEDS)("leave rock between two caves where a mouth is closed (%s)", (seed) => {
    const dungeon = generate({ ruleset, seed, rooms: 8, options: { build: "caves", adventure: false } });
    let [closed, refused] = [0, 0];
    for (const doorway of dungeon.levels[0].doorways.filter(({ length }) => !length)) {
      const level = structuredClone(dungeon.levels[0]);
      const ends = spacesOf(level).filter(({ id }) => id === doorway.from || id === doorway.to);
      const areas = ends.map(({ outline }) => areaOf(outline));
      try {
        DOOR_EDITS.removeDoor({ level, levels: [level], options: {}, seed }, doorway);
      } catch (error) {
        expect([error.message, ++refused]).toEqual(["There is no space for a wall there.", 1]);
        continue;
      }
      if (!ends.every((end) => spacesOf(level).includes(end))) continue;
      closed++;
      const [first, second] = ends.map(({ outline }) => gapTo(doorway.sill, edgesOf(outline)));
      expect(first + second).toBeGreaterThan(0.5);
      for (const [i, { outline }] of ends.entries()) expect(areaOf(outline)).toBeLessThanOrEqual(areas[i]);
    }
    expect(closed).toBeGreaterThan(0);
  });

  it.each(SEEDS)("take a way's far end with its room, unless a level is then cut off (%s)", (seed) => {
    const dungeon = generate({ ruleset, seed, rooms: 8, levels: 3 });
    const homes = dungeon.levels.flatMap(({ rooms }) => rooms).filter((room) => room.features.some(({ link }) => link));
    for (const { levels } of homes.flatMap(({ id }) => attempt(dungeon, { action: "removeRoom", room: id }) ?? [])) {
      const ways = levels.flatMap(featuresOf).filter(({ link }) => link);
      for (const { link } of ways) expect(ways.map(({ id }) => id)).toContain(link.feature);
      expect(ways.filter(({ main }) => main)).toHaveLength(2);
      for (const level of levels) expect(reachOf(level)).not.toEqual([]);
    }
  });

  it.each(SEEDS)("keep a moved entrance when its room is rolled again (%s)", (seed) => {
    const first = generate({ ruleset, seed, rooms: 6, options: { build: "masonry", adventure: false } });
    const { id } = first.levels[0].rooms[3];
    const moved = edit(first, { action: "assign", room: id, role: "entrance" });
    expect(() => edit(moved, { action: "removeRoom", room: id })).toThrow("Move the entrance");
    const stairsIn = ({ levels: [{ rooms, entrance }] }) =>
      rooms.find(({ outline }) => contains(outline, entrance)).features.find(({ kind }) => kind === "entrance").corners;
    expect(stairsIn(rerollRoom(moved, id))).toEqual(stairsIn(moved));
  });
});
