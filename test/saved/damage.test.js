// Whatever one change does to something saved, it is either refused with an InputError or can still be played.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { overlandPlan, sitePlan } from "../../src/campaign/maps";
import { actionsOpen, waysOpen } from "../../src/campaign/open";
import { newCampaign } from "../../src/campaign/start";
import { step } from "../../src/campaign/step";
import { explore, rerollRoom, toDocuments, unexplored } from "../../src/index";
import { fromCampaignFlags, toCampaignFlags } from "../../src/saved/campaign";
import { checkDungeon } from "../../src/saved/check";
import { fromFlags } from "../../src/saved/flags";
import { fromSettingFile } from "../../src/saved/setting-file";
import { PARTY, play } from "../campaign/playing";
import { fixture, rulesetsIn } from "./fixtures";
import { expectRefusedOrUsable, frozen, replaced, unlessRefused } from "./mutations";

const saved = (file) => frozen(JSON.parse(fixture("0.1.0", file)));
const campaign = frozen(JSON.parse(saved("campaign.flags.json").campaign));
const at = (path) => path.split(".");

function drawMaps(played) {
  const plans = [overlandPlan(played), ...played.sites.flatMap(({ id }) => sitePlan(played, id) ?? [])];
  return plans.map((plan) => toDocuments(plan));
}

describe("one change to", () => {
  it.each(rulesetsIn("0.1.0"))("a plan of %s", (ruleset) => {
    expectRefusedOrUsable(saved(`${ruleset}.dungeon.json`), 60, (dungeon) => {
      const { scenes } = toDocuments(dungeon);
      expect(scenes.flatMap(({ walls }) => walls.flatMap(({ c }) => c)).every(Number.isInteger)).toBe(true);
      const [exit] = unexplored(dungeon);
      if (exit) unlessRefused(() => toDocuments(explore(dungeon, exit)));
      unlessRefused(() => toDocuments(rerollRoom(dungeon, dungeon.levels[0].rooms[0]?.id)));
      return scenes;
    });
  });

  it("a journal's flags", () => {
    const flags = saved("d8.flags.json");
    const text = (part) => (typeof part === "object" ? JSON.stringify(part) : part);
    expectRefusedOrUsable({ ...flags, plan: JSON.parse(flags.plan) }, 50, (changed) =>
      toDocuments(fromFlags({ ...changed, plan: text(changed.plan) })),
    );
  });

  it.each([
    ["in a fight", campaign],
    ["in a maze", play(campaign, "disengage").campaign],
    ["overland", { ...campaign, encounter: undefined, delve: undefined }],
  ])("a campaign %s", (_, state) => {
    expectRefusedOrUsable(state, 50, (changed) => {
      const loaded = frozen(fromCampaignFlags(toCampaignFlags(changed)));
      const actions = [
        ...waysOpen(loaded).map(({ direction }) => ({ type: "move", direction })),
        ...actionsOpen(loaded).map((type) => ({ type, total: 30, attribute: "LK", level: 1, what: "target" })),
      ];
      for (const action of actions) unlessRefused(() => step(loaded, action));
      return drawMaps(loaded);
    });
  });

  it("a setting file", () => {
    expectRefusedOrUsable(saved("setting.json"), 60, (changed) => {
      const setting = fromSettingFile(JSON.stringify(changed));
      const played = play(newCampaign({ seed: "changed", setting, party: PARTY }), "enter").campaign;
      expect(fromCampaignFlags(toCampaignFlags(played))).toEqual(played);
      return drawMaps(played);
    });
  });
});

it("any JSON at all is refused as a plan, as flags and as a setting", () => {
  const readers = [checkDungeon, fromFlags, fromCampaignFlags, (value) => fromSettingFile(JSON.stringify(value))];
  const isRefused = (value) => readers.every((read) => unlessRefused(() => read(value)) === undefined);
  fc.assert(fc.property(fc.jsonValue(), isRefused), { seed: 1, numRuns: 100 });
});

describe("damage is named", () => {
  const [dungeon, station] = [saved("d100.dungeon.json"), saved("station.dungeon.json")];
  const [{ rooms, doorways }] = dungeon.levels;
  const feature = { id: "f", corners: Array(4).fill(rooms[0].centre) };

  it.each([
    ["levels.0.rooms.0.outline", "levels.0.rooms.0.outline.0.0", 1999],
    ["levels.0.rooms.0.outline", "levels.0.rooms.0.outline", rooms[0].outline.toReversed()],
    ["levels.0.rooms.0.outline", "levels.0.rooms.0.outline", Array(3).fill(rooms[0].centre)],
    ["levels.0.doorways.0", "levels.0.doorways.0.far", doorways.at(-1).far],
    ["levels.0.rooms.0.features.0", "levels.0.rooms.0.features", [{ ...feature, kind: "prop" }]],
    ["levels.0.rooms.0.features.0", "levels.0.rooms.0.features", [{ ...feature, kind: "tram" }]],
    ["levels.0.rooms.0.features.0", "levels.0.rooms.0.features", [{ ...feature, kind: "entrance", unexplored: true }]],
    [
      "levels.0.rooms.0.features.0",
      "levels.0.rooms.0.features",
      [{ ...feature, kind: "prop", prop: "mat", blocks: "sight" }],
    ],
  ])("at %s (%#)", (where, path, value) => {
    expect(() => checkDungeon(replaced(dungeon, at(path), value))).toThrow(`damaged at ${where}.`);
  });

  it("in a lamp, a source and a foe", () => {
    expect(() => checkDungeon(replaced(station, at("levels.0.rooms.0.lighting.dim"), 1e308))).toThrow(/lighting\.dim/);
    expect(() => checkDungeon(replaced(dungeon, at("sources.0.rows"), []))).toThrow(/"My goblins" has no rows/);
    const giant = toCampaignFlags(replaced(campaign, at("encounter.foes.0"), 1e9));
    expect(() => fromCampaignFlags(giant)).toThrow(/encounter\.foes\.0/);
  });
});
