import { describe, expect, test } from "vitest";
import { sheetSvg } from "../../src/art/sheet";
import { copyId } from "../../src/foundry/tables/copies";
import { boxOf } from "../../src/plan/geometry";
import { generate } from "../../src/rulesets/generate";
import { fromFlags } from "../../src/saved/flags";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";
import { byTurns, fewOrAll } from "../sample.js";
import { allowErrors, openWorld, rejoin, seriousFaults } from "./harness.js";
import {
  button,
  duplicate,
  faultsFor,
  FEW_ROOMS,
  GENERATIONS,
  messages,
  openTab,
  openWindow,
  outcome,
  preview,
  setField,
  until,
  WINDOW,
  world,
} from "./steps.js";

const IMPORT = "Import these tables";
const [WIDTH, DEPTH] = ["d100.room-width", "d100.room-depth"].map(copyId);

const sheetOf = (dungeon) => sheetSvg(dungeon, 1, "gm");
const openPack = (page, name) => page.evaluate(async (id) => void (await game.packs.get(id).render(true)), name);
const confirm = (page) => outcome(page, () => page.locator("dialog [data-action=yes]").click());
const failure = (page) => page.locator(".tabledelve-failure").textContent();
const hint = (page) => page.locator("#tabledelve-source-hint").textContent();

async function chooseFromMenu(page, pack) {
  await page.evaluate(() => ui.sidebar.changeTab("compendium"));
  await page.locator(`[data-pack="${pack}"]`).click({ button: "right" });
  await page.locator("#context-menu").getByText(IMPORT).click();
}

const setFirstRange = (page, id, range) =>
  page.evaluate(
    async ([id, range]) => void (await game.tables.get(id).results.contents[0].update({ range })),
    [id, range],
  );

const deleteOtherRows = (page, id) =>
  page.evaluate(async (id) => {
    const table = game.tables.get(id);
    await table.deleteEmbeddedDocuments("TableResult", table.results.map((row) => row.id).slice(1));
  }, id);

const deleteTable = (page, id) => page.evaluate(async (id) => void (await game.tables.get(id).delete()), id);

function longestSide({ levels }) {
  const boxes = levels[0].rooms.map(({ outline }) => boxOf(outline));
  return Math.max(...boxes.flatMap(([left, top, right, bottom]) => [right - left, bottom - top]));
}

