import { describe, expect, it } from "vitest";
import { frameOf } from "../../src/art/frame";
import { wallData } from "../../src/documents/walls";
import { generate } from "../../src/index";
import { WALL_FACE } from "../../src/paint/layout";
import { battleMapOf } from "../../src/paint/level";
import { partOf, piecesOf, wholeView } from "../../src/paint/pieces";
import { stepped, rightOf, towards } from "../../src/paint/vectors";
import { project } from "../../src/plan/boundary";
import { contains, distance, doorwayOutline, edgesOf, midpoint } from "../../src/plan/geometry";
import { featuresOf, spacesOf } from "../../src/plan/model";
import { fewOrAll, FULL } from "../sample.js";
import { gapBetween, pixelsOf } from "./pixels";

const rolled = (ruleset, seed, options, rooms = 6) =>
  generate({ ruleset, seed, ...(ruleset !== "solo" && { rooms }), options: { ...options, style: "relief" } });

const CASES = [
  ["d100", { theme: "tomb" }],
  ["d100", { theme: "mine" }],
  ["d8", { theme: "temple" }],
  ["d8", { theme: "stronghold" }],
  ["solo", {}],
].filter((_case, i) => FULL || i % 2 === 0);

/** The middle of each of the Scene's walls, but for those of obstacles and secret doorways, and the way across it, in the Scene's pixels. */
function wallPlaces(dungeon, level) {
  const frame = frameOf(dungeon, level);
  const unpainted = [
    ...featuresOf(level).flatMap(({ blocks, corners }) => (blocks ? [corners] : [])),
    ...level.doorways.filter(({ kind }) => kind === "secret").map(doorwayOutline),
  ].map((ring) => ring.map(frame.pixel));
  const isUnpainted = (point) =>
    unpainted.some((ring) => contains(ring, point) || edgesOf(ring).some((edge) => project(point, edge).away < 2));
  return wallData(dungeon, level, frame)
    .filter(({ door, dir, flags }) => !door && !dir && !flags)
    .map(({ c }) => [c.slice(0, 2), c.slice(2)])
    .filter((ends) => !isUnpainted(midpoint(...ends)))
    .filter((ends) => distance(...ends) > 0.4 * frame.grid)
    .map((ends) => ({
      at: midpoint(...ends),
      across: rightOf(towards(...ends)),
      long: distance(...ends) / frame.grid,
    }));
}

/** Whether the ops that pass a test cover a pixel of the Scene, in a piece as the Scene would place it. */
async function coverOf({ place, view }, wanted) {
  const pixel = await pixelsOf({ ...view, ground: "#0000", ops: view.ops.filter(wanted) });
  return ([x, y]) =>
    pixel(((x - place[0]) * view.width) / place[2], ((y - place[1]) * view.height) / place[3])[3] > 127;
}

const holds = ({ place: [left, top, width, height] }, [x, y], margin) =>
  x > left + margin && y > top + margin && x < left + width - margin && y < top + height - margin;

describe.each(CASES)("a battle map of %s %j", (ruleset, options) => {
  const dungeon = rolled(ruleset, "agree", options);
  const [level] = dungeon.levels;

  it.each([false, true])("has its floors' edges within 2 px of the Scene's walls (growing: %s)", async (growing) => {
    const places = wallPlaces(dungeon, level);
    let tried = 0;
    for (const piece of piecesOf(dungeon, level, { growing })) {
      const near = places.filter(({ at }) => holds(piece, at, 5));
      if (!near.length) continue;
      const isFloor = await coverOf(piece, ({ layer }) => layer === "floor");
      const isWall = await coverOf(piece, ({ layer }) => layer === "wall");
      // A pixel is judged at its middle, which may lie up to one more away.
      const astray = near.filter(
        ({ at, across }) => isFloor(stepped(at, across, 3)) === isFloor(stepped(at, across, -3)),
      );
      expect(astray).toEqual([]);
      expect(near.filter(({ at }) => !isWall(at))).toEqual([]);
      tried += near.length;
    }
    expect(tried).toBeGreaterThan(25);
  });

  it("is the same in a piece as in its neighbours, where they overlap", async () => {
    const pieces = piecesOf(dungeon, level, { growing: true }).slice(0, 24);
    const pixels = new Map();
    for (const { id, view } of pieces) pixels.set(id, await pixelsOf(view));
    const gaps = pieces.flatMap(({ id, view }) =>
      pieces.flatMap(({ id: other, view: next }) => {
        const found = [];
        for (
          let x = Math.max(view.left, next.left);
          id < other && x < Math.min(view.left + view.width, next.left + next.width);
          x++
        ) {
          for (
            let y = Math.max(view.top, next.top);
            y < Math.min(view.top + view.height, next.top + next.height);
            y++
          ) {
            found.push(
              gapBetween(pixels.get(id)(x - view.left, y - view.top), pixels.get(other)(x - next.left, y - next.top)),
            );
          }
        }
        return found;
      }),
    );
    expect(gaps.length).toBeGreaterThan(20_000);
    // An edge that is cut by the side of a canvas is smoothed a little differently.
    expect(gaps.filter((gap) => gap > 8).length / gaps.length).toBeLessThan(0.001);
  });
});

