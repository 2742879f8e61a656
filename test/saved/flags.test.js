import { describe, expect, it } from "vitest";
import { generate } from "../../src/index";
import { checkDungeon } from "../../src/saved/check";
import { fromFlags } from "../../src/saved/flags";
import { InputError } from "../../src/text/input-error";
import { crypt } from "../documents/crypt";
import { toFlags } from "./saving";

describe("a saved plan", () => {
  it("comes back byte for byte", () => {
    for (let seed = 0; seed < 20; seed++) {
      const options = { typedDoors: true, passageContents: true, curvedTurns: seed % 2 === 0 };
      const dungeon = generate({ ruleset: "d100", seed: `a.b ${seed} 🐉`, rooms: 15, options });
      const stored = JSON.parse(JSON.stringify({ instance: "x", ...toFlags(dungeon) }));
      expect(JSON.stringify(fromFlags(stored))).toBe(JSON.stringify(dungeon));
    }
  });

  const flags = toFlags(crypt());
  it.each([
    ["no flags", undefined, /holds no plan/],
    ["no plan", { instance: "x" }, /holds no plan/],
    ["a cut plan", { ...flags, plan: flags.plan.slice(0, 20) }, /damaged at plan/],
    ["a cut level", { ...flags, levels: { 1: flags.levels[1].slice(0, 99) } }, /damaged at levels\.0/],
    ["a lost level", { ...flags, levels: {} }, /damaged at levels\.0/],
    ["no levels", { plan: flags.plan }, /damaged at levels/],
    ["a newer format", { plan: '{"schemaVersion":2,"levels":1}', levels: { 1: "packed" } }, /newer Tabledelve/],
  ])("with %s is reported", (_, stored, message) => {
    expect(() => fromFlags(stored)).toThrow(InputError);
    expect(() => fromFlags(stored)).toThrow(message);
  });
});

describe("checkDungeon", () => {
  it.each([
    ["levels.0.rooms.1.outline", (level) => level.rooms[1].outline.splice(2)],
    ["levels.0.rooms.0.centre.0", (level) => (level.rooms[0].centre[0] = 1e9)],
    ["levels.0.entrance.1", (level) => (level.entrance[1] = NaN)],
    ["levels.0.passages.0.width", (level) => delete level.passages[0].width],
    ["levels.0.doorways.2.kind", (level) => (level.doorways[2].kind = "curtain")],
    ["levels.0.doorways.1", (level) => (level.doorways[1].to = "nowhere")],
    ['levels.0 ("r1")', (level) => (level.rooms[1].id = "r1")],
    ["levels.0.number", (level) => (level.number = 3)],
  ])("finds damage at %s", (path, damage) => {
    const dungeon = crypt();
    damage(dungeon.levels[0]);
    expect(() => checkDungeon(dungeon)).toThrow(`damaged at ${path}.`);
  });
});
