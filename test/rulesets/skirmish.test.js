import { describe, expect, it } from "vitest";
import { Stream } from "../../src/dice/stream";
import { OVERVIEW_PAGE_ID } from "../../src/documents/ids";
import { applyEdit } from "../../src/edit/edit";
import { explore, generate, toDocuments, unexplored } from "../../src/index";
import { generateOn } from "../../src/rulesets/generate";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";
import { textOf } from "../documents/reading";
import { expectSound } from "../documents/sound";
import { expectWhole, randomEdit, tried } from "../edit/station-edits";
import { fewOrAll } from "../sample.js";
import { battleFaults, hasTwoRoutes, openRooms, stepsFrom, walkBetween } from "./skirmish-rules";
import { boxOf, faultsOf } from "./station-rules";

const seeds = (few, many) => Array.from({ length: fewOrAll(few, many) }, (_, i) => i);
const GRIDS = ["flat", "pointy", "square"];
const requestFor = (n, options, more) => ({
  ruleset: "station",
  seed: `battle ${n}`,
  options: { skirmish: true, grid: GRIDS[n % 3], ...options },
  ...more,
});
const skirmish = (...asked) => generate(requestFor(...asked));
const briefingOf = (dungeon) => textOf(toDocuments(dungeon).journal, OVERVIEW_PAGE_ID);
const kindsOfTable = (dungeon) => toDocuments(dungeon).tables.map(({ flags }) => flags.tabledelve.kind);
const SLOW = 300_000;

describe("a rolled skirmish", () => {
  it.each(["36x24", ""])(
    "has two routes, fair zones and objectives, and cover, with fit=%s",
    { timeout: SLOW },
    (fit) => {
      for (const n of seeds(3, 200)) {
        const dungeon = skirmish(n, { fit });
        const [level] = dungeon.levels;
        const [left, top, right, bottom] = boxOf(level.rooms.flatMap(({ outline }) => outline));
        const [{ box }] = level.zones;
        expect([...faultsOf(level), ...battleFaults(dungeon), ...openRooms(level, 7)], `${n}`).toEqual([]);
        expect(hasTwoRoutes(level), `${n}`).toBe(true);
        expect(walkBetween(level, dungeon.grid), `${n}`).toBeGreaterThanOrEqual(8);
        expect((box[2] - box[0]) * (box[3] - box[1]), `${n}`).toBeGreaterThanOrEqual(6);
        if (fit) expect(right - left <= 36 && bottom - top <= 24, `${n}`).toBe(true);
      }
    },
  );

  it("has a Region that players see for each zone, and a briefing with the true distances", () => {
    for (const n of seeds(3, 12)) {
      const dungeon = skirmish(n, { fit: "36x24" }, { levels: 1 + (n % 2) });
      const [[level], { scenes }] = [dungeon.levels, toDocuments(dungeon)];
      for (const scene of scenes) expectSound(scene, `${n}`);
      const zones = scenes
        .flatMap(({ regions }) => regions)
        .filter(({ flags }) => flags?.tabledelve.role === "deployment");
      expect(zones.map(({ visibility }) => visibility)).toEqual([2, 2]);
      const briefing = briefingOf(dungeon);
      const span = (steps) => (dungeon.grid ? `${steps} hexes` : `${5 * steps} ft`);
      expect(briefing).toContain(`a walk of ${span(walkBetween(level, dungeon.grid))} apart`);
      expect(briefing).toContain("Two separate routes");
      for (const { at, name } of level.objectives)
        for (const zone of level.zones)
          for (const words of [name, span(stepsFrom(zone, level, dungeon.grid)(at))]) expect(briefing).toContain(words);
    }
  });

  it("can have every objective and every piece of cover", () => {
    const levels = seeds(90, 90).map((n) => skirmish(n, {}, { rooms: 2 }).levels[0]);
    const rolls = levels.flatMap(({ rooms, objectives }) => [...rooms, ...objectives]).flatMap((each) => each.rolls);
    for (const { name, rows } of ["objective", "cover"].map((id) => BUILT_IN_TABLES.get(`station.${id}`)))
      expect(new Set(rolls.filter(({ table }) => table === name).map(({ row }) => row)).size).toBe(rows.length);
  });

  it("has rumours and wanderers only if asked", () => {
    expect(kindsOfTable(skirmish(1, {}, { rooms: 14 })).filter((kind) => /rumours|wandering/.test(kind))).toEqual([]);
    expect(kindsOfTable(skirmish(1, { wanderers: true }, { rooms: 14 }))).toEqual(
      expect.arrayContaining(["rumours", "wandering"]),
    );
    expect(skirmish(1, { skirmish: false }, { rooms: 3 }).options).not.toHaveProperty("wanderers");
  });
});

