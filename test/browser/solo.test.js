import { describe, expect, it } from "vitest";
import { step } from "../../src/campaign/step";
import { fewOrAll } from "../sample.js";
import { allowErrors, openWorld, rejoin, seriousFaults } from "./harness.js";
import { act, begin, character, drag, fill, PLAIN_SITES, PLAY, saved, settled, START, winFight } from "./solo-steps.js";
import { button, outcome, sorted, until, world } from "./steps.js";

const EDITOR = "#tabledelve-editor";
const failure = (page, within) => page.locator(`${within} .tabledelve-failure`);

/** All that a step may touch. A document that is made afresh gains an owner and a time. */
async function state(page) {
  const { scenes, journal, folders } = await world(page);
  const cards = await page.evaluate(() => game.messages.map(({ content }) => content));
  const lasting = (key, value) => (key === "_stats" || value === null ? undefined : value);
  return sorted(JSON.parse(JSON.stringify({ scenes, journal, folders, cards }, lasting)));
}

async function quickStart(page, name, score = 12) {
  await page.evaluate(() => game.modules.get("tabledelve").api.solo());
  await begin(page, { name, seed: "moor", at: 33, ...PLAIN_SITES, ...character(0, "Kessler", score) });
}

async function undo(page) {
  await button(page, "Undo the last step").click();
  await settled(page);
}

