import { describe, expect, test } from "vitest";
import { generate } from "../../src/rulesets/generate";
import { byTurns } from "../sample.js";
import { allowErrors, openWorld, rejoin } from "./harness.js";
import {
  button,
  create,
  faultsFor,
  GENERATIONS,
  messages,
  openWindow,
  outcome,
  preview,
  remember,
  setField,
  until,
  world,
} from "./steps.js";

const addActiveScene = (page) => page.evaluate(async () => void (await Scene.create({ name: "Tavern", active: true })));

async function openSmall(page) {
  // Remembered, to spare the drawing of twenty rooms first.
  await remember(page, { ruleset: "d100", rooms: "3", levels: "1", options: { style: "ink" } });
  await openWindow(page);
  await setField(page, "seed", "small");
  return preview(page);
}

/**
 * In the page, which saves hundreds of round trips: presses `control` with the first write failing, then the
 * second in another way, and so on until a press has too few writes to fail. Answers what each press left.
 */
async function pressThroughFaults(control) {
  const presses = [];
  for (let nth = 1; ; nth++) {
    const how = ["throw", "cancel", "skip"][(nth - 1) % 3];
    standIn.writes.length = standIn.notified.length = 0;
    standIn.fail({ nth, how });
    control.click();
    const told = () => standIn.notified.find(({ progress }) => !progress);
    while (!told()) await new Promise((resolve) => setTimeout(resolve));
    presses.push({
      fault: `${how} at write ${nth}`,
      type: told().type,
      message: told().message,
      writes: standIn.writes.map(({ documentName }) => documentName),
      shown: document.querySelector(".tabledelve-failure")?.textContent,
      world: JSON.stringify(standIn.snapshot()),
      preview: document.querySelector(".tabledelve-preview img")?.src,
      bars: standIn.notified.filter(({ progress, active }) => progress && active).length,
      keys: document.querySelectorAll(".journal-sheet").length,
    });
    if (told().type !== "error" || !standIn.writes.some(({ failed }) => failed)) return presses;
    document.getElementById("notifications").replaceChildren();
  }
}

describe.each(GENERATIONS)("Create on Foundry %i", (generation) => {
  const test = byTurns(generation);

  test.each([
    ["Create", generation === 13 ? "an empty world" : "a world in play"],
    ["Create and play", generation === 13 ? "a world in play" : "an empty world"],
  ])("%s leaves nothing behind in %s, whichever write fails", async (action, kind) => {
    const page = await openWorld({ generation });
    allowErrors(page, /refused to|Foundry did not/);
    if (kind === "a world in play") await addActiveScene(page);
    await openSmall(page);
    const [before, picture] = [await world(page), await page.getAttribute(".tabledelve-preview img", "src")];

    const failed = await button(page, action).evaluate(pressThroughFaults);
    const { type, writes } = failed.pop();
    expect(type).toBe("info");
    expect(writes).toEqual(expect.arrayContaining(["Folder", "JournalEntry", "RollTable", "Scene"]));
    // The last write is the thumbnail, without which the dungeon is made all the same.
    expect(failed).toHaveLength(faultsFor(writes).length - 1);
    for (const { fault, message, ...left } of failed) {
      expect(message, fault).toMatch(/^The dungeon was not created\. (The server refused|Foundry did not)/);
      expect(left, fault).toMatchObject({ shown: message, preview: picture, bars: 0, keys: 0 });
      expect(JSON.parse(left.world), fault).toEqual(before);
    }
  });

  test.each([false, true])("shows players nothing (core insists on activating: %s)", async (insists) => {
    const page = await openWorld({ generation });
    const seen = await page.evaluateHandle((insists) => {
      standIn.firstScene.ignoresActiveFalse = insists;
      const seen = [];
      for (const hook of ["createScene", "updateScene", "createWall", "createDrawing", "createNote"]) {
        Hooks.on(hook, () => {
          const { active } = game.scenes;
          if (active) seen.push([active.name, active.walls.size + active.drawings.size + active.notes.size]);
        });
      }
      return seen;
    }, insists);
    await create(page, generate({ ruleset: "d100", seed: "hush", name: "The Lich's Lair", rooms: 5 }));
    expect(await seen.jsonValue()).toEqual(insists ? [["New scene", 0]] : []);
    const [scene] = (await world(page)).scenes;
    expect(scene).toMatchObject({ name: "The Lich's Lair", active: false, navigation: false });
    expect(scene.notes.length).toBeGreaterThanOrEqual(5);

    await rejoin(page, { user: "player" });
    expect(await page.evaluate(() => [canvas.scene?.id, game.journal.contents[0].visible])).toEqual([undefined, false]);
  });

  test("Create and play puts the party at the entrance, activates the scene and opens the key", async () => {
    const page = await openWorld({ generation });
    await addActiveScene(page);
    await openSmall(page);
    await outcome(page, () => button(page, "Create and play").click());
    const [tavern, scene] = (await world(page)).scenes;
    expect([tavern.active, scene.active]).toEqual([false, true]);
    expect(scene.flags.pf2e).toEqual({ syncDarkness: "disabled" });
    expect(scene.tokens.map(({ name, sight }) => [name, sight.enabled])).toEqual([
      ["Fighter", true],
      ["Wizard", true],
    ]);
    const { size } = scene.grid;
    const steps = scene.tokens.map(
      ({ x, y }) => Math.hypot(x + size / 2 - scene.initial.x, y + size / 2 - scene.initial.y) / size,
    );
    expect(steps).toEqual([0, 1]);
    expect(await button(page, "Delete dungeon").isVisible()).toBe(true);
  });
});

test("Create and play says so when no player has a character", async () => {
  const page = await openWorld();
  await page.evaluate(() => Promise.all(game.users.map((user) => user.update({ character: null }))).then(() => {}));
  await openSmall(page);
  await button(page, "Create and play").click();
  await until(() => messages(page, "warning")).toEqual([expect.stringContaining("No player has a character")]);
  expect((await world(page)).scenes).toMatchObject([{ active: true, tokens: [] }]);
});

test("a failure that cannot be taken back is not passed off as clean", async () => {
  const page = await openWorld();
  await page.evaluate(() => {
    standIn.fail({ action: "create", documentName: "Scene" });
    standIn.fail({ action: "delete", documentName: "JournalEntry" });
  });
  await expect(create(page, generate({ ruleset: "d100", rooms: 1 }))).rejects.toThrow("for leftovers");
  expect((await world(page)).folders).toEqual([]);
});
