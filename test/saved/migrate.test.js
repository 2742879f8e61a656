import { describe, expect, it, onTestFinished } from "vitest";
import { overlandPlan } from "../../src/campaign/maps";
import { newCampaign } from "../../src/campaign/start";
import { readDungeonFile } from "../../src/exports/files";
import { dungeonFile } from "../exports/dungeon-file.js";
import { explore, rerollRoom, toDocuments, unexplored } from "../../src/index";
import { fromCampaignFlags, toCampaignFlags } from "../../src/saved/campaign";
import { checkDungeon } from "../../src/saved/check";
import { fromFlags } from "../../src/saved/flags";
import { CAMPAIGN_FORMAT, migrate, PLAN_FORMAT, SETTING_FORMAT } from "../../src/saved/migrate";
import { fromSettingFile, toSettingFile } from "../../src/saved/setting-file";
import { InputError } from "../../src/text/input-error";
import { PARTY, play } from "../campaign/playing";
import { fixture, RELEASES, rulesetsIn } from "./fixtures";
import { frozen } from "./mutations";
import { toFlags } from "./saving";

const saved = (file, release = "0.1.0") => JSON.parse(fixture(release, file));
const savedCampaign = (release) => JSON.parse(saved("campaign.flags.json", release).campaign);
const readSetting = (data) => fromSettingFile(JSON.stringify(data));

describe("migrate", () => {
  const format = {
    ...PLAN_FORMAT,
    version: 3,
    migrations: [
      ({ title, ...rest }) => ({ ...rest, name: title.trim() }),
      (data) => Object.assign(data, { names: [data.name] }),
    ],
  };

  it("runs the steps from the saved version on, in order, on a copy", () => {
    const latest = { schemaVersion: 3, name: "Pit", names: ["Pit"], other: 1 };
    expect(migrate(frozen({ schemaVersion: 1, title: " Pit ", other: 1 }), format)).toEqual(latest);
    expect(migrate(frozen({ schemaVersion: 2, name: "Pit", other: 1 }), format)).toEqual(latest);
  });

  it.each([3, 0, -1, 1.5, "1", null, undefined])("leaves data of version %j to the schema", (schemaVersion) => {
    const data = { schemaVersion };
    expect(migrate(data, format)).toBe(data);
  });

  it.each([
    ["newer data", { schemaVersion: 4 }, /newer Tabledelve \(format 4; this one reads up to 3\)/],
    ["old data that a step cannot use", { schemaVersion: 1 }, /earlier Tabledelve \(format 1\).*damaged.*trim/],
  ])("refuses %s", (_, data, message) => {
    expect(() => migrate(data, format)).toThrow(InputError);
    expect(() => migrate(data, format)).toThrow(message);
  });
});

describe.each([
  ["plans", PLAN_FORMAT, (release) => rulesetsIn(release).map((id) => saved(`${id}.dungeon.json`, release))],
  ["campaigns", CAMPAIGN_FORMAT, (release) => [savedCampaign(release)]],
  ["setting files", SETTING_FORMAT, (release) => [saved("setting.json", release)]],
])("every version of %s", (_, { field, version, migrations }, fixturesOf) => {
  it("has a migration that leads to it", () => {
    expect(migrations).toHaveLength(version - 1);
  });

  it("has a fixture", () => {
    const versions = new Set(RELEASES.flatMap(fixturesOf).map((data) => data[field]));
    expect(versions).toEqual(new Set(Array.from({ length: version }, (_, i) => i + 1)));
  });
});

const planInFlags = (plan) => ({ ...saved("d8.flags.json"), plan: JSON.stringify(plan) });

