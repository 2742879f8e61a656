import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { SETTINGS } from "../../src/rulesets/solo/settings";
import { fromSettingFile, toSettingFile } from "../../src/saved/setting-file";
import { allowErrors, openWorld, rejoin, seriousFaults } from "./harness.js";
import { button, FEW_ROOMS, field, openMenu, openWindow, preview, setField, sorted, until, world } from "./steps.js";

const EDITOR = "#tabledelve-editor";
const NAME = 'Salt & <img src=x> "Iron"';

async function openEditor(page) {
  await openMenu(page, "settingEditor");
  await page.locator(EDITOR).waitFor();
}

const box = (page, label) => page.locator(EDITOR).getByLabel(label, { exact: true });
const told = (page, text) => page.locator(`${EDITOR} .tabledelve-footer p`, { hasText: text }).waitFor();
const shelved = (page, name) => page.locator(`${EDITOR} [data-action=choose]`, { hasText: name });
const upload = (page, buffer) =>
  page.locator(`${EDITOR} [type=file]`).setInputFiles({ name: "s.json", mimeType: "application/json", buffer });

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

/** Drops the encounters on chat, and answers the card's text. */
async function drop(page, ...dice) {
  const count = await page.evaluate((dice) => (standIn.fixDice(...dice), game.messages.size), dice);
  await page.locator(`${EDITOR} .tabledelve-entry`).first().dragTo(page.locator("#chat-message"));
  await until(() => page.evaluate(() => game.messages.size)).toBe(count + 1);
  const content = await page.evaluate(() => game.messages.contents.at(-1).content);
  return content.replace(/<[^>]*>/g, "");
}

test("a GM makes a setting from Krull, rolls its tables, and uses it in the generator", async () => {
  const page = await openWorld({ generation: 14 });
  await openEditor(page);
  await shelved(page, SETTINGS.krull.name).click();
  await button(page, "Start from a copy").click();
  await shelved(page, "Not saved yet").waitFor();
  await box(page, "Name").fill(NAME);
  await box(page, "encounter 2, Name").fill("@Macro[x]{Raiders}");
  await box(page, "encounter 2, MR").fill("lots");
  await box(page, "special 1, Name").fill("");
  await box(page, "special 1, Name").press("Enter");
  await told(page, 'Not saved. Encounter 2, MR must be a whole number from 1 to 100000, not "lots".');
  await page.getByText("Special 1, name is missing.").waitFor();
  expect(await page.evaluate(() => [document.activeElement.name, document.activeElement.value])).toEqual([
    "encounters.1.mr",
    "lots",
  ]);
  expect(await seriousFaults(page, EDITOR)).toEqual([]);

  await box(page, "encounter 2, MR").fill("12");
  await box(page, "special 1, Name").fill("Salt witches");
  await box(page, "special 1, How many").fill("1d3");
  await box(page, "special 1, Only once").check();
  await box(page, "region 1, Name").fill("The Pans");
  await button(page, "Add a kind to encounter 3").click();
  await box(page, "encounter 3, kind 1, Name").fill("Crabs");
  await button(page, "Add an idea").click();
  const idea = `idea ${SETTINGS.krull.other.length + 1}`;
  await box(page, `${idea}, Text`).fill("Brine rain");
  await box(page, `${idea}, Daily chance`).selectOption("2");
  await button(page, "Make RollTables").click();
  await told(page, "The tables are up to date.");
  expect(await page.locator(`${EDITOR} img`).count()).toBe(0);
  expect(await drop(page, 6, 1, 3)).toContain("3 × Salt witches");
  expect(await drop(page, 3, 1, 4)).toMatch(/Crabs.*15.*Four/s);
  expect(await drop(page, 2, 26)).toMatch(/@Macro\[x\]\{Raiders\}.*Six/s);

  // An update that fails at any write changes no table.
  allowErrors(page, /RollTable/);
  const before = sorted((await world(page)).tables);
  await button(page, "Remove encounter 3, kind 1").click();
  await box(page, "encounter 2, MR").fill("13");
  for (const action of ["update", "delete"]) {
    await page.evaluate((action) => standIn.fail({ action, documentName: "RollTable", nth: 1, how: "throw" }), action);
    await box(page, "special 2, MR").fill(String(action.length));
    await box(page, "Name").fill(`${NAME} ${action}`);
    await button(page, "Make RollTables").click();
    await told(page, "No table was changed.");
    expect(sorted((await world(page)).tables)).toEqual(before);
    await page.evaluate(() => standIn.clearFaults());
  }
  await box(page, "Name").fill(NAME);
  await button(page, "Make RollTables").click();
  await told(page, "The tables are up to date.");
  expect((await world(page)).tables).toHaveLength(before.length - 1);
  expect(await drop(page, 2, 1)).toMatch(/Raiders.*13.*One/s);

  await rejoin(page, { theme: "light" });
  await openEditor(page);
  expect(await seriousFaults(page, EDITOR)).toEqual([]);
  await shelved(page, NAME).click();
  await button(page, "Delete").waitFor();
  expect(await seriousFaults(page, EDITOR)).toEqual([]);
  const file = await exported(page);
  const setting = fromSettingFile(file.text);
  expect(file.name).toBe("setting-salt-img-src-x-iron.json");
  expect(setting.encounters[2]).toEqual(SETTINGS.krull.encounters[2]);
  expect(setting.specials[0]).toEqual({ name: "Salt witches", mr: 20, once: true, number: "1d3" });
  expect(setting.other.at(-1)).toEqual({ text: "Brine rain", daily: 2 });

  await page.locator(`${EDITOR} [data-action=close]`).click();
  await openWindow(page, FEW_ROOMS);
  await setField(page, "ruleset", "overland");
  await field(page, "options.setting").selectOption({ label: NAME });
  expect(await preview(page)).toContain("The Pans");
  await openEditor(page);
  await button(page, "Delete").click();
  await page.locator("dialog [data-action=yes]").click();
  await told(page, "is deleted.");
  await until(() => field(page, "options.setting").inputValue()).toBe("default");
  expect(await preview(page)).not.toContain("The Pans");
}, 240_000);

test("damaged files and damaged saved settings are named, and nothing is lost", async () => {
  const page = await openWorld({ generation: 13 });
  const good = toSettingFile({ ...SETTINGS.krull, name: "Öde" });
  const bad = good.replace('"mr": 50', '"mr": "big"').replace("Öde", "Torn");
  await page.evaluate((bad) => game.settings.set("tabledelve", "soloSettings", JSON.stringify({ torn: bad })), bad);
  await openEditor(page);
  await button(page, "Start from a copy").click();
  await shelved(page, "Not saved yet").waitFor();
  await box(page, "Name").fill("Half done");

  await upload(page, Buffer.from(`\uFEFF${bad}`, "utf16le"));
  await told(page, "Not imported. Special 2, MR must be a whole number");
  await upload(page, Buffer.from(good.slice(0, 200)));
  await told(page, "Not imported. The setting file is damaged");
  expect(await box(page, "Name").inputValue()).toBe("Half done");
  await upload(page, Buffer.from(`\uFEFF${good}`));
  await told(page, "Öde is imported and saved.");

  await shelved(page, "Torn").click();
  await page.getByText("Special 2, MR must be a whole number").waitFor();
  expect((await exported(page)).text).toBe(bad);
  await shelved(page, "Half done").click();
  await until(() => box(page, "Name").inputValue()).toBe("Half done");
}, 120_000);
