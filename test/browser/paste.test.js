import { expect, test } from "vitest";
import { allowErrors, openWorld, seriousFaults } from "./harness.js";
import { until } from "./steps.js";

const TEXT = `Table 1: Cellar (d6)
1-2 Dust
5-6 <b>2d4</b> rats @UUID[Actor.x]{here}. Go to Table 2, subtract 2

Table 2: Wines (d4)
1-2 Red
3-4 White`;

test("a GM pastes a chain, mends its gap, creates it and drops it on chat", async () => {
  const page = await openWorld();
  const window = page.locator("#tabledelve-paste");
  const press = (name) => window.getByRole("button", { name }).first().click();
  await page.click('#sidebar-tabs [data-tab="tables"]');
  await page.getByRole("button", { name: "Paste a table" }).click();
  await window.locator("textarea").fill(TEXT);
  const warnings = () => window.locator(".tabledelve-warnings li").allTextContents();
  await until(warnings).toEqual(['Line 3 "Cellar" has a gap: no row covers 3–4.']);
  expect(await seriousFaults(page, "#tabledelve-paste")).toEqual([]);

  await press("Add a row");
  await window.locator('[data-path="rows.1.text"]:focus').fill("Casks");
  await until(warnings).toEqual([]);

  const counts = () => page.evaluate(() => [game.folders.size, game.tables.size]);
  allowErrors(page, /RollTable/);
  await page.evaluate(() => standIn.fail({ action: "create", documentName: "RollTable", nth: 1, how: "throw" }));
  await press("Create");
  await until(() => window.locator(".tabledelve-failure").textContent()).toContain("No table was created");
  expect(await counts()).toEqual([0, 0]);
  await page.evaluate(() => standIn.clearFaults());
  await press("Create");
  await until(() => window.locator(".tabledelve-entry").count()).toBe(2);
  expect(await counts()).toEqual([1, 2]);

  await page.click('#sidebar-tabs [data-tab="chat"]');
  await page.evaluate(() => standIn.fixDice(5, 1, 2, 4));
  await window.locator(".tabledelve-entry", { hasText: "Cellar" }).dragTo(page.locator("#chat .chat-scroll"));
  await until(() => page.locator("#chat .tabledelve-result").allTextContents()).toEqual([
    "<b>3</b> rats @UUID[Actor.x]{here}. Go to Table 2, subtract 2",
    "Red",
  ]);
});
