import { expect, test } from "vitest";
import { exploreAll } from "../../src/edit/explore";
import { generate } from "../../src/rulesets/generate";
import { addLevel } from "../../src/edit/reroll";
import { fewOrAll } from "../sample.js";
import { act, BUTTONS, expectAgreement, planIn, startExploring } from "./exploring.js";
import { allowErrors, openWorld, rejoin } from "./harness.js";
import {
  button,
  create,
  FEW_ROOMS,
  messages,
  openWindow,
  outcome,
  preview,
  setField,
  until,
  WINDOW,
  world,
} from "./steps.js";

const large = generate({ ruleset: "d100", seed: "large", rooms: 40 });

const isEmpty = ({ scenes, journal, tables, folders }) => ![scenes, journal, tables, folders].flat().length;

/** Presses Cancel as soon as it shows and the world has had so many writes. */
const cancelAfter = (page, writes) =>
  page.evaluate((writes) => {
    const cancel = document.querySelector("#tabledelve-generator [data-action=cancel]");
    const watcher = new MutationObserver(() => {
      if (cancel.closest("[hidden]") || standIn.writes.length < writes) return;
      watcher.disconnect();
      cancel.focus();
      cancel.click();
    });
    watcher.observe(cancel.form, { subtree: true, attributeFilter: ["hidden", "value"] });
  }, writes);

/** Does `act` once, when the first batch of walls has been written. */
const inMidCreate = (page, act) => page.evaluate(`Hooks.once("createWall", ${act}), undefined`);

async function openLarge() {
  const page = await openWorld();
  await openWindow(page, { rooms: "40", options: { style: "ink", build: "masonry" } });
  return page;
}

test("Cancel stops a long roll, and leaves the last map as one that cannot be created", async () => {
  const page = await openWorld();
  await openWindow(page, FEW_ROOMS);
  expect(await button(page, "Cancel").count()).toBe(0);
  await setField(page, "seed", "long");
  await setField(page, "rooms", "30");
  const last = await preview(page);
  await cancelAfter(page, 0);
  await setField(page, "levels", "20");

  await until(() => page.locator(`${WINDOW} .tabledelve-failure`).textContent()).toContain("cancelled");
  expect(await preview(page)).toBe(last);
  expect(await button(page, "Cancel").count()).toBe(0);
  expect(await button(page, "Create").getAttribute("aria-disabled")).toBe("true");
  expect(await page.evaluate(() => document.activeElement.dataset.action)).toBe("rollAgain");

  await button(page, "Back").click();
  await until(() => button(page, "Create").getAttribute("aria-disabled")).toBe("false");
  expect(await preview(page)).toBe(last);
});

test.each([1, 9])("Cancel after write %i of Create leaves nothing, and Create still works", async (writes) => {
  const page = await openLarge();
  await cancelAfter(page, writes);
  const { message } = await outcome(page, () => button(page, "Create").click());
  expect(message).toBe("Cancelled. Nothing was created.");
  expect(isEmpty(await world(page))).toBe(true);

  await until(() => button(page, "Create").getAttribute("aria-disabled")).toBe("false");
  expect((await outcome(page, () => button(page, "Create").click())).message).toContain("is ready");
});

test.each(fewOrAll([13], [13, 14]))(
  "on Foundry %i a large scene is written in batches, whole or not at all",
  async (generation) => {
    const page = await openWorld({ generation });
    allowErrors(page, /refused to|Foundry did not/);
    await page.evaluate(() => standIn.fail({ action: "create", documentName: "Drawing", nth: 2, how: "skip" }));
    await expect(create(page, large)).rejects.toThrow("Drawing");
    expect(isEmpty(await world(page))).toBe(true);

    await page.evaluate(() => standIn.clearFaults());
    await create(page, large);
    await expectAgreement(page, large);
    expect(await page.evaluate(() => Math.max(...standIn.writes.map(({ count }) => count)))).toBe(250);
  },
);

