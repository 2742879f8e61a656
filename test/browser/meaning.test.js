/* global RollTable */
import { expect, test } from "vitest";
import { pastedTableData } from "../../src/documents/pasted";
import { fromFlags } from "../../src/saved/flags";
import { readPaste } from "../../src/tables/paste/read-paste";
import { openWorld } from "./harness.js";
import { button, FEW_ROOMS, openTab, openWindow, outcome, preview, setField, world } from "./steps.js";

const TEXT = `Table 1: Chest (d2)
1-2 2d1 darts, 1d8+1 damage. Roll 1d1+2 times on Table 2

Table 2: Stones (d2)
1 Jet
2 Opal`;

test("counts and rules hold on a card, and when pasted and other tables stock a dungeon", async () => {
  const page = await openWorld();
  const make = (data) => page.evaluate(async (data) => (await RollTable.create(data, { keepId: true })).uuid, data);
  const [chest, stones] = pastedTableData(readPaste(TEXT).tables);
  const uuids = { chest: await make(chest), stones: await make(stones) };

  const tableOf = (name, rows) => ({
    name,
    formula: `1d${rows.length}`,
    results: rows.map((words, i) => ({ range: [i + 1, i + 1], description: `<p>${words}</p>` })),
  });
  const link = `@UUID[${uuids.stones}]{Stones}`;
  const odd = await make(
    tableOf("Odd", [
      "1d4+1 x 10 nails",
      "A spike: [[1d8]] damage",
      `A box. Roll [[/roll 1d4]] times on ${link}`,
      "A bag, and roll twice on the Stones table",
      "Stones",
      "A long oak table",
      "Roll twice on the Odd table",
    ]),
  );
  const dressing = await make(tableOf("Draughts", ["A cold draught deals 1d4 damage"]));
  await openWindow(page, FEW_ROOMS);
  await setField(page, "rooms", "3");
  await openTab(page, "Your tables");
  for (const [slot, uuid] of Object.entries({ treasure: uuids.chest, oddities: odd, dressing })) {
    await page.locator(`#tabledelve-own-${slot}`).selectOption(uuid);
  }
  await preview(page);
  await outcome(page, () => button(page, "Create").click());
  const [journal] = (await world(page)).journal;
  const { sources, levels } = fromFlags(journal.flags.tabledelve);
  const rowsOf = (wanted) =>
    sources
      .find(({ slot }) => slot === wanted)
      .rows.map(({ text, table, times = 1 }) => (table ? `${times} × ${text}` : text));
  expect(rowsOf("treasure")).toEqual(["[[2d1]] darts, [[/r 1d8+1]] damage.", "1d1+2 × Stones"]);
  expect(rowsOf("oddities")).toEqual([
    "[[(1d4+1)*10]] nails",
    "A spike: [[/r 1d8]] damage",
    "A box.",
    "1d4 × Stones",
    "A bag",
    "1 × Stones",
    "1 × Stones",
    "Stones",
    "A long oak table",
    "Roll twice on this table",
  ]);
  expect(levels[0].rooms[0].stock.readAloud).toContain("deals 1d4 damage");
  expect(journal.pages.map(({ text }) => text.content).join("")).toContain(
    'deals <span data-check="1d4">[[/r 1d4]]</span>',
  );

  await page.evaluate((uuid) => game.modules.get("tabledelve").api.roll(uuid), uuids.chest);
  await page.locator('#sidebar-tabs [data-tab="chat"]').dispatchEvent("click");
  const card = page.locator("#chat .chat-message").last();
  await card.waitFor();
  expect(await card.locator(".tabledelve-table").allTextContents()).toEqual(["Chest", "Stones", "Stones", "Stones"]);
  expect(await card.locator(".inline-roll").allInnerTexts()).toEqual([expect.stringContaining("1d8+1")]);
  expect(await card.locator(".tabledelve-count").textContent()).toContain("Rolls on Stones: 3");
});
