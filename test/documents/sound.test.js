import { describe, expect, it } from "vitest";
import { readDungeonFile } from "../../src/exports/files";
import { toDocuments } from "../../src/index";
import { fixture } from "../saved/fixtures";
import { expectSound, faultsOf, roleOf } from "./sound";

const CELL = 100;
let count = 0;
const id = () => String(++count).padStart(16, "0");
const pixels = (text) => text.split(/[ ,]/).map((cells) => Math.round(cells * CELL));
const flagged = (role) => ({ flags: { tabledelve: { role } } });

const wall = (ends, more) => ({ _id: id(), c: pixels(ends), ...more });
const walls = (line) => line.split(" ").flatMap((to, i, all) => (i ? wall(`${all[i - 1]} ${to}`) : []));

function drawing(role, line, more) {
  const shape = { type: "p", width: CELL, height: CELL, points: pixels(line) };
  const paint = { fillType: Number(role !== "wall"), fillColor: "#ffffff", strokeColor: "#000000", strokeWidth: 17 };
  return { _id: id(), x: 0, y: 0, shape, ...paint, locked: true, ...flagged(role), ...more };
}

function region(ring, type, more) {
  const system = type === "pauseGame" ? { once: true } : { destination: `Scene.${id()}.Region.${id()}` };
  const behaviors = type ? [{ _id: id(), name: type, type, system }] : [];
  const shapes = [{ type: "polygon", points: pixels(ring) }];
  return { _id: id(), name: "Region", color: "#000000", shapes, visibility: 0, behaviors, ...more };
}

const [WEST, EAST] = ["2,2 7,2 7,7 2,7 2,2", "8,2 13,2 13,7 8,7 8,2"];
const IN_THE_EAST = "11,5 12,5 12,6 11,6";

/** Two rooms of 5 x 5, with a door between them as its first wall. The party starts in the west. */
const twoRooms = () => ({
  name: "Two rooms",
  width: 1500,
  height: 900,
  padding: 0,
  navigation: false,
  tokenVision: true,
  grid: { type: 1, size: CELL, distance: 5, units: "ft" },
  initial: { x: 350, y: 350 },
  walls: [wall("7,4 7,5", { door: 1 }), ...walls("7,4 7,2 2,2 2,7 7,7 7,5 8,5 8,7 13,7 13,2 8,2 8,4 7,4")],
  drawings: [
    ...[WEST, EAST, "7,4 8,4 8,5 7,5 7,4"].map((ring) => drawing("floor", ring)),
    drawing("wall", WEST),
    drawing("wall", "8,4 8,2 13,2 13,7 8,7 8,5 7,5 7,4 8,4"),
  ],
  notes: [{ _id: id(), x: 1050, y: 450, text: "2", entryId: id(), ...flagged("room") }],
  regions: [],
});

const changed = (...changes) => changes.reduce((scene, change) => (change(scene), scene), twoRooms());
const kindsIn = (scene, options) => [...new Set(faultsOf(scene, options).map((fault) => fault.split(":")[0]))];

const door = (fields) => (scene) => Object.assign(scene.walls[0], fields);
const set = (fields) => (scene) => Object.assign(scene, fields);
const add =
  (kind, ...documents) =>
  (scene) =>
    scene[kind].push(...structuredClone(documents));
const paint = set({ drawings: [], background: { src: "map.webp" } });
const sealed = door({ door: 0 });
const oneWay = (dir) => add("walls", wall("7,4 7,5", { dir, sight: 0 }));
const teleport = add("regions", region(IN_THE_EAST, "teleportToken"));
const secondSecretDoor = (scene) => {
  scene.walls.push(wall("8,4 8,5", { door: 2 }));
  scene.drawings.push(drawing("wall", "8,4 8,5"));
};

/** The east room has not been seen. */
function unexplored(scene) {
  door({ flags: { tabledelve: { doorway: "d", role: "unexplored" } } })(scene);
  scene.walls = scene.walls.filter(({ c }) => Math.min(c[0], c[2]) < 800);
  scene.drawings = [0, 2, 3].map((i) => scene.drawings[i]);
  scene.notes = [];
}
const cap = add("walls", wall("8,4 8,5", { flags: { tabledelve: { cap: "d" } } }));

