/* global CONFIG, hands, RollTable */
import { describe, expect, test } from "vitest";
import { toDocuments } from "../../src/documents/documents";
import { pageId } from "../../src/documents/ids";
import { copyData } from "../../src/foundry/tables/shelf";
import { unexplored } from "../../src/plan/seen";
import { explore, exploreAll, undoExplore } from "../../src/edit/explore";
import { addLevel, pickContents, rerollRoom, rerollUnseen } from "../../src/edit/reroll";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";
import { equal } from "../../src/util/json";
import { MemoryWorld } from "../sync/memory-world.js";
import { atStairs, atTwoDoors, doorsToRooms, exploredUntil, newRooms, roomsOf, stairsOf } from "../plan/situations.js";
import { act, BUTTONS, expectAgreement, planIn, startExploring } from "./exploring.js";
import { rejoin, seriousFaults } from "./harness.js";
import { duplicate, GENERATIONS, openPage, outcome, until, world } from "./steps.js";

const dungeon = atTwoDoors();
const [door] = doorsToRooms(dungeon);
const opened = explore(dungeon, door);
const [found] = newRooms(dungeon, opened);

/** Every document of a plan as text, by UUID. */
function documentsOf(plan, { journal }) {
  const { scenes, tables, ...rest } = toDocuments(plan, { instance: journal[0].flags.tabledelve.instance });
  return new MemoryWorld({ world: { scenes, journal: [rest.journal], tables } }).documents();
}

describe.each(GENERATIONS)("exploring on Foundry %i", (generation) => {
  test("a player opens a door, and the room, its page and its card arrive", async () => {
    const { page, scene } = await startExploring(dungeon, generation);
    const wall = await page.evaluate(
      async ([id, exit]) => {
        await game.settings.set("tabledelve", "exploreCards", "players");
        await game.scenes.get(id).activate();
        return hands.door(exit).id;
      },
      [scene, door],
    );
    await rejoin(page, { user: "player" });
    const drawn = await page.locator("#board .drawing").count();
    await page.locator(`#board .door[data-id="${wall}"]`).dispatchEvent("click");
    await until(() => page.evaluate(() => standIn.writes.length)).toBe(1);

    await rejoin(page, { user: "gm" });
    await until(() => page.evaluate(() => game.messages.size)).toBe(2);
    const { journal } = await expectAgreement(page, opened);
    expect(journal[0].pages.map(({ _id }) => _id)).toContain(pageId(found.id));

    await rejoin(page, { user: "player" });
    expect(await page.locator("#board .drawing").count()).toBeGreaterThan(drawn);
    expect(await page.locator(".tabledelve-step").allTextContents()).toEqual([
      expect.stringContaining(found.stock.readAloud),
    ]);
  });

  test("a token on the stairs reveals the level below unseen, and an undo keeps a scene that has tokens", async () => {
    const above = atStairs();
    const [{ id }] = stairsOf(above);
    const { page, scene } = await startExploring(above, generation);
    await page.evaluate(() => (standIn.firstScene.ignoresActiveFalse = true));
    expect(await act(page, "stepOn", id)).toEqual([]);
    const { scenes, messages } = await expectAgreement(page, explore(above, id));
    const below = scenes.find(({ _id }) => _id !== scene);
    expect(below).toMatchObject({ active: false, navigation: false });
    expect(JSON.stringify(scenes.find(({ _id }) => _id === scene).regions)).toContain(`Scene.${below._id}.Region.`);
    expect(messages[0].content).toContain("stepping off and on again");

    await act(page, ...BUTTONS.undo);
    await expectAgreement(page, above);
    await act(page, ...BUTTONS.explore(id));
    await page.evaluate(async ({ _id, regions }) => {
      const [x, y] = regions[0].shapes[0].points;
      await game.scenes.get(_id).createEmbeddedDocuments("Token", [{ name: "Scout", x, y }]);
    }, below);
    expect(await act(page, ...BUTTONS.undo)).toMatchObject([{ message: expect.stringContaining("move them: Scout") }]);
    expect((await world(page)).scenes[1]).toMatchObject({ walls: [], drawings: [], tokens: [{ name: "Scout" }] });
    await act(page, ...BUTTONS.explore(id));
    await expectAgreement(page, explore(above, id));
  });
});

test.each(["d100", "d8", "station"])("a step in %s writes only what changed, walls first", async (ruleset) => {
  const before = exploredUntil((plan) => roomsOf(plan).length > 1 && doorsToRooms(plan).length, { ruleset });
  const [exit] = doorsToRooms(before);
  const { page } = await startExploring(before);
  await page.evaluate(() => {
    globalThis.touched = [];
    for (const type of Object.keys(CONFIG)) {
      for (const action of ["create", "update", "delete"]) {
        Hooks.on(action + type, ({ id }) => globalThis.touched.push({ action, type, id }));
      }
    }
  });
  await act(page, "open", exit);
  const now = await expectAgreement(page, explore(before, exit));
  const touched = (await page.evaluate(() => globalThis.touched)).filter(({ type }) => type !== "ChatMessage");
  const [old, wanted] = [documentsOf(before, now), documentsOf(explore(before, exit), now)];
  const changed = Object.keys({ ...old, ...wanted })
    .filter((uuid) => !equal(old[uuid], wanted[uuid]))
    // A new table's rows come with it, and fire no hook.
    .filter((uuid) => !uuid.includes(".TableResult.") || old[uuid.split(".", 2).join(".")])
    .map((uuid) => uuid.split(".").at(-1));
  expect(new Set(touched.map(({ id }) => id))).toEqual(new Set(changed));
  const walls = touched.filter(({ type }) => type === "Wall").map(({ action }) => action);
  expect(walls.lastIndexOf("create")).toBeLessThan(walls.indexOf("delete"));
  expect(now.messages).toMatchObject([{ whisper: ["gm00000000000000", "assistant0000000"] }]);
});

