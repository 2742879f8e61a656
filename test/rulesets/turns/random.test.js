// Stations that are placed by random legal moves.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { Stream } from "../../../src/dice/stream";
import { applyEdit } from "../../../src/edit/edit";
import { rerollRoom } from "../../../src/edit/reroll";
import { toDocuments } from "../../../src/index";
import { matOf, roomsPlaced } from "../../../src/rulesets/station/turns/board";
import { cellsAt } from "../../../src/rulesets/station/turns/offer";
import { finishBuild } from "../../../src/rulesets/station/turns/plan";
import { checkBuild } from "../../../src/saved/build";
import { checkDungeon } from "../../../src/saved/check";
import { expectSound } from "../../documents/sound.js";
import { boxOf, cellsIn, faultsOf } from "../station-rules";
import { fewOrAll } from "../../sample.js";
import { begin, choose, GM, move, PLAYERS, roll } from "./playing.js";

const CHECKER = resolve(process.env.TABLEDELVE_CHECKER ?? "../shared/tools/check-scene.mjs");
const checker = existsSync(CHECKER) ? await import(CHECKER) : undefined;

const MATS = [
  ["36x24", 8],
  ["24x36", 8],
  ["48x32", 12],
  ["36x24", 20],
  ["18x14", 6],
];
const GRIDS = ["flat", "pointy", "square"];
const CASES = Array.from({ length: fewOrAll(3, 200) }, (_, i) => [
  i,
  ...MATS[i % MATS.length],
  GRIDS[i % GRIDS.length],
]);

const stateOf = (build) => ({ ...build, moves: 0, notices: [] });
const named = (cells) => cells.map(String).sort();

/** Gives the last build, and what each placing was offered as. Every seventh has the rest placed part of the way in. */
function play(i, fit, rooms, grid) {
  const stream = new Stream("player", i);
  let build = begin({ seed: `t${i}`, rooms, options: { fit, grid } });
  const placings = [];
  const restAt = i % 7 === 6 ? stream.int(0, 15) : Infinity;
  while (build.phase !== "done") {
    const before = build;
    expect(build.turn).toBe((roomsPlaced(build) - Number(build.phase === "feature")) % PLAYERS.length);
    const choice = build.phase !== "roll" && choose(build, stream);
    const isRest = build.past.length === restAt;
    const rolls = !choice || (choice.offer.mayRollAgain && stream.int(0, 3) > 0);
    const after = isRest ? move(build, { kind: "rest" }, GM) : move(build, rolls ? roll(build, stream) : choice.action);
    build = checkBuild(JSON.parse(JSON.stringify(after)));
    if (!stream.int(0, 9)) {
      build = move(build, { kind: "undo" }, GM);
      expect(stateOf(build)).toEqual(stateOf(before));
    } else if (!isRest && !rolls) placings.push({ ...choice, number: roomsPlaced(build) });
  }
  return { build, placings };
}

function expectAsPlaced({ rooms, doorways }, { offer, turning, place, number }) {
  const room = rooms[number - 1];
  const cells = named(cellsAt(turning, place));
  if (offer.kind === "room") {
    expect([room.title, cellsIn(room.outline).sort()]).toEqual([offer.name, cells]);
    const earlier = rooms.slice(0, number - 1).map(({ id }) => id);
    const doors = doorways.filter(
      ({ from, to }) => [from, to].includes(room.id) && [from, to].some((id) => earlier.includes(id)),
    );
    const told = (all) => all.map(({ sill, type = "normal" }) => `${boxOf(sill)} ${type}`).sort();
    return expect(told(doors)).toEqual(told(place.doors));
  }
  const alike = room.features.filter(
    ({ name = "Stair", corners }) => name === offer.name && cells.includes(cellsIn(corners)[0]),
  );
  expect(
    named(
      alike
        .filter(({ kind }) => ["fixture", "steps", "tram"].includes(kind))
        .flatMap(({ corners }) => cellsIn(corners)),
    ),
  ).toEqual(cells);
}

const beside = (cell) => {
  const [x, y] = cell.split(",").map(Number);
  return named([
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ]);
};
const cellsUnder = (features) => features.flatMap(({ corners }) => cellsIn(corners));
const touch = (a, b) => a.flatMap(beside).some((cell) => b.includes(cell));