describe("a scene is sound", () => {
  it.each([
    ["with a plain door", []],
    ["when painted", [paint]],
    ["with a secret door at each end of a doorway", [door({ door: 2 }), secondSecretDoor]],
    ["with a capped door", [unexplored, cap]],
    ["with a one-way door that leads to a teleport", [oneWay(1), teleport]],
    [
      "with a room that tokens only arrive in",
      [sealed, teleport, (scene) => Object.assign(scene.regions[0], flagged("arrival"))],
    ],
    [
      "with a pillar off the grid",
      [
        add("walls", ...walls("4.3,4.3 4.7,4.3 4.5,4.7 4.3,4.3")),
        add("drawings", drawing("feature", "4.3,4.3 4.7,4.3 4.5,4.7")),
      ],
    ],
    [
      "with ink that bends aside for a pier",
      [(scene) => (scene.drawings[3] = drawing("wall", "2,2 3.05,2 3.05,2.12 3.19,2.12 3.19,2 7,2 7,7 2,7 2,2"))],
    ],
    ["overland, where there are no walls", [set({ walls: [], tokenVision: false, ...flagged("overland") })]],
  ])("%s", (_, changes) => expectSound(changed(...changes)));
});

describe("the checks find", () => {
  it.each([
    ["bad field", set({ darkness: 1 })],
    ["bad id", (scene) => (scene.notes[0]._id = scene.walls[0]._id)],
    ["no colour", (scene) => delete scene.drawings[0].fillColor],
    ["unlocked drawing", (scene) => (scene.drawings[0].locked = false)],
    ["bad role", add("drawings", drawing("rug", IN_THE_EAST))],
    ["bad frame", set({ padding: 0.25 })],
    ["bad frame", set({ width: 16_400 })],
    ["bad frame", (scene) => delete scene.grid.units],
    ["wall out of frame", set({ width: 1300 })],
    ["scene on show", set({ active: true })],
    ["clash", add("walls", wall("3,1 3,3"))],
    ["clash", add("walls", wall("3,2 4,2"))],
    ["clash", oneWay(1), oneWay(2)],
    ["loose end", (scene) => (scene.walls[2].c[0] -= 10)],
    ["loose end", door({ c: pixels("7,4 7,4.6") })],
    ["off the grid", add("walls", ...walls("2,3.4 4,3.4"))],
    ["floor open to rock", (scene) => scene.walls.splice(2, 1)],
    ["floor open to rock", (scene) => (scene.walls[2].move = 0)],
    ["wall in rock", add("walls", wall("3,8 5,8"))],
    ["door into rock", (scene) => (scene.walls[2].door = 1)],
    ["no cap", unexplored],
    ["no cap", unexplored, paint],
    ["no ink", (scene) => scene.drawings.pop()],
    ["in rock", set({ initial: { x: 750, y: 250 } })],
    ["entrance out of frame", set({ initial: { x: 9000, y: 250 } })],
    ["leak", paint, (scene) => scene.walls.splice(2, 1)],
    ["note out of reach", sealed],
    ["note out of reach", sealed, paint],
    ["note out of reach", oneWay(2)],
    ["floor out of reach", sealed],
    ["teleport out of reach", sealed, teleport],
    ["teleport out of reach", add("regions", region("3,3 3.4,3 3.4,3.4", "teleportToken"))],
    ["no way back", oneWay(1)],
    ["no way back", sealed, add("regions", region(IN_THE_EAST, undefined, flagged("arrival")))],
    ["no token vision", set({ tokenVision: false })],
    ["text on show", add("drawings", drawing("label", IN_THE_EAST, { text: "2", textColor: "#000000" }))],
    ["drawing above the fog", add("drawings", drawing("feature", IN_THE_EAST, { interface: true }))],
    ["trap on show", add("regions", region(IN_THE_EAST, "pauseGame", { visibility: 2 }))],
    ["public note", (scene) => delete scene.notes[0].entryId],
    ["secret door on show", door({ door: 2 }), add("drawings", drawing("door", "6.8,4.2 7.2,4.2 7.2,4.8 6.8,4.8"))],
    ["secret door in a niche", door({ door: 2 })],
    ["no ink", add("walls", wall("8,4 8,5", { door: 2 }))],
  ])("%s (%#)", (kind, ...changes) => expect(kindsIn(changed(...changes))).toContain(kind));

  it("a scene of 13 that is given to 14", () => {
    expect(kindsIn(changed(paint), { foundry: 14 })).toEqual(["bad field", "no level"]);
  });

  it("a way between walls that holds no centre", () => {
    const bend = add("walls", ...walls("7.25,4 7.25,4.75"), ...walls("7.75,5 7.75,4.25"));
    expect(kindsIn(changed(bend))).toContain("note out of reach");
  });

  it.each(["flat", "pointy"])("rooms walled off on %s hexes", (grid) => {
    const [scene] = toDocuments({ ...readDungeonFile(fixture("0.1.0", "station.dungeon.json")), grid }).scenes;
    expectSound(scene);
    const shut = { ...scene, regions: [], walls: scene.walls.map((each) => ({ ...each, door: 0 })) };
    expect(kindsIn(shut)).toContain("note out of reach");
    expect(kindsIn({ ...scene, drawings: scene.drawings.filter((each) => roleOf(each) !== "wall") })).toEqual([
      "no ink",
    ]);
  });
});
