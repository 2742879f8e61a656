/* global game, Hooks, Scene, JournalEntry, Folder, foundry, standIn */
import { describe, expect, test } from "vitest";
import { allowErrors, openWorld, rejoin, seriousFaults } from "../browser/harness.js";

describe.each([13, 14])("the stand-in for Foundry %i", (generation) => {
  const open = () => openWorld({ generation, module: null });

  test("refuses what Foundry lacks", async () => {
    const page = await open();
    allowErrors(page, /^Stand-in:/);
    const refuses = (call, message) => expect(page.evaluate(call)).rejects.toThrow(message);
    await refuses(() => game.settings.get("core", "nothing"), /not a registered setting/);
    await refuses(() => game.i18n.localize("NO.such"), /no string/);
    await refuses(() => game.user.colour, /User\.colour is not modelled/);
    await refuses(() => Scene.create({ name: "A", globalLight: true }), /unknown field/);
    await refuses(() => globalThis.Handlebars.compile("{{select a}}")({}), /Missing helper/);
    await page.route("**/two.hbs", (route) => route.fulfill({ body: "<p></p><p></p>" }));
    await refuses(() => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class TwoRoots extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template: "two.hbs" } };
      }
      return new TwoRoots().render({ force: true });
    }, /single HTML element/);
  });

  test("stores documents as Foundry does", async () => {
    const page = await open();
    const stored = await page.evaluate(async () => {
      const _id = "a".repeat(16);
      const pages = [{ _id, name: "P", text: { content: `<p onclick="x()">a<svg></svg><script>b</script></p>` } }];
      const data = { _id, name: "J", pages, flags: { world: { "a.b": 1 } } };
      const renamed = await JournalEntry.create(data);
      const kept = await JournalEntry.create(data, { keepId: true, keepEmbeddedIds: true });
      await kept.setFlag("world", "a", { c: 2 });
      return {
        ids: [renamed.id === _id, renamed.pages.has(_id), kept.id === _id],
        html: kept.pages.get(_id).text.content,
        flags: kept.flags,
        active: [(await Scene.create({ name: "A", active: false })).active, (await Scene.create({ name: "B" })).active],
      };
    });
    expect(stored).toEqual({
      ids: [false, generation === 13, true],
      html: "<p>a</p>",
      flags: { world: { a: { b: 1, c: 2 } } },
      active: [false, true],
    });
  });

  test("fails writes on demand", async () => {
    const page = await open();
    const outcomes = await page.evaluate(async () => {
      const create = () => Scene.create({ name: "A", walls: [{ c: [0, 0, 1, 0] }, { c: [0, 1, 1, 1] }] });
      ["throw", "cancel", "skip"].forEach((how, i) => standIn.fail({ documentName: "Scene", nth: i + 2, how }));
      const walls = [];
      for (let i = 0; i < 5; i++)
        walls.push(
          await create().then(
            (scene) => scene?.walls.size,
            () => "threw",
          ),
        );
      return { walls, scenes: game.scenes.size, writes: standIn.writes.length };
    });
    expect(outcomes).toEqual({ walls: [2, "threw", undefined, 1, 2], scenes: 3, writes: 5 });
  });

  test("lets a player open a door and no more", async () => {
    const page = await open();
    await page.evaluate(async () => {
      await Scene.create({ name: "A", walls: [{ c: [2500, 2000, 2900, 2000], door: 1 }] });
      await JournalEntry.create({ name: "Key" });
    });
    await rejoin(page, { user: "player" });
    expect(await page.locator("#journal .entry").count()).toBe(0);
    await page.evaluate(() => Hooks.on("updateWall", (wall, changed) => (globalThis.opened = changed.ds)));
    await page.click("#board .door");
    await page.waitForFunction(() => globalThis.opened === 1);
    const makeSecret = () => game.scenes.active.walls.contents[0].update({ door: 2 });
    await expect(page.evaluate(makeSecret)).rejects.toThrow(/lacks permission/);
    await expect(page.evaluate(() => Folder.create({ name: "A", type: "Scene" }))).rejects.toThrow(/lacks permission/);
  });

  test("keeps a world of more than 5 MB, and every kind of change to it, over reloads", async () => {
    const page = await open();
    const stored = () => page.evaluate(() => JSON.stringify([standIn.snapshot(), standIn.storedSettings]));
    await page.evaluate(async () => {
      game.settings.register("world", "count", { scope: "world", config: false, type: Number, default: 0 });
      await game.settings.set("world", "count", 2);
      const folder = await Folder.create({ name: "F", type: "JournalEntry" });
      for (const [name, size] of Object.entries({ A: 6e6, B: 1e6, C: 10 }))
        await JournalEntry.create({ name, folder: folder.id, flags: { world: { text: name.repeat(size) } } });
      await folder.delete();
      const first = await Scene.create({ name: "A", active: true, walls: [{ c: [0, 0, 1, 0] }, { c: [0, 1, 1, 1] }] });
      await Scene.create({ name: "B", active: true });
      await first.walls.contents[0].update({ door: 1 });
      await first.walls.contents[1].delete();
    });
    for (const name of ["D", "E"]) {
      const before = await stored();
      expect(before.length).toBeGreaterThan(7e6);
      await rejoin(page);
      expect((await stored()) === before, "The world is the same after a reload").toBe(true);
      await page.evaluate((name) => game.journal.contents[0].update({ name }).then(() => {}), name);
    }
  });

  test("follows journal links, answers dialogs and finds accessibility faults", async () => {
    const page = await open();
    await page.evaluate(async () => {
      const _id = "b".repeat(16);
      const pages = [
        { name: "Hall", text: { content: `<p>@UUID[.${_id}]{Onward}</p>` } },
        { _id, name: "Vault", sort: 1, text: { content: "<button></button>" } },
      ];
      await (await JournalEntry.create({ name: "Key", pages }, { keepEmbeddedIds: true })).sheet.render(true);
    });
    expect(await seriousFaults(page, ".journal-sheet")).toEqual([]);
    await page.getByText("Onward").click();
    await page.getByRole("heading", { name: "Vault" }).waitFor();
    expect(await seriousFaults(page, ".journal-sheet")).toEqual([expect.stringMatching(/^button-name/)]);

    const answer = page.evaluate(() => foundry.applications.api.DialogV2.confirm({ content: "<p>Sure?</p>" }));
    await page.getByRole("button", { name: "Yes" }).click();
    expect(await answer).toBe(true);
  });
});
