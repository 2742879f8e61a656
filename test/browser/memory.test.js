import { expect, test } from "vitest";
import { summaryOf } from "../../src/index";
import { fromFlags } from "../../src/saved/flags";
import { openWorld, rejoin } from "./harness.js";
import { button, FEW_ROOMS, openWindow, outcome, preview, setField, world } from "./steps.js";

const themesFetched = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance.getEntriesByType("resource").flatMap(({ name }) => /chunks\/theme-([a-z]+)-/.exec(name)?.[1] ?? []),
    ),
  ]);

/** Creates one seed as a tomb, in a window that is opened afresh. Gives the names of its rooms. */
async function createTomb(page) {
  await rejoin(page);
  await openWindow(page, { rooms: "8", options: { style: "ink", theme: "tomb" } });
  await setField(page, "seed", "weekly");
  expect((await outcome(page, () => button(page, "Create").click())).type).toBe("info");
  const dungeon = fromFlags((await world(page)).journal.at(-1).flags.tabledelve);
  return summaryOf(dungeon).rooms.map(({ title }) => title);
}

test("a world avoids the rooms that it has had, even once they are deleted, until that is turned off", async () => {
  const page = await openWorld();
  const first = await createTomb(page);
  await page.evaluate(() => Promise.all(game.journal.map((journal) => journal.delete())).then(() => {}));
  expect((await createTomb(page)).filter((title) => first.includes(title)).length).toBeLessThanOrEqual(1);
  await page.evaluate(() => game.settings.set("tabledelve", "memory", false));
  expect(await createTomb(page)).toEqual(first);
});

test("a theme's tables are fetched only when it is rolled", async () => {
  const page = await openWorld();
  const roll = (theme) =>
    page.evaluate(async (theme) => {
      const dungeon = await game.modules
        .get("tabledelve")
        .api.generate({ ruleset: "d8", rooms: 3, options: { theme } });
      return JSON.stringify(dungeon);
    }, theme);
  expect(await themesFetched(page)).toEqual([]);
  const sewer = await roll("sewer");
  expect(await themesFetched(page)).toEqual(["sewer"]);

  await rejoin(page);
  await page.evaluate(async (json) => {
    const [{ api }, dungeon] = [game.modules.get("tabledelve"), JSON.parse(json)];
    await api.rerollRoom(dungeon, dungeon.levels[0].rooms[0].id);
  }, sewer);
  expect(await themesFetched(page)).toEqual(["sewer"]);

  await rejoin(page);
  await openWindow(page, FEW_ROOMS);
  await preview(page);
  expect(await themesFetched(page)).toHaveLength(1);
});
