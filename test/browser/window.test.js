import { expect, onTestFinished, test } from "vitest";
import { sheetSvg } from "../../src/art/sheet";
import { applyEdit } from "../../src/edit/edit";
import { restyle } from "../../src/edit/restyle";
import { generate } from "../../src/rulesets/generate";
import { RULESETS } from "../../src/rulesets/registry";
import { fewOrAll } from "../sample.js";
import { Editing } from "./editing.js";
import { openWorld, seriousFaults } from "./harness.js";
import {
  button,
  FEW_ROOMS,
  field,
  GENERATIONS,
  openTab,
  openWindow,
  outcome,
  preview,
  setField,
  until,
  WINDOW,
} from "./steps.js";

const SMALL = { ruleset: "d100", seed: "salt", rooms: 8 };
const sheetOf = (dungeon) => sheetSvg(dungeon, 1, "gm");
const grown = (dungeon, rooms) => applyEdit(dungeon, { action: "grow", rooms }).dungeon;
const shownTab = (page) => page.locator(`${WINDOW} .tabledelve-tabs [aria-selected=true]`).innerText();

async function openSmall(world) {
  const page = await openWorld(world);
  await openWindow(page, FEW_ROOMS);
  await setField(page, "size", "8");
  await setField(page, "seed", SMALL.seed);
  await preview(page);
  return page;
}

async function reopen(page) {
  await page.click(`${WINDOW} [data-action=close]`);
  return openWindow(page);
}

test.each([
  ["light", "dnd5e"],
  ["dark", "stand-in"],
])("at 1366 x 768 a newcomer's choices need no scrolling, in the %s theme under %s", async (theme, system) => {
  const page = await openWorld({ theme, system });
  const size = page.viewportSize();
  onTestFinished(() => page.isClosed() || page.setViewportSize(size));
  await page.setViewportSize({ width: 1366, height: 768 });
  await openWindow(page, FEW_ROOMS);
  await setField(page, "size", "8");
  // Naming the field brings up the rest of the party's.
  if (system === "stand-in") await page.locator("[data-party=strength]").fill("system.level");
  const overflow = (selector) =>
    page.locator(selector).evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
  for (const { id } of RULESETS.toReversed()) {
    await setField(page, "ruleset", id);
    await preview(page);
    expect(await overflow("#tabledelve-panel-dungeon"), id).toEqual([0, 0]);
    expect(await overflow(`${WINDOW} .window-content`), id).toEqual([0, 0]);
  }
  for (const name of ["options.theme", "options.build", "rooms", "levels", "options.fit", "options.style"])
    expect(await field(page, name).first().isVisible(), name).toBe(true);
  for (const tab of ["The place", "Your tables", "Options"]) {
    await openTab(page, tab);
    expect(await seriousFaults(page, WINDOW), tab).toEqual([]);
  }
});

test("arrow keys and dragging change the tab, which counts its choices in use", async () => {
  const page = await openWorld();
  await openWindow(page, FEW_ROOMS);
  await page.getByRole("tab", { name: "The place" }).press("ArrowLeft");
  await page.getByLabel("Curved turns").check();
  await page.getByLabel("Explore as you go").check();
  expect(await shownTab(page)).toMatch(/^Options\s*2$/);
  await page.getByRole("tab", { name: "Options" }).press("ArrowRight");
  expect(await page.evaluate(() => document.activeElement.innerText)).toBe("The place");
  await page.getByRole("tab", { name: "Your tables" }).dispatchEvent("dragenter");
  expect(await page.locator("#tabledelve-own-creatures").innerText()).toContain("Ours");
});

test("a wrong fit is explained beside its field, which Create then shows", async () => {
  const page = await openSmall();
  await setField(page, "options.fit", "wide");
  await until(() => page.textContent("#tabledelve-fit-error")).toContain("60x40");
  await openTab(page, "Options");
  await button(page, "Create").click({ force: true });
  await until(() => page.evaluate(() => document.activeElement.name)).toBe("options.fit");
  await setField(page, "options.fit", "60 x 40");
  expect(await preview(page)).toBe(sheetOf(generate({ ...SMALL, options: { fit: "60x40" } })));
});

test("more rooms grow the map that is there, however they are typed, and it outlasts closing", async () => {
  const page = await openSmall();
  const first = generate(SMALL);
  await setField(page, "rooms", "1");
  expect(await preview(page)).toBe(sheetOf(generate({ ...SMALL, rooms: 1 })));
  await page.keyboard.press("2");
  const twelve = grown(first, 12);
  expect(await preview(page)).toBe(sheetOf(twelve));
  expect(await reopen(page)).toBe(sheetOf(twelve));
  await setField(page, "size", "20");
  expect(await preview(page)).toBe(sheetOf(grown(twelve, 20)));
  await button(page, "Back").dblclick();
  expect(await preview(page)).toBe(sheetOf(first));
  expect(await field(page, "rooms").inputValue()).toBe("8");
});

test("edits outlast a look, growing and closing; a new map says that it lacks them, and Back returns", async () => {
  const page = await openSmall();
  const map = new Editing(page, WINDOW, generate(SMALL));
  const edit = map.first(map.level.rooms.map(({ id }) => ({ action: "removeRoom", room: id })));
  await field(page, "room").selectOption(edit.room);
  await map.make(edit, () => map.stage.press("Delete"));
  await setField(page, "options.style", "stone");
  await setField(page, "rooms", "10");
  const kept = sheetOf(restyle(grown(map.plan, 10), { style: "stone" }));
  expect(await preview(page)).toBe(kept);
  expect(await reopen(page)).toBe(kept);

  await setField(page, "options.theme", "mine");
  expect(await preview(page)).not.toBe(kept);
  expect(await map.news.textContent()).toContain("none of your edits");
  await button(page, "Back").click();
  expect(await preview(page)).toBe(kept);
  expect([await field(page, "options.theme").inputValue(), await map.news.textContent()]).toEqual(["rolled", ""]);

  await outcome(page, () => button(page, "Create").click());
  await map.button("Renumber").click();
  await until(() => map.news.textContent()).toContain("in your world has not changed");
});

test("the tick for avoiding reruns is the world's setting", async () => {
  const page = await openSmall();
  expect(await page.getByLabel("Avoid reruns").isChecked()).toBe(true);
  await page.getByLabel("Avoid reruns").uncheck();
  await until(() => page.evaluate(() => game.settings.get("tabledelve", "memory"))).toBe(false);
  await page.evaluate(() => game.settings.set("tabledelve", "memory", true));
  await reopen(page);
  expect(await field(page, "memory").isChecked()).toBe(true);
});

test.each(fewOrAll([13], GENERATIONS))(
  "on %i the tour points at what is shown, and opens the window if it must",
  async (generation) => {
    const page = await openWorld({ generation });
    await openWindow(page, FEW_ROOMS);
    await openTab(page, "Options");
    await button(page, "Tour").click();
    for (const title of ["Choose", "Roll", "Read and edit", "Your tables", "Create"]) {
      await until(() => page.textContent(".tour h3")).toBe(title);
      await button(page, "Next step").click();
    }
    await page.click(`${WINDOW} [data-action=close]`);
    await page.evaluate(() => game.tours.get("tabledelve.generator").start());
    expect(await page.textContent(".tour h3")).toBe("Choose");
    await page.click(`${WINDOW} [data-action=close]`);
    await page.locator(".tour").waitFor({ state: "detached" });
  },
);
