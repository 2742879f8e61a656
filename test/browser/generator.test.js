import { describe, expect, test } from "vitest";
import { sheetSvg } from "../../src/art/sheet";
import { sceneData } from "../../src/documents/scene";
import { sceneSvg } from "../../src/documents/scene-svg";
import { generate } from "../../src/rulesets/generate";
import { fromFlags } from "../../src/saved/flags";
import { byTurns } from "../sample.js";
import { openWorld, rejoin, seriousFaults } from "./harness.js";
import {
  button,
  FEW_ROOMS,
  field,
  GENERATIONS,
  openWindow,
  outcome,
  preferLineArt,
  preview,
  setField,
  until,
  WINDOW,
  world,
} from "./steps.js";

const sheetOf = (request) => sheetSvg(generate({ ruleset: "d100", ...request }), 1, "gm");
const focused = (page) => page.evaluate(() => document.activeElement.name || document.activeElement.textContent.trim());

describe.each(GENERATIONS)("the window on Foundry %i", (generation) => {
  const test = byTurns(generation);

  test("previews the chosen options, creates just that, and remembers them", async () => {
    const page = await openWorld({ generation });
    await openWindow(page, FEW_ROOMS);
    await page.getByLabel("Small").check();
    await page.getByLabel("Name").fill("The Salt Cellars");
    await setField(page, "seed", "salt");
    await setField(page, "options.units", "1.5 m");
    await setField(page, "options.passageContents", true);
    const options = { units: "m", passageContents: true };
    const dungeon = generate({ ruleset: "d100", name: "The Salt Cellars", seed: "salt", rooms: 8, options });
    expect(await preview(page)).toBe(sheetSvg(dungeon, 1, "gm"));

    await page.getByRole("radio", { name: "Scene" }).check();
    const expected = sceneData(dungeon, dungeon.levels[0], { foundry: generation, instance: "salt" });
    expect(await preview(page)).toBe(sceneSvg(expected));

    expect(await outcome(page, () => button(page, "Create").dblclick())).toMatchObject({ type: "info" });
    const { scenes, journal, tables, folders } = await world(page);
    expect([scenes.length, journal.length, folders.length]).toEqual([1, 1, 3]);
    const { walls, drawings, grid, name } = expected;
    expect(scenes[0]).toMatchObject({ walls, drawings, grid, name, active: false, journal: journal[0]._id });
    expect(fromFlags(journal[0].flags.tabledelve)).toEqual(dungeon);
    expect([journal[0].folder, tables[0].folder, scenes[0].folder]).toEqual(folders.map(({ _id }) => _id));
    await until(() => page.evaluate(() => canvas.scene?.id)).toBe(scenes[0]._id);

    await rejoin(page);
    await openWindow(page);
    expect(await field(page, "rooms").inputValue()).toBe("8");
    expect(await field(page, "options.units").inputValue()).toBe("m");
    expect(await page.getByLabel("Stock passages").isChecked()).toBe(true);
    expect(await field(page, "seed").inputValue()).not.toBe("salt");
  });

  test.each(["light", "dark"])("has no serious accessibility fault in the %s theme", async (theme) => {
    const page = await openWorld({ generation, theme });
    await openWindow(page, FEW_ROOMS);
    expect(await seriousFaults(page, WINDOW)).toEqual([]);
    await setField(page, "rooms", "0");
    await preview(page);
    expect(await seriousFaults(page, WINDOW)).toEqual([]);
  });

  test("keeps markup in a name and a seed as text", async () => {
    const page = await openWorld({ generation });
    const text = '<img src=x onerror="throw 1"><script>throw 2</script> & 🐉';
    await openWindow(page, FEW_ROOMS);
    await field(page, "name").fill(text);
    await setField(page, "seed", text);
    expect(await preview(page)).toBe(sheetOf({ name: text, seed: text, rooms: 1 }));
    expect((await outcome(page, () => button(page, "Create and play").click())).message).toContain(text);
    expect(await page.locator(".tabledelve-page").textContent()).toContain(text);
    await button(page, "Delete dungeon").click();
    expect(await page.locator("dialog li").first().textContent()).toContain(text);
    expect(await page.locator("img[src=x]").count()).toBe(0);
  });

  test("is not offered to players", async () => {
    const page = await openWorld({ generation, user: "player" });
    await page.evaluate(() => Hooks.callAll("renderSceneDirectory", ui.scenes, document.body));
    expect(await page.locator(".tabledelve-open").count()).toBe(0);
  });
});

