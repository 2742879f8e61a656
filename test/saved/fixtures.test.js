// Fixtures are never regenerated (see fixtures.js), so nothing here may depend on what a seed gives today.
import { describe, expect, it } from "vitest";
import { overlandPlan, sitePlan } from "../../src/campaign/maps";
import { waysOpen } from "../../src/campaign/open";
import { newCampaign } from "../../src/campaign/start";
import { readDungeonFile } from "../../src/exports/files";
import { printablePage } from "../../src/exports/printable";
import { explore, rerollRoom, toDocuments, unexplored } from "../../src/index";
import { RULESETS } from "../../src/rulesets/registry";
import { addLevel, pickContents } from "../../src/edit/reroll";
import { fromCampaignFlags, toCampaignFlags } from "../../src/saved/campaign";
import { fromFlags } from "../../src/saved/flags";
import { fromSettingFile } from "../../src/saved/setting-file";
import { PARTY, play } from "../campaign/playing";
import { expectSound } from "../documents/sound";
import { parseDocument } from "../stand-in/schemas";
import { fixture, RELEASES, rulesetsIn } from "./fixtures";
import { toFlags } from "./saving";

function expectPlayable(dungeon) {
  for (const foundry of [13, 14]) {
    const { scenes, journal, tables } = toDocuments(dungeon, { foundry });
    expect(scenes).toHaveLength(dungeon.levels.length);
    for (const scene of scenes) expectSound(scene);
    parseDocument("JournalEntry", journal, foundry);
    for (const table of tables) parseDocument("RollTable", table, foundry);
  }
  expect(fromFlags(toFlags(dungeon))).toEqual(dungeon);
}

const roomsOf = ({ levels }) => levels.flatMap(({ rooms }) => rooms);

it("there is a fixture of every ruleset", () => {
  expect(RELEASES.flatMap(rulesetsIn)).toEqual(expect.arrayContaining(RULESETS.map(({ id }) => id)));
});

describe.each(RELEASES)("what %s saved", (release) => {
  it.each(rulesetsIn(release))("of %s opens whole, from a file and a journal alike", (ruleset) => {
    const text = fixture(release, `${ruleset}.dungeon.json`);
    const dungeon = readDungeonFile(text);
    const { schemaVersion, ...saved } = JSON.parse(text);
    expect(dungeon).toMatchObject(saved);
    expect(dungeon.schemaVersion).toBeGreaterThanOrEqual(schemaVersion);
    expect(fromFlags(JSON.parse(fixture(release, `${ruleset}.flags.json`)))).toEqual(dungeon);
    expectPlayable(dungeon);
    expect([...printablePage(dungeon)].join("")).toContain(saved.name.split(/[ ']/).at(-1));
  });
});

describe("play goes on from 0.1.0", () => {
  const opened = (name) => JSON.parse(fixture("0.1.0", `${name}.flags.json`));

  it("in a half-explored dungeon, down to its last room", () => {
    let dungeon = fromFlags(opened("d8"));
    expect(dungeon.levels.map(({ rooms }) => rooms.length)).toEqual([2]);
    expectPlayable(rerollRoom(dungeon, roomsOf(dungeon)[0].id));
    while (unexplored(dungeon).length) dungeon = explore(dungeon, unexplored(dungeon)[0]);
    expect(dungeon.levels.map(({ rooms }) => rooms.length)).toEqual([3, 3]);
    expectPlayable(dungeon);
  });

  it.each(["d100", "station"])("in a %s dungeon, with a room rolled again and another level", (ruleset) => {
    const before = fromFlags(opened(ruleset));
    const [first, ...others] = roomsOf(before);
    const after = rerollRoom(before, first.id);
    expect(roomsOf(after)[0]).not.toEqual(first);
    expect(roomsOf(after).slice(1)).toMatchObject(others.map(({ id, outline }) => ({ id, outline })));
    const deeper = addLevel(after);
    expect(deeper.levels).toHaveLength(before.levels.length + 1);
    expectPlayable(deeper);
  });

  it("on the GM's edited table and own sources", () => {
    const dungeon = fromFlags(opened("d100"));
    const rolls = addLevel(dungeon).levels[1].rooms.flatMap((room) => room.rolls);
    expect(rolls.map(({ table }) => table)).toContain("Narrow rooms");
    const [{ stock }] = roomsOf(pickContents(dungeon, roomsOf(dungeon)[0].id, ["creatures", "treasure"]));
    expect(stock.creatures.name).toMatch(/Goblin|wolves/);
    expect(stock.treasure.items[0].name).toBe("A tin crown");
  });

  it("in a campaign that was left in a fight", () => {
    const flags = opened("campaign");
    const campaign = fromCampaignFlags(flags);
    const { schemaVersion, ...saved } = JSON.parse(flags.campaign);
    expect(campaign).toMatchObject(saved);
    expect(campaign.schemaVersion).toBeGreaterThanOrEqual(schemaVersion);
    expect(play(campaign, { type: "fight", total: 500 }).campaign.encounter?.foes ?? []).toEqual([]);
    const free = play(campaign, "disengage").campaign;
    const [{ direction, to }] = waysOpen(free);
    const moved = play(free, direction).campaign;
    expect(moved.delve.square).toBe(to);
    expect(fromCampaignFlags(toCampaignFlags(moved))).toEqual(moved);
    for (const plan of [overlandPlan(moved), sitePlan(moved, moved.delve.site)]) expectPlayable(plan);
  });

  it("in a custom setting", () => {
    const text = fixture("0.1.0", "setting.json");
    const setting = fromSettingFile(text);
    expect({ ...setting, format: "tabledelve-setting", version: 1 }).toMatchObject(JSON.parse(text));
    const { campaign } = play(newCampaign({ seed: "marsh", setting, party: PARTY }), "enter");
    expect(campaign.name).toBe("Salt Marches");
    expectPlayable(sitePlan(campaign, campaign.delve.site));
  });
});
