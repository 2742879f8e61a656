/* global game, fromUuidSync, standIn */
import { expect, test } from "vitest";
import { openWorld } from "../browser/harness.js";
import { until, world } from "../browser/steps.js";
import { FROZEN, frozenWorld } from "../fixtures/worlds.js";

const missing = (page, uuids) => page.evaluate((uuids) => uuids.filter((uuid) => !fromUuidSync(uuid)), uuids);

test.each(FROZEN)("the frozen world %s opens whole", async (frozen) => {
  const { generation, world: stored, settings, gm } = frozenWorld(frozen);
  // No change is finished by a player's client, so the world stays as it was stored.
  const page = await openWorld({ frozen, user: "player" });
  expect(await page.evaluate(() => game.release.generation)).toBe(generation);
  expect(await world(page)).toEqual(stored);
  expect(await page.evaluate(() => standIn.storedSettings)).toEqual(settings);
  for (const uuids of Object.values(gm)) expect(uuids.length).toBeGreaterThan(2);
  expect(await missing(page, [...gm.edited, ...gm.added, ...gm.deleted])).toEqual(gm.deleted);
});

test.each(FROZEN.filter((name) => name !== "interrupted"))("the GM opens every page of %s", async (frozen) => {
  const page = await openWorld({ frozen });
  const shown = await page.evaluate(async () => {
    const [{ pages, sheet }] = game.journal;
    const headings = [];
    for (const { id } of pages) {
      await sheet.render({ force: true, pageId: id });
      headings.push(sheet.element.querySelector(".journal-page-header").textContent);
    }
    return headings;
  });
  expect(shown).toEqual(frozenWorld(frozen).world.journal[0].pages.map(({ name }) => name));
  expect(await page.evaluate(() => standIn.notified.filter(({ type }) => type !== "info"))).toEqual([]);
});

test("the GM's client finishes the interrupted step", async () => {
  const pendingIn = ({ journal }) => journal[0].flags.tabledelve.pending;
  expect(pendingIn(frozenWorld("interrupted").world)).toContain("L1-D18");
  const page = await openWorld({ frozen: "interrupted" });
  await until(async () => pendingIn(await world(page))).toBeFalsy();
  expect(JSON.parse((await world(page)).journal[0].flags.tabledelve.plan).opened).toContain("L1-D18");
});