/** What the source asks beyond sizes and exits. */
function* faultsIn(room, level, mat) {
  const { kind, outline, features, partitions = [], rolls } = room;
  const [box, cells] = [boxOf(outline), cellsIn(outline)];
  const having = (wanted) => features.filter((each) => each.symbol === wanted || each.kind === wanted);
  if (box[0] < mat[0] || box[1] < mat[1] || box[2] > mat[2] || box[3] > mat[3]) yield "off the mat";
  const spans = [0, 1].some((axis) => box[axis] === mat[axis] && box[axis + 2] === mat[axis + 2]);
  if (["tramway", "sewer"].includes(kind) && !spans) yield "does not span the mat";
  const pits = level.rooms.filter((other) => other !== room && other.kind === "pit");
  if (kind === "pit" && (room.elevation !== -1 || pits.some((pit) => touch(cellsIn(pit.outline), cells)))) yield "pit";
  if (cellsUnder(having("fixture")).some((cell) => !cells.includes(cell))) yield "a feature outside";
  if (cellsUnder(having("bulkhead")).some((cell) => cellsUnder(having("fixture")).includes(cell)))
    yield "a hidden bulkhead";
  const solid = cellsUnder(features.filter(({ cover }) => cover));
  const podAt = ([x, y]) => partitions.filter(([a, b]) => (a[0] === b[0] ? x >= a[0] : y >= a[1])).length;
  for (let pod = 0; pod <= partitions.length; pod++) {
    const open = cells.filter((cell) => !solid.includes(cell) && podAt(cell.split(",").map(Number)) === pod);
    const reached = new Set(open.slice(0, 1));
    for (const cell of reached) for (const next of beside(cell)) if (open.includes(next)) reached.add(next);
    if (reached.size < open.length) yield "floor cut off";
  }
  // The skirmish adds cover of its own.
  const fixtures = having("fixture").filter(({ id }) => /-F\d+$/.test(id));
  const left = rolls.filter(({ departures }) => departures?.includes("dropped")).length;
  const owed = {
    bay: 4,
    vault: 4,
    pit: 4,
    hub: 4,
    atrium: 4,
    sewer: 4,
    pods: 4,
    tramway: 4,
    shop: 4,
    vestibule: 1,
    lobby: 1,
    corridor: 1,
    elevator: 1,
    "maintenance tube": 0,
  }[kind];
  if (owed !== undefined && fixtures.length + left !== owed) yield "feature count";
  if (kind === "pods") {
    const podOf = ({ corners }) => podAt(boxOf(corners));
    if (fixtures.length !== partitions.length + 1 || new Set(fixtures.map(podOf)).size < fixtures.length)
      yield "one to a pod";
  }
  if (kind === "atrium" && having("steps").length !== 1) yield "no stair";
  if (
    kind === "locker room" &&
    new Set(having("lockers").map(({ corners: [a, b] }) => `${b[0] - a[0]} ${b[1] - a[1]}`)).size !== 2
  )
    yield "lockers";
  const piles = fixtures.filter(({ symbol }) => symbol === "debris");
  if (piles.some((pile, i) => i && !touch(cellsUnder([pile]), cellsUnder(piles.slice(0, i))))) yield "piles apart";
  const tram = cellsUnder(having("tram"));
  if (kind === "tramway" && cellsUnder(fixtures).filter((cell) => tram.includes(cell)).length !== 1)
    yield "in the tram";
}

function expectSoundStation(dungeon) {
  checkDungeon(dungeon);
  const [scene] = toDocuments(dungeon).scenes;
  expectSound(scene);
  if (checker) expect(checker.checkScene(scene).faults).toEqual([]);
}

/** A full mat, or a room that others hang on, is a fair reason to refuse an edit. */
function unlessRefused(edit) {
  try {
    return edit();
  } catch (error) {
    if (error.name !== "InputError") throw error;
  }
}

describe("a station placed by random legal moves", { timeout: 60_000 }, () => {
  it.each(CASES)("is sound and keeps the rules (%i: %s, %i rooms, %s)", (i, fit, rooms, grid) => {
    const { build, placings } = play(i, fit, rooms, grid);
    expect(build.ending === "count").toBe(roomsPlaced(build) === rooms);
    const dungeon = finishBuild(build);
    const [level] = dungeon.levels;
    expect(level.rooms).toHaveLength(roomsPlaced(build));
    for (const placing of placings) expectAsPlaced(level, placing);
    expect(faultsOf(level)).toEqual([]);
    expect(
      level.rooms.flatMap((room) =>
        [...faultsIn(room, level, matOf(build))].map((fault) => `${room.id} ${room.kind}: ${fault}`),
      ),
    ).toEqual([]);
    expect(level.zones).toHaveLength(2);
    expect(level.objectives.length).toBeGreaterThan(0);
    expectSoundStation(dungeon);

    const { id } = level.rooms.find(({ kind }) => kind === "tramway" || kind === "sewer") ?? level.rooms.at(-1);
    const rerolled = rerollRoom(dungeon, id);
    expect(faultsOf(rerolled.levels[0])).toEqual([]);
    expectSoundStation(rerolled);
    for (const edit of [
      { action: "addRoom", room: id },
      { action: "removeRoom", room: level.rooms.at(-1).id },
      { action: "rollRest", keep: [id] },
    ]) {
      const edited = unlessRefused(() => applyEdit(dungeon, edit).dungeon);
      if (edited) expectSoundStation(edited);
    }
  });
});