it.each(["tomb", "temple", "stronghold"])("puts the face of a %s's masonry within 2 px of its place", async (theme) => {
  const dungeon = rolled("d100", "face", { theme }, 4);
  const [level] = dungeon.levels;
  const [piece] = piecesOf(dungeon, level);
  const isFloor = await coverOf(piece, ({ layer }) => layer === "floor");
  const isMasonry = await coverOf(piece, ({ layer, file }) => layer === "wall" && file === `walls/${theme}`);
  const face = WALL_FACE * frameOf(dungeon, level).grid;
  const places = wallPlaces(dungeon, level).filter(({ at, long }) => long >= 1 && isMasonry(at));
  const astray = places.filter(({ at, across }) => {
    const inward = isFloor(stepped(at, across, 5)) ? 1 : -1;
    return !isMasonry(stepped(at, across, inward * (face - 3))) || isMasonry(stepped(at, across, inward * (face + 3)));
  });
  expect(places.length).toBeGreaterThan(10);
  expect(astray).toEqual([]);
});

describe.each(["d100", "d8", "solo", "station"])("what is the GM's alone in %s", (ruleset) => {
  const dungeons = ["a", "b", "c", "d", "e", "f"].slice(0, fewOrAll(3, 6)).map((seed) => rolled(ruleset, seed, {}, 14));
  const opsOf = (dungeon, level) => battleMapOf({ ...dungeon, levels: [level] }, level, { doors: true }).ops;
  const changed = (level, change) => ({
    ...level,
    rooms: level.rooms.map(change),
    passages: level.passages.map(change),
  });

  it("leaves the picture as it is without secret doors, traps and treasure", () => {
    const seen = new Set();
    for (const dungeon of dungeons) {
      const [level] = dungeon.levels;
      for (const { kind } of [...level.doorways, ...featuresOf(level)]) seen.add(kind);
      const bare = changed(level, ({ features, contents, stock, ...space }) => ({
        ...space,
        features: features.filter(({ kind }) => kind !== "trap"),
        contents: contents.filter((content) => content === "creatures"),
        stock: stock && { ...stock, trap: undefined, treasure: undefined, secret: undefined, note: undefined },
      }));
      const doorways = level.doorways.filter(({ kind }) => kind !== "secret");
      expect(JSON.stringify(opsOf(dungeon, level))).toBe(JSON.stringify(opsOf(dungeon, { ...bare, doorways })));
    }
    expect([...seen]).toEqual(expect.arrayContaining(["secret", "trap"]));
  });
});

it.each(fewOrAll(["d8"], ["d100", "d8"]))(
  "shows the same wall in %s whether or not there is a space behind its secret door",
  async (ruleset) => {
    let tried = 0;
    for (const seed of ["a", "b", "c"]) {
      if (!FULL && tried > 1) break;
      const dungeon = rolled(ruleset, seed, {}, 14);
      const [level] = dungeon.levels;
      for (const { from, to, near } of level.doorways.filter(({ kind }) => kind === "secret").slice(0, 2)) {
        const others = level.doorways.filter((other) => other.kind !== "secret");
        if (others.some((other) => [other.from, other.to].includes(to) && [other.from, other.to].includes(from)))
          continue;
        const kept = ({ id }) => id !== to;
        const without = {
          ...level,
          rooms: level.rooms.filter(kept),
          passages: level.passages.filter(kept),
          doorways: others,
        };
        const inward = rightOf(towards(near[0], near[1]));
        const [shown, plain] = await Promise.all(
          [level, without].map(async (version) => {
            const view = wholeView(dungeon, version);
            const pixelAt = (point) => point.map((cells, axis) => Math.floor((cells - view.corner[axis]) * view.scale));
            const [left, top] = pixelAt(midpoint(...near)).map((pixels) => pixels - 2 * view.scale);
            const pixel = await pixelsOf(partOf(view, left, top, 4 * view.scale, 4 * view.scale));
            return Array.from({ length: 400 }, (_, i) => {
              const onWall = stepped(near[0], towards(near[0], near[1]), (distance(...near) * (i % 20)) / 20);
              const [x, y] = pixelAt(stepped(onWall, inward, 0.02 + Math.floor(i / 20) * 0.02));
              return pixel(x - left, y - top);
            });
          }),
        );
        expect(spacesOf(without).length).toBe(spacesOf(level).length - 1);
        expect(Math.max(...shown.map((colour, i) => gapBetween(colour, plain[i])))).toBeLessThanOrEqual(2);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(1);
  },
);
