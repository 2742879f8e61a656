import { describe, expect, it } from "vitest";
import { Stream } from "../../src/dice/stream";
import { pageId } from "../../src/documents/ids";
import { explore, generate, toDocuments, unexplored } from "../../src/index";
import { project } from "../../src/plan/boundary";
import { spacesOf } from "../../src/plan/model";
import { exploreAll, undoExplore } from "../../src/edit/explore";
import { fromFlags } from "../../src/saved/flags";
import { toFlags } from "../saved/saving";

const SEEDS = process.env.FULL ? 100 : 3;
const shutMouths = ({ levels }) =>
  levels.flatMap(({ doorways }) => doorways.flatMap(({ id, mouth, unexplored }) => (mouth && unexplored ? id : [])));
const covers = ({ c }, part) =>
  [0, 2].every((i) => project(part.c.slice(i, i + 2), [c.slice(0, 2), c.slice(2)]).away < 1);
const shown = ({ scenes, journal, tables }) => JSON.stringify([scenes, journal.pages, tables]);

describe.each(["d100", "d8", "station"])("exploring %s in random order", (ruleset) => {
  it.each(Array.from({ length: SEEDS }, (_, i) => i))(
    "only adds, tells of nothing unseen, and ends whole (%i)",
    (i) => {
      const request = { ruleset, seed: `seen ${i}`, rooms: i % 2 ? 4 : 9, levels: i % 2 ? 3 : 1 };
      const whole = generate(request);
      const stream = new Stream(i);
      let dungeon = generate({ ...request, explore: true });
      let before = toDocuments(dungeon);
      while (unexplored(dungeon).length) {
        const next = fromFlags(toFlags(explore(dungeon, stream.pick(unexplored(dungeon)))));
        // A cave's mouth is drawn shut until it is explored, and then the line of the wall runs on through it.
        const opened = shutMouths(dungeon).filter((id) => !shutMouths(next).includes(id));
        const stays = ({ flags }) => !opened.length || !["wall", "door"].includes(flags.tabledelve.role);
        const after = toDocuments(next);
        expect(undoExplore(next).levels).toEqual(dungeon.levels);
        for (const [n, old] of before.scenes.entries()) {
          const now = after.scenes[n];
          expect([now.width, now.height, now.grid]).toEqual([old.width, old.height, old.grid]);
          const drawings = new Map(now.drawings.map((drawing) => [drawing._id, drawing]));
          const kept = old.drawings.filter(stays);
          expect(kept.map(({ _id }) => drawings.get(_id))).toEqual(kept);
          const walls = new Map(now.walls.map(({ _id, c }) => [_id, String(c)]));
          const mayGo = ({ flags }) => flags?.tabledelve?.cap || opened.includes(flags?.tabledelve?.doorway);
          const gone = old.walls.filter((wall) => walls.get(wall._id) !== String(wall.c) && !mayGo(wall));
          // Two of a station's walls become one where they meet at the end of an opening that comes into sight.
          const isJoined = (wall) =>
            ruleset === "station" && gone.length === 2 && now.walls.some((one) => covers(one, wall));
          expect(gone.filter((wall) => !isJoined(wall))).toEqual([]);
        }
        const seen = new Set(next.levels.flatMap(spacesOf).map(({ id }) => id));
        const text = shown(after);
        expect(whole.levels.flatMap(spacesOf).filter(({ id }) => !seen.has(id) && text.includes(pageId(id)))).toEqual(
          [],
        );
        [dungeon, before] = [next, after];
      }
      expect(dungeon.levels).toEqual(whole.levels);
      expect(before.scenes).toEqual(toDocuments(whole).scenes);
    },
  );
});

it("starts with the entrance alone, and leaves its argument unchanged", () => {
  const dungeon = generate({ ruleset: "d100", seed: "start", levels: 2, explore: true });
  const copy = structuredClone(dungeon);
  expect(dungeon.levels).toHaveLength(1);
  expect(dungeon.levels[0].rooms.length).toBeLessThan(10);
  explore(dungeon, unexplored(dungeon)[0]);
  expect(dungeon).toEqual(copy);
  expect(exploreAll(dungeon)).toEqual(generate({ ruleset: "d100", seed: "start", levels: 2 }));
});

it("refuses what cannot be explored", () => {
  const whole = generate({ ruleset: "d100", seed: "start", rooms: 3 });
  const hidden = generate({ ruleset: "d100", seed: "start", rooms: 3, explore: true });
  expect(unexplored(whole)).toEqual([]);
  expect(() => explore(whole, "L1-D1")).toThrow(/not being explored/);
  expect(() => explore(hidden, "nowhere")).toThrow(/"nowhere" is not an unexplored exit/);
  expect(() => undoExplore(hidden)).toThrow(/no step to undo/);
  expect(() => unexplored(null)).toThrow();
  expect(() => generate({ ruleset: "d100", explore: "yes" })).toThrow(/explore must be true or false/);
});