test("a bad room count is explained, keeps the preview and creates nothing", async () => {
  const page = await openWorld();
  const shown = await openWindow(page, FEW_ROOMS);
  for (const rooms of ["0", "10000", "abc", "2.5", ""]) {
    await setField(page, "rooms", rooms);
    expect(await preview(page)).toBe(shown);
    expect(await page.locator("#tabledelve-rooms-error").textContent()).toContain(`from 1 to 200, not "${rooms}"`);
  }
  await button(page, "Create").click({ force: true });
  await until(() => focused(page)).toBe("rooms");
  expect(await page.evaluate(() => standIn.writes)).toEqual([]);
  await setField(page, "rooms", "50");
  expect(await preview(page)).not.toBe(shown);
  expect(await page.locator("#tabledelve-rooms-error").textContent()).toBe("");
  expect(await page.getByLabel("Large").isChecked()).toBe(true);
});

test("a newer change cancels a big roll", async () => {
  const page = await openWorld();
  await openWindow(page, { rooms: "9" });
  await setField(page, "seed", "big");
  await preview(page);
  const drawn = await page.evaluateHandle(() => {
    const form = document.getElementById("tabledelve-generator");
    const [bar, drawn] = [form.querySelector(".tabledelve-wait"), []];
    new MutationObserver(() => drawn.push(form.querySelector(".tabledelve-summary").textContent)).observe(
      form.querySelector("img"),
      { attributeFilter: ["src"] },
    );
    new MutationObserver(() => bar.hidden || form.querySelector("[name=size]").click()).observe(bar, {
      attributeFilter: ["hidden"],
    });
    // On a clock this fast, every step fills a slice.
    let time = performance.now();
    performance.now = () => (time += 100);
    return drawn;
  });
  await setField(page, "rooms", "200");
  expect(await preview(page)).toBe(sheetOf({ seed: "big", rooms: 8 }));
  expect(await drawn.jsonValue()).toEqual([expect.stringMatching(/^8 rooms/)]);
});

test("works by keyboard, and keeps the focus", async () => {
  const page = await openWorld();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await preferLineArt(page);
  await button(page, "Roll a dungeon").focus();
  await press("Enter");
  const first = await preview(page);
  expect(await focused(page)).toBe("Roll again");
  await press("Enter");
  expect(await preview(page)).not.toBe(first);
  await press("Shift+Tab", "Enter");
  expect(await preview(page)).toBe(first);
  expect(await focused(page)).toBe("Back");

  const box = () => page.locator(`${WINDOW} img`).boundingBox();
  const fitted = await box();
  await field(page, "room").focus();
  await press("Shift+Tab", "+");
  const zoomed = await box();
  expect(zoomed.width).toBeGreaterThan(fitted.width);
  await press("ArrowRight");
  expect((await box()).x).toBeLessThan(zoomed.x);
  await press("0");
  expect(await box()).toEqual(fitted);

  await setField(page, "seed", "ab");
  await preview(page);
  await press("ArrowLeft", "x");
  await preview(page);
  await press("y", "Enter", "Shift+Tab", "ArrowRight");
  await field(page, "rooms").focus();
  await press("Tab", "ArrowLeft");
  expect(await preview(page)).toBe(sheetOf({ seed: "axyb", rooms: 8 }));
  expect(await focused(page)).toBe("size");
  await button(page, "Create").focus();
  expect(await outcome(page, () => press("Enter"))).toMatchObject({ type: "info" });
});

test("the wheel zooms about the pointer, dragging pans, and closing loses no roll", async () => {
  const page = await openWorld();
  const shown = await openWindow(page, FEW_ROOMS);
  const box = () => page.locator(`${WINDOW} img`).boundingBox();
  const fitted = await box();
  await page.mouse.move(fitted.x + fitted.width / 4, fitted.y + 100);
  await page.mouse.wheel(0, -300);
  await until(async () => (await box()).width).toBeGreaterThan(fitted.width);
  const zoomed = await box();
  expect(Math.abs(zoomed.x + zoomed.width / 4 - (fitted.x + fitted.width / 4))).toBeLessThan(3);
  await page.mouse.down();
  await page.mouse.move(fitted.x + fitted.width / 4 + 80, fitted.y + 100);
  await page.mouse.up();
  expect((await box()).x - zoomed.x).toBeCloseTo(80, -1);

  await page.keyboard.press("Escape");
  await page.locator(WINDOW).waitFor({ state: "detached" });
  expect(await openWindow(page)).toBe(shown);
});

test("remembered options that no longer fit give way to the defaults", async () => {
  const page = await openWorld();
  await page.evaluate(() => game.settings.set("tabledelve", "lastOptions", '{"ruleset":"gone","rooms":"3"}'));
  await openWindow(page);
  expect(await field(page, "rooms").inputValue()).toBe("20");
});
