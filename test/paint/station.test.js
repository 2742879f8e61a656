import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { frameOf } from "../../src/art/frame";
import { drawnAt } from "../../src/art/lattice";
import { explore } from "../../src/edit/explore";
import { generate } from "../../src/index";
import { WALL_FACE } from "../../src/paint/layout";
import { LAYERS, reachOf, textureOf } from "../../src/paint/ops";
import { partOf, wholeView } from "../../src/paint/pieces";
import { ASSETS } from "../../src/paint/sprites";
import { stationOps } from "../../src/paint/station/station";
import { rightOf, stepped, towards } from "../../src/paint/vectors";
import { project } from "../../src/plan/boundary";
import { SYMBOLS } from "../../src/plan/feature";
import { boxOf, contains, cellsOf, cornersOf, edgesOf, grownBox, midpoint, overlap } from "../../src/plan/geometry";
import { featuresOf } from "../../src/plan/model";
import { unexplored } from "../../src/plan/seen";
import { wallsOf } from "../../src/plan/walls";
import { outpost } from "../documents/outpost";
import { box, dungeonOf, room } from "../plan/hand-built";
import { gapBetween, pixelsOf } from "./pixels";
import { fewOrAll } from "../sample.js";

const GRIDS = ["flat", "pointy", "square"];

const rolled = (seed, grid, more) => generate({ ruleset: "station", seed, rooms: 20, options: { grid }, ...more });
const opsOf = (dungeon, level = dungeon.levels[0], textures = {}) => stationOps(dungeon, level, textures);
const filesOf = (ops) => [...new Set(ops.flatMap((op) => textureOf(op)?.file ?? []))];
const textsOf = (ops) => ops.map((op) => JSON.stringify(op));
const layered = (ops) => LAYERS.flatMap((name) => ops.filter(({ layer }) => layer === name));
const hall = (features, grid, more) => ({
  ...dungeonOf({ rooms: [room(1, box(0, 0, 14, 14), { kind: "hub", features, ...more })] }),
  style: "station",
  grid,
});
const fixture = (symbol, corners, name = "") => ({ id: "f", kind: "fixture", symbol, name, corners });
const bodiesIn = (ops) => ops.filter(({ file, layer }) => file?.startsWith("fixtures/") && layer !== "shadow");

const STATIONS = GRIDS.flatMap((grid) => ["a", "b", "c"].map((seed) => rolled(seed + grid, grid, { levels: 2 })));

describe("a fixture", () => {
  it.each(SYMBOLS)("that is %s fills any box, stays in it and is hardly stretched", (symbol) => {
    const sizes = [1, 2, 3, 5, 10].flatMap((width) => [1, 2, 3, 7].map((depth) => [width, depth]));
    for (const [i, [width, depth]] of sizes.entries()) {
      for (const grid of ["flat", "pointy", undefined]) {
        const corners = cornersOf([2, 2, 2 + width, 2 + depth], i % 4);
        const cells = boxOf(corners.map((corner) => drawnAt(corner, grid)));
        const drawn = bodiesIn(opsOf(hall([fixture(symbol, corners)], grid))).map((op) => {
          // Less its margin, and in the shape in which it was baked.
          const baked = ASSETS.sprites[op.file].size;
          const zooms = baked.map((side, axis) => op.size[axis] / (side + 0.5));
          expect(Math.max(...zooms) / Math.min(...zooms)).toBeLessThan(1.31);
          return reachOf({ ...op, size: baked.map((side, axis) => side * zooms[axis]) });
        });
        const area = ([left, top, right, bottom]) => (right - left) * (bottom - top);
        expect(
          drawn
            .flatMap((each) => cornersOf(each))
            .every((corner) => contains(cornersOf(grownBox(cells, 0.001)), corner)),
        ).toBe(true);
        expect(drawn.reduce((sum, each) => sum + area(each), 0) / area(cells)).toBeGreaterThan(0.45);
      }
    }
  });

  it("has its own picture for each name in the tables", () => {
    const pictures = new Map();
    for (const { symbol, name } of STATIONS.flatMap(({ levels }) => levels.flatMap(featuresOf))) {
      if (symbol && !pictures.has(name))
        pictures.set(name, bodiesIn(opsOf(hall([fixture(symbol, box(2, 2, 4, 4), name)])))[0].file);
    }
    expect(pictures.size).toBeGreaterThan(24);
    expect(new Set(pictures.values()).size).toBe(pictures.size);
  });
});

