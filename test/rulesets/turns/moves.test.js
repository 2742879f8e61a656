import { describe, expect, it } from "vitest";
import { Stream } from "../../../src/dice/stream";
import { rollTableData } from "../../../src/documents/roll-table";
import { pictureOf } from "../../../src/exports/picture";
import { Hand } from "../../../src/foundry/turns/hand";
import { matOf, roomsPlaced } from "../../../src/rulesets/station/turns/board";
import { offerOf } from "../../../src/rulesets/station/turns/offer";
import { finishBuild, previewOf } from "../../../src/rulesets/station/turns/plan";
import { startBuild } from "../../../src/rulesets/station/turns/start";
import { checkBuild } from "../../../src/saved/build";
import { BUILT_IN_TABLES } from "../../../src/tables/built-in";
import { boxOf, faultsOf } from "../station-rules";
import { begin, choose, endTurn, GM, move, PLAYERS, roll } from "./playing.js";

const [BAY, LOCKERS, PIT, VESTIBULE, HUB, PODS, TRAMWAY, SHOP] = [2, 4, 6, 8, 13, 15, 17, 18];
const dice = () => new Stream("moves");
const rolling = (build, ...first) => move(build, roll(build, dice(), first));

/** Puts the room in hand as near the middle of the mat as it goes, and its features anywhere. */
function centred(build, turning = 0) {
  const [left, top, right, bottom] = matOf(build);
  const { places, size } = offerOf(build).turnings[turning];
  const off = ({ at }) => Math.abs(2 * at[0] + size[0] - left - right) + Math.abs(2 * at[1] + size[1] - top - bottom);
  const [{ at }] = places.toSorted((a, b) => off(a) - off(b));
  return endTurn(move(build, { kind: "place", turning, at }), dice());
}
const withHub = (request) => centred(rolling(begin(request), HUB, 8));

it('"Place it for me" leaves space all round the first room, and does not always choose one place', () => {
  const corners = ["a", "b", "c", "d", "e", "f"].map((seed) => {
    const build = rolling(begin({ seed, options: { fit: "36x24" } }), HUB, 8);
    const hand = new Hand(build, offerOf(build));
    hand.chooseForMe();
    const [[left, top, right, bottom], { at }, { size }] = [matOf(build), hand.move, hand.turning];
    const margins = [at[0] - left, at[1] - top, right - at[0] - size[0], bottom - at[1] - size[1]];
    expect(Math.min(...margins), seed).toBeGreaterThanOrEqual(2);
    return String(at);
  });
  expect(new Set(corners).size).toBeGreaterThan(3);
});

function editedRooms(change) {
  const table = BUILT_IN_TABLES.get("station.room");
  const shelf = { tables: BUILT_IN_TABLES, uuidOf: (id) => `RollTable.${id}` };
  return [rollTableData({ ...table, rows: table.rows.map((row) => ({ ...row, ...change(row) })) }, shelf)];
}

