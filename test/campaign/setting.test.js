import { describe, expect, it } from "vitest";
import { checkSetting, settingFaults } from "../../src/campaign/setting";
import { SETTINGS, settingTables } from "../../src/rulesets/solo/settings";
import { fromSettingFile, toSettingFile } from "../../src/saved/setting-file";
import { checkTables } from "../../src/tables/check";

describe("a setting", () => {
  it.each(Object.values(SETTINGS))(
    "$name is whole, survives a file, and makes tables that can be rolled",
    (setting) => {
      expect(fromSettingFile(toSettingFile(setting))).toEqual(setting);
      const tables = new Map(settingTables(setting).map((table) => [table.id, table]));
      expect(() => checkTables(tables)).not.toThrow();
      expect(tables.get("setting.encounters").rows[5]).toMatchObject({
        range: [6, 6],
        next: [{ table: "setting.specials" }],
      });
    },
  );

  it("Krull has the source's numbers", () => {
    const { encounters, specials, regions } = SETTINGS.krull;
    const ratings = encounters.map((entry) => (entry.kinds ?? [entry]).map(({ mr }) => mr) + (entry.group ?? ""));
    expect(ratings).toEqual(["15,5,10+", "10+", "15", "25,25,25-", "25"]);
    expect(specials.map(({ mr }) => mr)).toEqual([20, 50, 50, 10, 5, 0]);
    expect(regions.map(({ rank }) => rank)).toEqual([3, 2, 1, 2, 3, 2]);
  });

  it("takes numbers as typed, and names every bad field", () => {
    const setting = structuredClone(SETTINGS.krull);
    Object.assign(setting.encounters[2], { mr: " 15 ", group: "" });
    expect(checkSetting(setting)).toEqual(SETTINGS.krull);
    setting.encounters[2].mr = "many";
    delete setting.specials[0].name;
    setting.regions[5].rank = 4;
    expect(settingFaults(setting)).toEqual([
      { path: "encounters.2.mr", message: 'Encounter 3, MR must be a whole number from 1 to 100000, not "many".' },
      { path: "specials.0.name", message: "Special 1, name is missing." },
      { path: "regions.5.rank", message: "Region 6, rank must be a whole number from 1 to 3, not 4." },
    ]);
  });

  it.each([
    ["{", /cannot be read as JSON/],
    ["[]", /"format"/],
    ['{"format":"tabledelve-setting","version":2}', /newer/],
    [toSettingFile({ ...SETTINGS.krull, regions: [] }), /Regions must have 6 entries, not 0/],
  ])("refuses damaged file %#", (text, message) => expect(() => fromSettingFile(text)).toThrow(message));
});