test("a very long plan is saved a level at a time, and whole", async () => {
  const page = await openWorld();
  const dungeon = generate({ ruleset: "solo", seed: "long", levels: 3 });
  for (const { rooms } of dungeon.levels) rooms[0].rolls[0].row = "Long. ".repeat(120_000);
  await create(page, dungeon);
  expect(planIn(await world(page))).toEqual(dungeon);
  const saves = await page.evaluate(() => standIn.writes.filter(({ documentName }) => documentName === "JournalEntry"));
  expect(saves.map(({ action }) => action)).toEqual(["create", ...dungeon.levels.map(() => "update"), "update"]);
});

test("Create goes on when its window is closed, and the window then knows of it", async () => {
  const page = await openLarge();
  await inMidCreate(page, () => document.querySelector("#tabledelve-generator [data-action=close]").click());
  expect((await outcome(page, () => button(page, "Create").click())).message).toContain("is ready");
  expect(await page.locator(WINDOW).count()).toBe(0);
  await expectAgreement(page, planIn(await world(page)));
  await openWindow(page, FEW_ROOMS);
  expect(await button(page, "Created").getAttribute("aria-disabled")).toBe("true");
});

test("Cancel stops a Create, and not the roll that was begun during it", async () => {
  const page = await openLarge();
  const before = await preview(page);
  await inMidCreate(page, () => {
    for (const action of ["rollAgain", "cancel"]) document.querySelector(`[data-action=${action}]`).click();
  });
  expect((await outcome(page, () => button(page, "Create").click())).message).toContain("Nothing was created");
  expect(await preview(page)).not.toBe(before);
  expect(await page.locator(`${WINDOW} .tabledelve-failure`).textContent()).toBe("");
});

test.each(["yes", "no"])("after a reload in mid-Create the GM is asked once, and may say %s", async (answer) => {
  const page = await openWorld();
  allowErrors(page, /refused to/);
  await page.evaluate(() => standIn.fail({ action: "create", documentName: "Drawing", how: "disconnect" }));
  await page.evaluate(() => standIn.fail({ action: "delete", how: "disconnect" }));
  await expect(create(page, large)).rejects.toThrow("for leftovers");
  await rejoin(page);
  expect(await page.locator("dialog").textContent()).toContain(`"${large.name}" was cut off`);
  await page.locator(`dialog [data-action=${answer}]`).click();
  if (answer === "yes") await until(async () => isEmpty(await world(page))).toBe(true);
  else {
    await until(() => messages(page, "info")).toEqual([expect.stringContaining("interrupted change")]);
    await expectAgreement(page, large);
  }
});

const hidden = generate({ ruleset: "d100", seed: "large", rooms: 40, explore: true });

test.each([
  ["Add a level", 14, large, addLevel, BUTTONS.addLevel],
  ["Reveal everything", 13, hidden, exploreAll, BUTTONS.all],
])(
  "%s goes in batches under a bar, and survives a failure or a reload",
  async (_name, generation, before, result, action) => {
    const { page } = await startExploring(before, generation);
    allowErrors(page, /refused to|Foundry did not/);
    const failing = (how) =>
      page.evaluate((how) => {
        standIn.clearFaults();
        standIn.notified.length = standIn.writes.length = 0;
        standIn.fail({ action: "create", documentName: "Drawing", nth: 2, how });
      }, how);
    await failing("skip");
    expect(await act(page, ...action)).toMatchObject([{ type: "error" }]);
    expect(await page.evaluate(() => Math.max(...standIn.writes.map(({ count }) => count)))).toBe(250);
    expect(await page.evaluate(() => standIn.notified.filter(({ pct }) => pct > 0).length)).toBe(1);
    await expectAgreement(page, before);

    // With every deletion lost too, the world is left as a closed tab leaves it.
    await failing("disconnect");
    await page.evaluate(() => standIn.fail({ action: "delete", nth: 1, how: "disconnect" }));
    await act(page, ...action);
    expect((await world(page)).journal[0].flags.tabledelve.pending).not.toBe("");
    await rejoin(page);
    await until(() => messages(page, "info")).toEqual([expect.stringContaining("interrupted change")]);
    await expectAgreement(page, result(before));
  },
);