async function openDoor(page) {
  const { steps } = await saved(page);
  await page.evaluate(async () => {
    await canvas.scene.walls.find((wall) => wall.door && wall.flags.tabledelve.role === "unexplored").update({ ds: 1 });
  });
  await page.waitForFunction((count) => game.messages.size > count, steps);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

describe("solo play", { timeout: 300_000 }, () => {
  it("makes a setting, travels a day, finds a goal, asks the oracle, undoes, reloads and carries on", async () => {
    const page = await openWorld({ generation: 14 });
    await button(page, "Play solo").click();
    await button(page, "Edit settings").click();
    await page.locator(`${EDITOR}-copy`).click();
    await page.locator(`${EDITOR}-save`).waitFor();
    await fill(page, EDITOR, { name: "Ashlands", "encounters.0.name": "Cinder hound" });
    await page.locator(`${EDITOR}-save`).click();
    await page.locator(`${EDITOR} .tabledelve-news:not(:empty)`).waitFor();
    await page.locator(`${EDITOR} [data-action=close]`).click();
    await page.locator(`${START} [name=setting]`).selectOption({ label: "Ashlands" });

    await fill(page, START, { name: "<b>Ash</b>", ...character(0, "Kessler", 500), "party.0.attributes.LK": "lucky" });
    await button(page, "Start the campaign").click();
    await until(() => failure(page, START).textContent()).toMatch(/^Character 1.*LK must be a whole number.*"lucky"/);
    expect(await page.locator('[name="party.0.name"]').inputValue()).toBe("Kessler");
    expect(await seriousFaults(page, START)).toEqual([]);
    await begin(page, { "party.0.attributes.LK": 500, seed: "ash", at: 31 });
    expect(await page.locator(`${PLAY} .tabledelve-name`).textContent()).toBe("<b>Ash</b>");

    expect((await saved(page)).setting.encounters[0].name).toBe("Cinder hound");

    await page.keyboard.press("ArrowRight");
    await until(async () => (await saved(page)).at).toBe(32);
    await settled(page);
    while (await page.locator(`${PLAY}-east`).count()) await act(page, "east");
    await act(page, "camp");
    await winFight(page);
    expect((await saved(page)).day.number).toBe(2);

    await act(page, "enter", { name: "The Pit", goal: "The Bell", wayIn: "63 south", navigator: "roll" });
    await winFight(page);
    expect((await saved(page)).sites[0].maze).toMatchObject({ wayIn: { square: 63 }, goal: { found: true } });
    expect(await page.evaluate(() => [canvas.scene.name, canvas.scene.tokens.size])).toEqual([
      expect.stringContaining("The Pit"),
      1,
    ]);

    const before = await state(page);
    await act(page, "oracle", { question: "Is it <i>safe</i> [[1d6]]?" });
    expect(await page.locator(`${PLAY} .tabledelve-report`).textContent()).toContain("Is it <i>safe</i> [[1d6]]?");
    const asked = await state(page);
    expect(asked.cards).toHaveLength(before.cards.length + 1);
    expect(asked.cards.at(-1)).toMatch(/&lt;i&gt;safe.*Kessler: dice/s);
    expect(asked.journal[0].pages[0].text.content).toContain("The oracle");
    expect(await seriousFaults(page, PLAY)).toEqual([]);
    await undo(page);
    expect((await state(page)).cards).toEqual(before.cards);
    expect((await state(page)).journal[0].pages).toEqual(before.journal[0].pages);

    const inside = await saved(page);
    await openDoor(page);
    expect((await saved(page)).sites[0].maze.levels[0].rooms).toHaveLength(2);

    await rejoin(page, { theme: "light" });
    await button(page, "Play solo").click();
    await button(page, "Continue <b>Ash</b>").click();
    await settled(page);
    await undo(page);
    expect(await saved(page)).toEqual(inside);
    expect((await state(page)).scenes).toEqual(before.scenes);
    expect(await seriousFaults(page, PLAY)).toEqual([]);
    await act(page, "leave");
    expect((await saved(page)).delve).toBeUndefined();
    expect(await page.evaluate(() => [canvas.scene.flags.tabledelve.role, game.scenes.active?.name])).toEqual([
      "overland",
      undefined,
    ]);
  });

  it("follows the token, and leaves the world as it was when any write fails", async () => {
    const page = await openWorld({ generation: 13 });
    allowErrors(page, /refused|stopped/i);
    await quickStart(page, "Moor");
    const size = await page.evaluate(() => canvas.scene.grid.size);
    const start = await state(page);
    expect((await outcome(page, () => drag(page, 2 * size, 0))).message).toContain("one square at a time");
    await until(() => state(page)).toEqual(start);
    await drag(page, 0, size);
    await until(() => page.locator(`${PLAY} h2`).textContent()).toContain("square 43");

    for (const press of [
      async () => {
        if (!(await button(page, "Go ahead").count())) await page.locator(`${PLAY}-enter`).click();
        await button(page, "Go ahead").click();
      },
      () => button(page, "Undo the last step").click(),
    ]) {
      const before = await state(page);
      let nth = 0;
      do {
        expect(await state(page), `write ${nth}`).toEqual(before);
        // test/sync/faults.test.js fails every write of a step, so a quick run here fails every other.
        await page.evaluate((nth) => standIn.fail({ nth }), (nth += fewOrAll(2, 1)));
        await press();
        await settled(page);
      } while (await failure(page, PLAY).textContent());
      await page.evaluate(() => standIn.clearFaults());
      expect(nth).toBeGreaterThan(4);
    }
    expect(await page.evaluate(() => [game.scenes.size, game.messages.size])).toEqual([1, 1]);

    await page.evaluate(async () => {
      await canvas.scene.delete();
      const [log] = game.journal.contents[0].pages.contents;
      await log.update({ "text.content": `${log.text.content}<p>My own note.</p>` });
    });
    await act(page, "north");
    const { scenes, journal } = await state(page);
    expect(scenes).toMatchObject([{ tokens: start.scenes[0].tokens }]);
    expect(journal[0].pages[0].text.content).toMatch(/My own note.*Day 1/);
  });

  it("finishes a step that a reload cut off, with one card and one line in the log", async () => {
    const page = await openWorld({ generation: 14 });
    allowErrors(page, /refused/);
    await quickStart(page, "Moor");
    const before = await saved(page);
    await page.evaluate(() => standIn.fail({ action: "create", documentName: "ChatMessage", how: "disconnect" }));
    await page.evaluate(() =>
      standIn.fail({ action: "update", documentName: "JournalEntryPage", nth: 2, how: "disconnect" }),
    );
    await page.locator(`${PLAY} [data-direction=south]`).click();
    await until(() => failure(page, PLAY).textContent()).toContain("leftovers");
    await rejoin(page);
    const { campaign, report } = step(before, { type: "move", direction: "south" });
    await until(() => saved(page)).toEqual(campaign);
    const { journal, messages } = await world(page);
    expect([messages.length, journal[0].pages[0].text.content.split(report.log).length - 1]).toEqual([1, 1]);
  });

  it("draws afresh a map that a reload left half made", async () => {
    const page = await openWorld({ generation: 14 });
    await quickStart(page, "Moor");
    const { journal } = await world(page);
    await act(page, "enter");
    const { scenes } = await state(page);
    await page.evaluate(async (json) => {
      const { walls } = canvas.scene.toObject();
      await canvas.scene.deleteEmbeddedDocuments(
        "Wall",
        walls.map(({ _id }) => _id),
      );
      standIn.restore({ journal: JSON.parse(json) });
    }, JSON.stringify(journal));
    await rejoin(page);
    await page.evaluate(() => game.modules.get("tabledelve").api.solo());
    await page.locator(`${START} [data-action=resume]`).click();
    await settled(page);
    await act(page, "enter");
    expect((await state(page)).scenes).toEqual(scenes);
  });

  it("reaches the rare actions, keeps campaigns apart, and leaves a bad save alone", async () => {
    const page = await openWorld({ generation: 14 });
    await quickStart(page, "First", 200);
    await act(page, "save", { level: "high" });
    expect(await failure(page, PLAY).textContent()).toMatch(/^Level must be a whole number/);
    expect(await page.locator(`${PLAY} [name=level]`).inputValue()).toBe("high");
    await button(page, "Cancel").click();

    const scores = Object.fromEntries(["CON", "DEX", "LK", "CHR"].map((key) => [`recruit.attributes.${key}`, 9]));
    const actions = [
      ["recruit", { "recruit.name": "Mirelle", ...scores }],
      ["navigator", { member: 1 }],
      ["correct", { con: 150, points: 7000 }],
      ["correctLoot", { coins: 31 }],
      ["setSquare", { "feature.kind": "natural", "feature.name": "Tarn", road: true }],
      ["replaceSpecial", { "with.name": "Wyrm", "with.mr": 90 }],
      ["addIdea", { text: "Rain", daily: 2 }],
      ["houseRules", { "rules.healing": 3 }],
      ["test"],
      ["seed"],
      ["magicItem"],
      ["encounter", { name: "Rat", mr: 10, count: 3 }],
      ["damage", { amount: 10 }],
      ["entice"],
      ["morale"],
      ["disengage"],
      ["dismiss", { member: 1 }],
    ];
    for (const [type, values] of actions) {
      await act(page, type, values);
      expect(await failure(page, PLAY).textContent(), type).toBe("");
    }
    await page
      .getByRole("button", { name: /^Identify ./ })
      .first()
      .click();
    await settled(page);
    const first = await saved(page);
    expect(first).toMatchObject({
      steps: actions.length + 1,
      party: [{ con: 150 }],
      rules: { healing: 3 },
      followers: [{ name: "Rat" }],
    });
    expect(first.loot.items[0].known).toBe(true);
    expect(first.overland.squares[14]).toMatchObject({ road: true, feature: { name: "Tarn" } });

    await quickStart(page, "Second");
    await until(() => page.locator(`${PLAY} .tabledelve-name`).textContent()).toBe("Second");
    await button(page, "Treasure").click();
    await settled(page);
    expect((await saved(page, "Second")).steps).toBe(1);
    expect(await saved(page, "First")).toEqual(first);
    await page.evaluate(
      async (campaign) => {
        await game.journal.find(({ name }) => name === "First").update({ "flags.tabledelve.campaign": campaign });
      },
      JSON.stringify({ ...first, schemaVersion: 99 }),
    );
    await button(page, "Campaigns").click();
    expect(await page.locator(`${START} .tabledelve-fault`).textContent()).toContain("newer Tabledelve");
    expect(await button(page, "Continue First").count()).toBe(0);

    await button(page, "Delete Second").click();
    await page.locator("dialog [data-action=yes]").click();
    await page.locator(PLAY).waitFor({ state: "detached" });
    await until(() => page.evaluate(() => [game.journal.size, game.scenes.size, game.folders.size])).toEqual([1, 1, 1]);
    expect((await saved(page)).schemaVersion).toBe(99);

    await rejoin(page, { user: "player" });
    expect(await button(page, "Play solo").count()).toBe(0);
    expect(await page.evaluate(() => [...game.journal, ...game.messages].some(({ visible }) => visible))).toBe(false);
  });
});