describe("a station's battle map", () => {
  it("uses only pictures that exist, and all that are baked for it", () => {
    const files = filesOf(STATIONS.flatMap((dungeon) => dungeon.levels.flatMap((level) => opsOf(dungeon, level))));
    expect(files.filter((file) => !existsSync(`assets/${file}.webp`))).toEqual([]);
    expect(files.filter((file) => file.startsWith("floors/station-")).length).toBe(9);
    expect(Object.keys(ASSETS.sprites).filter((file) => file.startsWith("deck/") && !files.includes(file))).toEqual([]);
  });

  it("shows every kind of feature where it lies, but no trap", () => {
    const shown = new Map();
    for (const dungeon of STATIONS) {
      for (const level of dungeon.levels) {
        for (const space of level.rooms) {
          for (const feature of space.features.filter(({ kind }) => !shown.has(kind))) {
            const only = (features) => opsOf(dungeon, { ...level, rooms: [{ ...space, features }] });
            const bare = new Set(textsOf(only([])));
            const cells = boxOf(feature.corners.map((corner) => drawnAt(corner, dungeon.grid)));
            shown.set(
              feature.kind,
              only([feature]).some((op) => !bare.has(JSON.stringify(op)) && overlap(reachOf(op), cells)),
            );
          }
        }
      }
    }
    const kinds = ["fixture", "bulkhead", "sunken", "steps", "tram", "waste", "elevator", "entrance"];
    expect(Object.fromEntries(shown)).toEqual({
      ...Object.fromEntries(kinds.map((kind) => [kind, true])),
      trap: false,
    });
  });

  it("tells an elevator's way, and one that is out of service", () => {
    const signs = [{ way: "up" }, { way: "down" }, { way: "down", choked: true }].map((more) =>
      filesOf(opsOf(hall([{ id: "e", kind: "elevator", corners: box(2, 2, 4, 4), ...more }]))).filter((file) =>
        file.includes("lift"),
      ),
    );
    expect(signs).toEqual([["deck/lift-up"], ["deck/lift-down"], ["deck/lift-dead"]]);
  });

  it("gives waste its colour", async () => {
    const view = wholeView(
      ...((sewer) => [sewer, sewer.levels[0]])(
        hall([{ id: "w", kind: "waste", corners: box(0, 0, 14, 14), color: "#2040ff" }]),
      ),
      {},
      400,
    );
    const [red, , blue] = (await pixelsOf(view))(view.width / 2, view.height / 2);
    expect(blue - red).toBeGreaterThan(100);
  });

  it("does not tell a secure or sealed airlock from another", () => {
    const dungeon = outpost();
    const [level] = dungeon.levels;
    const as = (type) =>
      opsOf(dungeon, {
        ...level,
        doorways: level.doorways.map((each) => (each.id === "sealed" ? { ...each, type } : each)),
      });
    expect(as("sealed")).toEqual(as("airlock"));
    expect(as("secure")).toEqual(as("airlock"));
    expect(as("wide")).not.toEqual(as("airlock"));
  });

  it("takes a GM's own floor and wall in place of all of ours", () => {
    const ops = STATIONS.flatMap((dungeon) =>
      opsOf(dungeon, undefined, { floor: "my/floor.png", wall: "my/wall.png" }),
    );
    expect(filesOf(ops.filter(({ layer }) => layer === "floor"))).toEqual(["my/floor.png"]);
    expect(filesOf(ops.filter(({ layer }) => layer === "wall"))).toEqual(["my/wall.png"]);
    expect(
      // A fate's water or moss lies over any floor.
      filesOf(ops.filter(({ kind }) => kind !== "wash"))
        .filter((file) => file.startsWith("floors/"))
        .sort(),
    ).toEqual(["floors/station-hull", "floors/station-waste"]);
  });

  it("draws a room of any kind, title and size from a GM's own tables", () => {
    const kinds = [
      "constructor",
      ...new Set(STATIONS.flatMap(({ levels }) => levels[0].rooms.map(({ kind }) => kind))),
    ];
    for (const kind of kinds) {
      for (const outline of [box(0, 0, 1, 1), box(0, 0, 1, 9), box(0, 0, 40, 3)]) {
        const ops = opsOf(hall([], "flat", { kind, outline, stock: { title: "Muster <b>" } }));
        expect(ops.flatMap(reachOf).every(Number.isFinite)).toBe(true);
        expect(ops.filter(({ layer }) => layer === "wall")).toHaveLength(4);
      }
    }
  });
});