describe("a mat", () => {
  it("is spanned by every tramway and sewer", { timeout: SLOW }, () => {
    const spans = seeds(14, 100)
      .flatMap((n) => skirmish(n, { skirmish: n % 4 === 0, fit: "50x44" }, { rooms: 8 }).levels[0].rooms)
      .filter(({ kind }) => kind === "tramway" || kind === "sewer")
      .map(({ outline }) => boxOf(outline));
    expect(new Set(spans.map((box) => box[3] - box[1]))).toEqual(new Set([44]));
  });
});

describe("a skirmish on any level", () => {
  it("has zones and an objective, even in one or two rooms, and its key tells of its routes", { timeout: SLOW }, () => {
    for (const n of seeds(16, 200)) {
      const rooms = 1 + (n % 4);
      const [built] = skirmish(n, { skirmish: false, adventure: false }, { rooms }).levels;
      for (const room of built.rooms) for (const field of ["stock", "fate"]) delete room[field];
      const dungeon = generateOn(requestFor(n, {}, { rooms }), built);
      expect(battleFaults(dungeon, { cramped: true }), `${n}`).toEqual([]);
      expectWhole(dungeon, `${n}`);
      expect(briefingOf(dungeon).includes("Two separate routes"), `${n}`).toBe(hasTwoRoutes(dungeon.levels[0]));
    }
  });
});

describe("editing a skirmish", () => {
  const battleOf = ({ levels: [{ zones, objectives }] }) => ({ zones, objectives });

  it("keeps it sound", { timeout: SLOW }, () => {
    for (const n of seeds(3, 24)) {
      const stream = new Stream("edits", n);
      let dungeon = skirmish(n, { fit: n % 2 ? "44x30" : "" });
      for (let i = 0; i < 10; i++) {
        const [{ rooms, zones, objectives }] = dungeon.levels;
        const [zone, { room, at }] = [stream.pick(zones), stream.pick(objectives)];
        const others = [
          { action: "reroll", room: stream.pick([zone.room, stream.pick(rooms).id]), choice: { how: "shape" } },
          { action: "reroll", room: zone.room, choice: { how: "pick", contents: ["creatures", "trap"] } },
          { action: "settle", room: zone.room, actor: { name: "Guard", uuid: "Actor.Guard00000000000" } },
          { action: "addProp", room, at, prop: "crate" },
          { action: "addProp", room: zone.room, at: [zone.box[0] + 0.5, zone.box[1] + 0.5], prop: "crate" },
          { action: "addLevel" },
        ];
        const edit = stream.flip() ? randomEdit(dungeon, stream) : stream.pick(others);
        dungeon = tried(dungeon, edit) ?? dungeon;
        expect(battleFaults(dungeon), `${n} ${i} ${edit.action}`).toEqual([]);
      }
      // A GM may put a crate before a door.
      for (const room of dungeon.levels[0].rooms)
        room.features = room.features.filter(({ id }) => !id.endsWith("-crate"));
      expectWhole(dungeon, `${n}`);
    }
  });

  it("moves nothing that can stay, and says what it moved", () => {
    const dungeon = skirmish(2);
    const [blue, red] = dungeon.levels[0].zones;
    const reroll = (room, choice) => applyEdit(dungeon, { action: "reroll", room, choice }).dungeon;
    expect(battleOf(reroll(red.room, { how: "pick", contents: ["treasure"] }))).toEqual(battleOf(dungeon));
    expect(battleOf(reroll(red.room, { how: "pick", contents: ["creatures"] })).zones[1].room).not.toBe(red.room);
    expect(() => reroll(blue.room, { how: "pick", contents: ["trap"] })).toThrow(/Move the entrance first/);
    const { notes } = applyEdit(dungeon, { action: "assign", room: red.room, role: "entrance" });
    expect(notes.join()).toMatch(/Blue zone is now in/);
  });

  it("gives no zones to one that was saved without them, and keeps its rumours", () => {
    const old = skirmish(3);
    for (const field of ["zones", "objectives"]) delete old.levels[0][field];
    delete old.options.wanderers;
    const { dungeon } = applyEdit(old, { action: "reroll", room: "L1-R2", choice: { how: "contents" } });
    expect(battleOf(dungeon)).toEqual({});
    expect(kindsOfTable(dungeon)).toContain("rumours");
  });

  it("shows each zone and objective once its room is explored", () => {
    let dungeon = skirmish(4, {}, { explore: true });
    expect(battleOf(dungeon).zones.map(({ side }) => side)).toEqual([1]);
    expect(briefingOf(dungeon)).not.toContain("Red zone");
    expectSound(toDocuments(dungeon).scenes[0]);
    while (unexplored(dungeon).length) dungeon = explore(dungeon, unexplored(dungeon)[0]);
    expect(battleOf(dungeon)).toEqual(battleOf(skirmish(4)));
  });
});
