import { expect, test } from "vitest";
import { generate } from "../../src/rulesets/generate";
import { expectAgreement, planIn } from "./exploring.js";
import { allowErrors, openWorld } from "./harness.js";
import { button, create, field, openWindow, outcome, preview, until, WINDOW, world } from "./steps.js";

const large = generate({ ruleset: "d100", seed: "large", rooms: 40 });

const isEmpty = ({ scenes, journal, tables, folders }) => ![scenes, journal, tables, folders].flat().length;

/** Presses Cancel as soon as it shows and the world has had so many writes. */
const cancelAfter = (page, writes) =>
  page.evaluate((writes) => {
    const cancel = document.querySelector("#tabledelve-generator [data-action=cancel]");
    const watcher = new MutationObserver(() => {
      if (cancel.hidden || standIn.writes.length < writes) return;
      watcher.disconnect();
      cancel.focus();
      cancel.click();
    });
    watcher.observe(cancel.form, { subtree: true, attributeFilter: ["hidden", "value"] });
  }, writes);

test("Cancel stops a long roll, and leaves the last map as one that cannot be created", async () => {
  const page = await openWorld();
  await openWindow(page);
  expect(await button(page, "Cancel").count()).toBe(0);
  await field(page, "rooms").fill("100");
  const last = await preview(page);
  await cancelAfter(page, 0);
  await field(page, "levels").fill("20");

  await until(() => page.locator(`${WINDOW} .tabledelve-failure`).textContent()).toContain("cancelled");
  expect(await preview(page)).toBe(last);
  expect(await button(page, "Cancel").count()).toBe(0);
  expect(await button(page, "Create").getAttribute("aria-disabled")).toBe("true");
  expect(await page.evaluate(() => document.activeElement.dataset.action)).toBe("rollAgain");

  await field(page, "levels").fill("2");
  await until(() => button(page, "Create").getAttribute("aria-disabled")).toBe("false");
});

test.each([1, 9])("Cancel after write %i of Create leaves nothing, and Create still works", async (writes) => {
  const page = await openWorld();
  await openWindow(page);
  await field(page, "rooms").fill("40");
  await preview(page);
  await cancelAfter(page, writes);
  const { message } = await outcome(page, () => button(page, "Create").click());
  expect(message).toBe("Cancelled. Nothing was created.");
  expect(isEmpty(await world(page))).toBe(true);

  await until(() => button(page, "Create").getAttribute("aria-disabled")).toBe("false");
  expect((await outcome(page, () => button(page, "Create").click())).message).toContain("is ready");
});

test.each([13, 14])("on Foundry %i a large scene is written in batches, whole or not at all", async (generation) => {
  const page = await openWorld({ generation });
  allowErrors(page, /refused to|Foundry did not/);
  await page.evaluate(() => standIn.fail({ action: "create", documentName: "Drawing", nth: 2, how: "skip" }));
  await expect(create(page, large)).rejects.toThrow("Drawing");
  expect(isEmpty(await world(page))).toBe(true);

  await page.evaluate(() => standIn.clearFaults());
  await create(page, large);
  await expectAgreement(page, large);
  expect(await page.evaluate(() => Math.max(...standIn.writes.map(({ count }) => count)))).toBe(250);
});

test("a very long plan is saved a level at a time, and whole", async () => {
  const page = await openWorld();
  const dungeon = generate({ ruleset: "solo", seed: "long", levels: 3 });
  for (const { rooms } of dungeon.levels) rooms[0].rolls[0].row = "Long. ".repeat(120_000);
  await create(page, dungeon);
  expect(planIn(await world(page))).toEqual(dungeon);
  const saves = await page.evaluate(() => standIn.writes.filter(({ documentName }) => documentName === "JournalEntry"));
  expect(saves.map(({ action }) => action)).toEqual(["create", "update", "update", "update"]);
});