describe.each([
  ["a plan", PLAN_FORMAT, saved("d100.dungeon.json"), checkDungeon],
  ["a dungeon.json", PLAN_FORMAT, saved("d8.dungeon.json"), (data) => readDungeonFile(JSON.stringify(data))],
  ["a journal's plan", PLAN_FORMAT, JSON.parse(saved("d8.flags.json").plan), (data) => fromFlags(planInFlags(data))],
  ["toDocuments", PLAN_FORMAT, saved("solo.dungeon.json"), (data) => toDocuments(data).journal],
  ["a campaign", CAMPAIGN_FORMAT, savedCampaign(), (data) => fromCampaignFlags(toCampaignFlags(data))],
  ["a setting file", SETTING_FORMAT, saved("setting.json"), readSetting],
])("the reader of %s", (_, format, data, read) => {
  it("migrates before it checks", () => {
    const original = { ...format };
    onTestFinished(() => void Object.assign(format, original));
    // The schemas ask for the real version, so this one is counted in a field of its own.
    const rename = ({ oldName, ...rest }) => ({ ...rest, name: oldName });
    Object.assign(format, { field: "testVersion", version: 2, migrations: [rename] });
    const { name, ...rest } = data;
    expect(read({ ...rest, oldName: `Old ${name}`, testVersion: 1 }).name).toBe(`Old ${name}`);
  });

  it("calls a later version newer, whatever else it holds", () => {
    const version = { [format.field]: format.version + 1 };
    for (const later of [{ ...data, levels: 99, name: 7 }, { format: data.format }]) {
      expect(() => read({ ...later, ...version })).toThrow(/newer Tabledelve/);
    }
  });
});

describe("a field that a later release added", () => {
  /** A copy with one more field in every object. A plan's `options` and a row's `means` hold no objects. */
  function extended(value, key) {
    if (Array.isArray(value)) return value.map((item) => extended(item));
    if (typeof value !== "object") return value;
    const entries = Object.entries(value).map(([name, inner]) => [name, extended(inner, name)]);
    return { ...Object.fromEntries(entries), later: key === "options" || key === "means" ? 1 : { list: [1] } };
  }

  it.each(rulesetsIn("0.1.0"))("is kept anywhere in a plan of %s", (ruleset) => {
    const plan = extended(checkDungeon(saved(`${ruleset}.dungeon.json`)));
    expect(checkDungeon(plan)).toBe(plan);
    const whole = { ...plan, levels: plan.exploration?.levels ?? plan.levels, exploration: undefined };
    expect(readDungeonFile(dungeonFile(whole))).toEqual(whole);
    expect(fromFlags(toFlags(whole))).toEqual(whole);
    expect(fromFlags(toDocuments(whole).journal.flags.tabledelve)).toEqual(whole);
  });

  it("outlasts a step of exploring and a room rolled again", () => {
    const plan = extended(checkDungeon(saved("d8.dungeon.json")));
    const changed = rerollRoom(explore(plan, unexplored(plan)[0]), plan.levels[0].rooms[0].id);
    const { later, exploration } = fromFlags(toFlags(changed));
    const [level] = exploration.levels;
    expect([later, level.later, level.rooms[1].later]).toEqual(Array(3).fill({ list: [1] }));
  });

  it("is kept anywhere in a campaign, and outlasts play", () => {
    const campaign = extended(fromCampaignFlags(saved("campaign.flags.json")));
    const opened = fromCampaignFlags(toCampaignFlags(campaign));
    expect(opened).toEqual(campaign);
    const { later, party, setting } = fromCampaignFlags(toCampaignFlags(play(opened, "disengage").campaign));
    expect([later, party[0].later, setting.later]).toEqual(Array(3).fill({ list: [1] }));
    expect(toDocuments(overlandPlan(opened)).scenes).toHaveLength(1);
  });

  it("is kept anywhere in a setting, and in a campaign made from it", () => {
    const setting = extended(readSetting(saved("setting.json")));
    expect(fromSettingFile(toSettingFile(setting))).toEqual(setting);
    expect(newCampaign({ seed: "later", setting, party: PARTY }).setting).toEqual(setting);
  });
});