test("the GM undoes a step, rolls rooms again, reveals everything and adds a level", async () => {
  const { page, journal } = await startExploring(dungeon);
  await act(page, "open", door);
  let plan = undoExplore(opened);
  expect(await act(page, ...BUTTONS.undo)).toMatchObject([{ type: "info" }]);
  await expectAgreement(page, plan);

  const [room] = roomsOf(plan);
  await openPage(page, journal, `data-room="${room.id}"`);
  await page.locator(`[data-room="${room.id}"]`).click();
  for (const content of ["creatures", "treasure", "trap", "special"]) {
    await page.locator(`[name=contents][value=${content}]`).setChecked(content !== "trap");
  }
  expect(await seriousFaults(page, "dialog")).toEqual([]);
  await outcome(page, () => page.locator("dialog").getByRole("button", { name: "Roll again" }).click());
  await expectAgreement(page, (plan = pickContents(plan, room.id, ["creatures", "treasure", "special"])));
  await page.keyboard.press("Escape");

  for (const [action, change] of [
    [BUTTONS.reroll(room, "contents"), (old) => rerollRoom(old, room.id, { only: "contents" })],
    [BUTTONS.unseen, rerollUnseen],
    [BUTTONS.all, exploreAll],
    [BUTTONS.addLevel, addLevel],
  ]) {
    expect(await act(page, ...action)).toMatchObject([{ type: "info" }]);
    await expectAgreement(page, (plan = change(plan)), action[1]);
  }
});

test("the unseen rooms are rolled again on the world's copies of the tables", async () => {
  const { page } = await startExploring(dungeon);
  const copy = copyData(BUILT_IN_TABLES.get("d100.contents"));
  copy.results[0].description = copy.results[0].name = "Nothing but dust";
  await page.evaluate(async (data) => void (await RollTable.create(data, { keepId: true })), copy);
  expect((await act(page, ...BUTTONS.unseen))[0].message).toContain("copies of the tables");
  expect(JSON.stringify(planIn(await world(page)).tables)).toContain("Nothing but dust");
});

test("both ends of an unexplored secret door open", async () => {
  const secretIn = ({ levels }) => levels[0].doorways.find((d) => d.unexplored && d.kind === "secret" && d.length);
  const before = exploredUntil(secretIn);
  const { id } = secretIn(before);
  const { page } = await startExploring(before);
  await page.evaluate((exit) => hands.told(() => hands.door(exit).update({ ds: 1 })), id);
  const { scenes } = await expectAgreement(page, explore(before, id));
  expect(scenes[0].walls.filter(({ flags }) => flags.tabledelve.doorway === id)).toMatchObject([{ ds: 1 }, { ds: 1 }]);
});

test("a copied scene, and one whose journal is gone, get a message and change nothing", async () => {
  const { page, scene, journal } = await startExploring(dungeon);
  const copy = await duplicate(page, `Scene.${scene}`);
  const openIn = (id) =>
    page.evaluate(
      async ([id, exit]) => {
        standIn.writes.length = 0;
        const { uuid } = game.scenes.get(id).walls.get(hands.door(exit).id);
        const [{ message }] = await hands.told(() => standIn.updateAs("player", uuid, { ds: 1 }));
        return [message, standIn.writes.length];
      },
      [id, door],
    );
  expect(await openIn(copy)).toEqual([expect.stringContaining("is a copy"), 1]);
  await page.evaluate(async (id) => void (await game.journal.get(id).delete()), journal);
  await until(() =>
    page.evaluate(() => standIn.notified.filter(({ message }) => message.includes("pins")).length),
  ).toBe(2);
  expect(await openIn(scene)).toEqual([expect.stringContaining("has been deleted"), 1]);
});

test("the API explores and rolls again", async () => {
  const { page } = await startExploring(dungeon);
  const answers = await page.evaluate(
    async ([json, exit, room]) => {
      const [{ api }, plan] = [game.modules.get("tabledelve"), JSON.parse(json)];
      return JSON.stringify([
        await api.unexplored(plan),
        await api.explore(plan, exit),
        await api.rerollRoom(plan, room),
      ]);
    },
    [JSON.stringify(dungeon), door, roomsOf(dungeon)[0].id],
  );
  expect(JSON.parse(answers)).toEqual([unexplored(dungeon), opened, rerollRoom(dungeon, roomsOf(dungeon)[0].id)]);
});