describe("building in turns", { timeout: 30_000 }, () => {
  it("starts a skirmish on the usual mat, and refuses what cannot be built", () => {
    expect(begin()).toMatchObject({ rooms: 8, options: { fit: "36x24", skirmish: true }, phase: "roll", turn: 0 });
    expect(() => begin({ ruleset: "d100" })).toThrow("Only a station");
    expect(() => begin({ levels: 2 })).toThrow("one level");
    expect(() => begin({ rooms: 1 })).toThrow("at least 2 rooms");
    for (const fit of ["8x30", "300x30"]) expect(() => begin({ options: { fit } })).toThrow("from 12 to 100");
    for (const players of [[], [PLAYERS[0], PLAYERS[0]]])
      expect(() => startBuild({ ruleset: "station" }, players)).toThrow("each once");
  });

  it("refuses a move that is out of turn, stale, out of phase or illegal, and changes nothing", () => {
    const start = begin();
    const ann = { id: "ann", isGM: false };
    const held = rolling(start, HUB);
    const copy = structuredClone(held);
    const { action } = choose(held, dice());
    expect(() => move(held, action, { id: "bo", isGM: false })).toThrow("It is Ann's turn.");
    expect(() => move(held, { ...action, moves: start.moves })).toThrow("has changed");
    expect(() => move(start, action)).toThrow("Roll a room first.");
    expect(() => move(held, { kind: "roll" })).toThrow("Place the room");
    expect(() => move(held, { ...action, at: [0, 0] })).toThrow("Hub cannot go there");
    expect(() => move(held, { ...action, turning: 9 })).toThrow("cannot be turned");
    expect(() => move(held, { kind: "place" })).toThrow("no move");
    for (const kind of ["undo", "rest"]) expect(() => move(held, { kind }, ann)).toThrow("Only a GM");
    expect(() => move(start, { kind: "undo" }, GM)).toThrow("no move to undo");
    expect(() => finishBuild(held)).toThrow("not complete");
    const laid = move(held, action, GM);
    expect(held).toEqual(copy);
    expect(() => move(laid, { kind: "place", turning: 0, at: [0, 0] })).toThrow("free floor in its room");
  });

  it("takes only totals that the dice could show", () => {
    const build = begin();
    const { totals } = roll(build, dice(), [VESTIBULE, 4, 5]);
    expect(offerOf(move(build, { kind: "roll", totals }))).toMatchObject({
      name: "Vestibule",
      text: "4 by 5 hexes. One exit.",
    });
    for (const wrong of [[], totals.slice(0, -1), [...totals, 1], totals.with(0, 21), totals.with(1, 9)])
      expect(() => move(build, { kind: "roll", totals: wrong })).toThrow("do not match");
  });

  it("rolls a room again if it fits nowhere, and finds one after the third", () => {
    const once = rolling(begin({ options: { fit: "12x12" } }), BAY, 15, 15);
    expect(once).toMatchObject({ phase: "roll", turn: 0, notices: [expect.stringContaining("Bay fits nowhere")] });
    const twice = rolling(once, PIT, 10, 10);
    expect(twice.phase).toBe("roll");
    expect(rolling(twice, PODS)).toMatchObject({ phase: "room", turn: 0 });
  });

  it("lets a player choose one to four pods, each with an airlock and a feature", () => {
    const held = rolling(centred(rolling(begin(), TRAMWAY, 2, 4), 1), PODS, 2, 3);
    expect(offerOf(held).pods.choices).toEqual([1, 2, 3, 4]);
    for (const pods of [1, 4]) {
      const { turnings, toCome } = offerOf(held, pods);
      const [{ at, doors }] = turnings[0].places;
      expect([doors.length, toCome.length, turnings[0].cells.length]).toEqual([pods, pods, 6 * pods]);
      const laid = move(held, { kind: "place", turning: 0, at, pods });
      expect([laid.turn, endTurn(laid, dice()).turn]).toEqual([1, 2]);
    }
    expect(() => move(held, { ...choose(held, dice()).action, pods: 5 })).toThrow("Choose from 1, 2, 3, 4");
  });

  it("runs a tramway either way, with the tram's doors across it", () => {
    const held = rolling(begin(), TRAMWAY, 3, 5);
    expect(offerOf(held).turnings.map(({ size }) => size)).toEqual([
      [3, 24],
      [36, 3],
    ]);
    const { corners, doors } = previewOf(centred(held, 1)).levels[0].rooms[0].features.find(
      ({ kind }) => kind === "tram",
    );
    const [left, top, right, bottom] = boxOf(corners);
    expect([right - left, bottom - top]).toEqual([5, 3]);
    expect(doors.map(([a, b]) => [a[0], b[0]])).toEqual([
      [left, left],
      [right, right],
    ]);
  });

  it("has players place a row's own furniture", () => {
    expect(offerOf(rolling(begin(), SHOP)).toCome).toEqual(["Shelves", "Shelves", "Shelves", "Desk"]);
    expect(offerOf(rolling(begin(), LOCKERS)).toCome.slice(0, 2)).toEqual(["Lockers", "Lockers"]);
  });

  it("shuts the last exit only with a room that has no other place, which may be rolled again", () => {
    const held = rolling(centred(rolling(begin(), VESTIBULE)), VESTIBULE);
    expect(offerOf(held).mayRollAgain).toBe(true);
    const again = rolling(held, HUB, 8);
    expect(offerOf(again).name).toBe("Hub");
    expect(offerOf(move(again, { kind: "undo" }, GM)).name).toBe("Vestibule");
    const shut = endTurn(held, dice());
    expect(shut).toMatchObject({ phase: "done", ending: "shut", notices: [expect.stringContaining("2 of 8")] });
    expect(finishBuild(shut).levels[0].zones).toHaveLength(2);
    expect(move(held, { kind: "rest" }, GM).ending).toBe("count");
  });

  it("places the rest from any phase, and undoes that as one move", () => {
    const start = withHub();
    const held = rolling(start, SHOP);
    for (const build of [begin(), start, held, move(held, choose(held, dice()).action)]) {
      const done = move(build, { kind: "rest" }, GM);
      expect([done.ending, roomsPlaced(done)]).toEqual(["count", 8]);
      expect(faultsOf(finishBuild(done).levels[0])).toEqual([]);
      expect(() => move(done, { kind: "roll" })).toThrow("complete");
      expect(move(done, { kind: "undo" }, GM).rolled).toEqual(build.rolled);
    }
  });

  it("ends when the mat is full", () => {
    const done = move(begin({ rooms: 50, options: { fit: "16x14" } }), { kind: "rest" }, GM);
    expect(done).toMatchObject({ phase: "done", ending: expect.stringMatching(/full|shut/) });
  });

  it("rolls on the GM's copies, and keeps their secrets out", () => {
    const tables = editedRooms(
      ({ means }) => means.kind === "hub" && { text: "Nexus: 7 hexes square. GM: [[1d4]] spies" },
    );
    const held = rolling(begin({ tables }), HUB);
    expect(offerOf(held)).toMatchObject({ name: "Nexus", turnings: [{ size: [7, 7] }] });
    expect(JSON.stringify(checkBuild(held))).not.toContain("spies");
    const done = move(held, { kind: "rest" }, GM);
    expect(finishBuild(done, { tables, name: "Ours" })).toMatchObject({
      name: "Ours",
      tables: [{ id: "station.room" }],
    });
  });

  it("draws the mat, even when it is empty", () => {
    for (const build of [begin(), withHub()]) {
      const plan = previewOf(build);
      expect(plan.levels[0].bounds).toEqual(matOf(build));
      expect(JSON.stringify(pictureOf(plan, plan.levels[0]))).not.toMatch(/NaN|Infinity/);
    }
  });

  it("says where a saved build is damaged, or that it is newer", () => {
    const build = endTurn(rolling(withHub(), VESTIBULE), dice());
    const broken = (change) => {
      const copy = structuredClone(build);
      change(copy);
      return () => checkBuild(copy);
    };
    expect(broken((copy) => (copy.schemaVersion = 2))).toThrow("newer");
    expect(broken((copy) => (copy.turn = 3))).toThrow("at turn");
    expect(broken((copy) => (copy.phase = "room"))).toThrow("at phase");
    expect(broken((copy) => delete copy.options.fit)).toThrow("options.fit");
    expect(broken((copy) => copy.rolled[0].laid.outline.reverse())).toThrow("rolled.0.laid.outline");
    expect(broken((copy) => (copy.rolled[1].laid.joins[0].room = 1))).toThrow("rolled.1.laid.joins");
    expect(() => checkBuild(null)).toThrow("damaged");
  });
});