describe.each(GENERATIONS)("imported tables on Foundry %i", (generation) => {
  const test = byTurns(generation);

  test("editing ranges gives a map of small rooms, and a fault on the way stops Create", async () => {
    const page = await openWorld({ generation });
    const ours = generate({ ruleset: "d100", seed: "warren", rooms: 8, options: { theme: "tomb" } });
    await page.evaluate(() => game.settings.set("tabledelve", "memory", false));
    await openWindow(page, { rooms: "8" });
    await setField(page, "options.theme", "tomb");
    await setField(page, "seed", "warren");
    // The seed is rolled again after it has been created.
    await setField(page, "memory", false);
    await openTab(page, "Your tables");
    expect(await page.getByLabel("My copies").isDisabled()).toBe(true);
    await button(page, IMPORT).click();
    await confirm(page);
    await until(() => hint(page)).toContain("No copy is edited yet");
    expect(await preview(page)).toBe(sheetOf(ours));

    await deleteOtherRows(page, WIDTH);
    await until(() => failure(page)).toMatch(/"Room Width" has a gap: no row covers 46.*"30–40 ft wide"/);
    await button(page, "Create").click({ force: true });
    await until(() => page.evaluate(() => document.activeElement.role)).toBe("alert");
    expect((await world(page)).scenes).toEqual([]);
    expect(await seriousFaults(page, WINDOW)).toEqual([]);

    await setFirstRange(page, WIDTH, [1, 100]);
    await setFirstRange(page, DEPTH, [1, 100]);
    await until(() => failure(page)).toMatch(/"Room Depth" has an overlap/);
    await deleteOtherRows(page, DEPTH);
    await until(() => hint(page)).toBe("Edited: Room Depth, Room Width.");
    expect([await failure(page), await messages(page, "error")]).toEqual(["", []]);
    const shown = await preview(page);
    await outcome(page, () => button(page, "Create").click());
    const small = fromFlags((await world(page)).journal[0].flags.tabledelve);
    expect(shown).toBe(sheetOf(small));
    expect(small.levels[0].rooms).toHaveLength(8);
    expect(longestSide(small)).toBeLessThanOrEqual(8);
    expect(longestSide(ours)).toBeGreaterThan(12);

    await rejoin(page);
    await openWindow(page);
    await setField(page, "seed", "warren");
    expect(await preview(page)).toBe(shown);
    await setField(page, "source", "module");
    expect(await preview(page)).toBe(sheetOf(ours));
    await page.getByLabel("My copies").check();

    await duplicate(page, `RollTable.${WIDTH}`);
    await deleteTable(page, WIDTH);
    await deleteTable(page, DEPTH);
    await until(() => hint(page)).toMatch(/^No copy is edited yet.*Ignored.*Room Width \(Copy\)/);
    expect(await preview(page)).toBe(sheetOf(ours));
  });

  test("an import is whole or nothing, and a second one only brings back what was deleted", async () => {
    const page = await openWorld({ generation });
    allowErrors(page, /refused to|Foundry did not/);
    const empty = await world(page);
    await openPack(page, "tabledelve.d100");
    await button(page, IMPORT).click();
    await page.locator("dialog [data-action=no]").click();
    for (const fault of faultsFor(["Folder", "RollTable"])) {
      await page.locator("dialog").waitFor({ state: "detached" });
      await page.evaluate((fault) => standIn.fail(fault), fault);
      await button(page, IMPORT).click();
      await page.getByLabel("Also copy the stocking tables").uncheck();
      expect((await confirm(page)).message, JSON.stringify(fault)).toMatch(/^No table was imported/);
      expect(await world(page)).toEqual(empty);
    }

    await button(page, IMPORT).click();
    await page.getByLabel("Also copy the stocking tables").uncheck();
    await confirm(page);
    expect((await world(page)).folders.map(({ name }) => name)).toEqual([
      "Tabledelve: d100 Dungeon",
      "Tabledelve: d8 Dungeon",
    ]);
    expect(
      (await world(page)).tables
        .map(({ flags }) => flags.tabledelve.id)
        .filter((id) => !id.startsWith("d100."))
        .sort(),
    ).toEqual(["d8.door-lock", "d8.door-type"]);
    for (const pack of ["stocking", "d8", "station", "solo"]) {
      await chooseFromMenu(page, `tabledelve.${pack}`);
      await confirm(page);
    }
    const { tables, folders } = await world(page);
    expect(tables.map(({ flags }) => flags.tabledelve.id).sort()).toEqual([...BUILT_IN_TABLES.keys()].sort());
    expect(tables.every(({ flags }) => flags.tabledelve.imported === true)).toBe(true);
    expect(new Set(tables.map(({ folder }) => folder))).toEqual(new Set(folders.map(({ _id }) => _id)));
    const links = [...JSON.stringify(tables).matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => uuid);
    expect(links).toContain(`RollTable.${DEPTH}`);
    expect(tables.map(({ _id }) => `RollTable.${_id}`)).toEqual(expect.arrayContaining(links));

    await setFirstRange(page, WIDTH, [2, 45]);
    const edited = await world(page);
    expect((await outcome(page, () => button(page, IMPORT).click())).message).toContain("nothing was changed");
    expect(await world(page)).toEqual(edited);
    await deleteTable(page, DEPTH);
    await chooseFromMenu(page, "tabledelve.d100");
    expect((await confirm(page)).message).toMatch(/^1 table was imported/);
    const restored = await world(page);
    expect(restored.tables).toHaveLength(tables.length);
    expect(restored.tables).toEqual(expect.arrayContaining(edited.tables));

    await openPack(page, "tabledelve.guide");
    expect(await button(page, IMPORT).count()).toBe(1);
    await rejoin(page, { user: "player" });
    await openPack(page, "tabledelve.d100");
    expect(await button(page, IMPORT).count()).toBe(0);
  });
});

test.each(fewOrAll(["station"], ["d8", "station"]))(
  "%s rolls on the GM's copies, a borrowed table among them",
  async (ruleset) => {
    const page = await openWorld();
    await openWindow(page, FEW_ROOMS);
    await setField(page, "ruleset", ruleset);
    await setField(page, "rooms", "5");
    await openTab(page, "Your tables");
    await button(page, IMPORT).click();
    await confirm(page);
    await until(() => hint(page)).toContain("No copy is edited yet");
    const { id, name } = BUILT_IN_TABLES.get("d100.contents");
    await deleteOtherRows(page, copyId(id));
    await setFirstRange(page, copyId(id), [1, 100]);
    await until(() => hint(page)).toBe(`Edited: ${name}.`);
  },
);
