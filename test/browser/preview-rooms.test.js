import { expect, test } from "vitest";
import { sheetSvg } from "../../src/art/sheet";
import { toDocuments } from "../../src/documents/documents";
import { restyle } from "../../src/edit/restyle";
import { dungeonFile } from "../exports/dungeon-file.js";
import { generate } from "../../src/rulesets/generate";
import { rerollRoom, rollRoomAgain } from "../../src/edit/reroll";
import { fromFlags } from "../../src/saved/flags";
import { expectAgreement } from "./exploring.js";
import { openWorld, seriousFaults } from "./harness.js";
import {
  button,
  FEW_ROOMS,
  field,
  openPage,
  openWindow,
  outcome,
  preview,
  setField,
  until,
  WINDOW,
  world,
} from "./steps.js";

const REQUEST = { ruleset: "d100", seed: "salt", rooms: 8 };
const sheetOf = (dungeon) => sheetSvg(dungeon, 1, "gm");

async function rollRoom(page, how) {
  await button(page, "Roll room again…").press("Enter");
  await page.locator(`dialog [name=how][value=${how}]`).check();
  await page.locator("dialog [data-action=ok]").click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

async function created(page) {
  expect(await outcome(page, () => button(page, "Create").click())).toMatchObject({ type: "info" });
  return fromFlags((await world(page)).journal.at(-1).flags.tabledelve);
}

test("a GM rolls rooms again in the preview, hides a dungeon to explore, and rolls solo maps", async () => {
  const page = await openWorld();
  await openWindow(page, FEW_ROOMS);
  await setField(page, "size", "8");
  await setField(page, "seed", "salt");
  const first = generate(REQUEST);
  expect(await preview(page)).toBe(sheetOf(first));

  const [, , room, other] = first.levels[0].rooms;
  await page.locator(`polygon[data-room="${room.id}"]`).click();
  expect(await field(page, "room").inputValue()).toBe(room.id);
  await rollRoom(page, "shape");
  const { dungeon: second, keptShape } = rollRoomAgain(first, room.id);
  await page.getByText(keptShape ? "No other shape fits" : `Room ${room.number} has a new shape`).waitFor();
  expect(await preview(page)).toBe(sheetOf(second));
  expect(await seriousFaults(page, WINDOW)).toEqual([]);

  await field(page, "room").selectOption(other.id);
  await rollRoom(page, "shape");
  await until(() => preview(page)).toBe(sheetOf(rerollRoom(second, other.id)));
  await button(page, "Back").click();
  await page.getByLabel("Name").fill("Salt");
  expect(await preview(page)).toBe(sheetOf({ ...second, name: "Salt" }));
  expect(await created(page)).toEqual({ ...second, name: "Salt" });

  await setField(page, "explore", true);
  await setField(page, "seed", "pepper");
  const hidden = generate({ ...REQUEST, seed: "pepper", name: "Salt", explore: true });
  expect(await preview(page)).toBe(sheetOf(hidden));
  expect(await page.locator(".tabledelve-summary").textContent()).toMatch(/^Only the entrance is shown\D*$/);
  expect(await page.locator("polygon[data-room]").count()).toBe(hidden.levels[0].rooms.length);
  expect(await created(page)).toEqual(hidden);
  await page.getByRole("radio", { name: "Scene" }).check();
  await setField(page, "ruleset", "station");
  await preview(page);
  await page.locator("polygon[data-room]").first().click();
  await page.getByRole("radio", { name: "GM's sheet" }).check();

  // A wrong count does not stop a ruleset that has no use for it.
  const isOffered = (name) => field(page, name).evaluate((input) => !input.closest("[hidden]:not([role=tabpanel])"));
  const shown = () => Promise.all(["rooms", "levels", "explore", "room"].map(isOffered));
  await setField(page, "rooms", "many");
  await setField(page, "ruleset", "solo");
  expect(await preview(page)).toBe(sheetOf(generate({ ruleset: "solo", seed: "pepper", name: "Salt" })));
  expect(await shown()).toEqual([false, true, false, false]);
  await setField(page, "levels", "2");
  await setField(page, "ruleset", "overland");
  await preview(page);
  expect(await shown()).toEqual([false, false, false, false]);
  expect(await created(page)).toEqual(generate({ ruleset: "overland", seed: "pepper", name: "Salt" }));
}, 240_000);

test("a look keeps the rooms that were rolled again and an opened file, and can change after Create", async () => {
  const page = await openWorld({ generation: 13 });
  const looks = { style: "blueprint", units: "m", light: "dark", trapRegions: true };
  async function choose(locate, options) {
    for (const [key, value] of Object.entries(options))
      await (typeof value === "boolean" ? locate(key).setChecked(value) : locate(key).selectOption(value));
  }
  await openWindow(page, FEW_ROOMS);
  const opened = rerollRoom(generate({ ...REQUEST, rooms: 4 }), "L1-R2");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open…").click()]);
  await chooser.setFiles({
    name: "dungeon.json",
    mimeType: "application/json",
    buffer: Buffer.from(dungeonFile(opened)),
  });
  await until(() => preview(page)).toBe(sheetOf(opened));
  await field(page, "room").selectOption("L1-R3");
  await rollRoom(page, "contents");
  const rerolled = rerollRoom(opened, "L1-R3", { only: "contents" });

  for (const [key, value] of Object.entries(looks)) await setField(page, `options.${key}`, value);
  expect(await preview(page)).toBe(sheetOf(restyle(rerolled, looks)));
  expect(await created(page)).toEqual(restyle(rerolled, looks));
  await page.click(`${WINDOW} [data-action=close]`);

  await openPage(page, (await world(page)).journal[0]._id);
  await button(page, "Change the look…").click();
  const plain = Object.fromEntries(Object.keys(looks).map((key) => [key, opened.options[key]]));
  await choose((key) => page.locator(`dialog [name=${key}]`), plain);
  await outcome(page, () => page.click("dialog [data-action=ok]"));
  const { scenes } = await expectAgreement(page, rerolled);
  const { grid, environment } = toDocuments(rerolled, { foundry: 13 }).scenes[0];
  expect(scenes[0]).toMatchObject({ grid, environment });
});