describe.each(GRIDS)("on a %s grid", (grid) => {
  const handBuilt = { ...outpost(), grid: grid === "square" ? undefined : grid };

  it("each face of a wall stands within 2 px of its place beside the Scene's, and doorways are open", async () => {
    let tried = 0;
    for (const dungeon of [handBuilt, rolled("walls", grid, { rooms: 6 })]) {
      const [level] = dungeon.levels;
      const [frame, view] = [frameOf(dungeon, level), wholeView(dungeon, level)];
      expect(view.scale).toBe(frame.grid);
      const pixel = await pixelsOf({
        ...view,
        ground: "#0000",
        ops: opsOf(dungeon).filter(({ layer }) => layer === "wall"),
      });
      const isWall = (point) => pixel(...point)[3] > 127;
      const floors = level.rooms.map(({ outline }) => outline.map(frame.pixel));
      const face = WALL_FACE * frame.grid;
      for (const { ends, door, doorway } of wallsOf(level).filter(({ obstacle }) => !obstacle)) {
        if (doorway?.kind === "secret") continue;
        const [a, b] = ends.map(frame.pixel);
        for (const side of [1, -1]) {
          const at = (pixels) => stepped(midpoint(a, b), rightOf(towards(a, b)), side * pixels);
          if (!floors.some((ring) => contains(ring, at(face)))) continue;
          expect([2, face - 2, face + 2].map(at).map(isWall), `${ends}`).toEqual([!door, !door, false]);
          tried++;
        }
      }
    }
    expect(tried).toBeGreaterThan(70);
  });

  it("what blocks fills the Scene's walls round it, to 2 px", async () => {
    for (const symbol of ["reactor", "tank", "holotable", "container", "press", "pallets", "shelves"]) {
      const dungeon = hall([{ ...fixture(symbol, box(4, 4, 7, 6)), blocks: "sight" }], handBuilt.grid);
      const [level] = dungeon.levels;
      const frame = frameOf(dungeon, level);
      const ops = opsOf(dungeon).filter(
        ({ layer, file }) => ["inset", "prop"].includes(layer) && !file?.startsWith("deck/"),
      );
      const pixel = await pixelsOf({ ...wholeView(dungeon, level), ground: "#0000", ops });
      for (const { ends } of wallsOf(level).filter(({ obstacle }) => obstacle)) {
        const [a, b] = ends.map(frame.pixel);
        const solid = [2, -2].map((by) => pixel(...stepped(midpoint(a, b), rightOf(towards(a, b)), by))[3] > 200);
        expect(solid, `${symbol} ${ends}`).toEqual([true, false]);
      }
    }
  });

  it("exploring only adds to what is drawn, and only at the new rooms", () => {
    let dungeon = rolled("onward", grid, { rooms: 10, explore: true });
    let steps = 0;
    for (let [exit] = unexplored(dungeon); exit; [exit] = unexplored(dungeon), steps++) {
      const next = explore(dungeon, exit);
      const [before, after] = [textsOf(opsOf(dungeon)), opsOf(next)];
      const known = new Set(before);
      const added = next.levels[0].rooms.filter(({ id }) => !dungeon.levels[0].rooms.some((old) => old.id === id));
      const hulls = added.map(({ outline }) =>
        grownBox(boxOf(outline.map((point) => drawnAt(point, dungeon.grid))), 1.4),
      );
      expect(textsOf(after)).toEqual(expect.arrayContaining(before));
      expect(
        after.filter((op) => !known.has(JSON.stringify(op)) && !hulls.some((hull) => overlap(reachOf(op), hull))),
      ).toEqual([]);
      dungeon = next;
    }
    expect(steps).toBeGreaterThan(5);
  });

  it("a room looks the same from inside, whatever lies beyond its walls", async () => {
    const dungeon = rolled("alone", grid, { rooms: 8 });
    const [whole] = dungeon.levels;
    const level = { ...whole, doorways: whole.doorways.filter(({ kind }) => kind !== "secret") };
    const view = wholeView(dungeon, level, {}, 2400);
    const pixelAt = (point) =>
      drawnAt(point, dungeon.grid).map((cells, axis) => (cells - view.corner[axis]) * view.scale);
    const together = await pixelsOf({ ...view, ops: layered(opsOf(dungeon, level)) });
    for (const space of level.rooms) {
      const ring = space.outline.map(pixelAt);
      const [left, top, right, bottom] = boxOf(ring).map(Math.round);
      const ops = layered(opsOf(dungeon, { ...level, rooms: [space] }));
      const alone = await pixelsOf(partOf({ ...view, ops }, left, top, right - left, bottom - top));
      const inside = cellsOf([left, top, right, bottom]).filter(
        (point) =>
          (point[0] + point[1]) % fewOrAll(17, 5) === 0 &&
          contains(ring, point) &&
          edgesOf(ring).every((edge) => project(point, edge).away > 3),
      );
      const differing = inside.filter(([x, y]) => gapBetween(together(x, y), alone(x - left, y - top)) > 12);
      expect(differing.length / inside.length, space.kind).toBeLessThan(0.002);
    }
  });
});
