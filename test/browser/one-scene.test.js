/* global CONFIG, hands */
// All floors in one Scene, on Foundry 14.
import { expect, test } from "vitest";
import { frameOf } from "../../src/art/frame";
import { levelPageId, OVERVIEW_PAGE_ID } from "../../src/documents/ids";
import { footingOn, levelIdOf } from "../../src/documents/layout";
import { applyEdit } from "../../src/edit/edit";
import { explore } from "../../src/edit/explore";
import { dungeonFile } from "../exports/dungeon-file.js";
import { boundsOf, contains } from "../../src/plan/geometry";
import { generate } from "../../src/rulesets/generate";
import { equal } from "../../src/util/json";
import { exploredUntil, roomsOf, stairsOf } from "../plan/situations.js";
import { possible, shaping } from "../sync/shaping.js";
import { Editing, SHAPER } from "./editing.js";
import { act, BUTTONS, expectAgreement, giveHands, planIn, startExploring } from "./exploring.js";
import { delivered, join, openWorld, rejoin } from "./harness.js";
import {
  button,
  create,
  field,
  openWindow,
  outcome,
  preview,
  remember,
  setField,
  until,
  WINDOW,
  world,
} from "./steps.js";

const ONE = { oneScene: true };
const [TOP, MIDDLE, BOTTOM] = [1, 2, 3].map((number) => levelIdOf(ONE, number));
const PLACED = ["walls", "tiles", "drawings", "notes", "lights", "regions"];

const rolled = (more) => generate({ ruleset: "d100", seed: "wet", rooms: 3, levels: 3, options: ONE, ...more });
const sceneIn = async (page) => (await world(page)).scenes[0];
const viewed = (page) => page.evaluate(() => canvas.scene?.flags.tabledelve.level ?? canvas.level?.name);
const view = (page, level) =>
  page.evaluate(async (level) => void (await game.scenes.contents[0].view({ level })), level);
const drawn = (page, kind) =>
  page.locator(`#board .${kind}`).evaluateAll((all) => all.map(({ dataset }) => dataset.id));
const dialog = (page) => page.locator("dialog");
const answer = (page, action) => page.locator(`dialog [data-action="${action}"]`).click();

/** All that is on a Level, by id. */
const onLevel = (scene, id) =>
  Object.fromEntries(
    PLACED.flatMap((kind) => scene[kind].filter(({ levels }) => levels.includes(id)).map((data) => [data._id, data])),
  );

/** The corner of a region's first cell. */
const spotIn = ({ shapes: [{ points }] }) => {
  const [x, y] = [0, 1].map((axis) => Math.min(...points.filter((_, i) => i % 2 === axis)));
  return { x, y };
};

/** As the page's own user. */
const walk = (page, name, to) =>
  page.evaluate(async ([name, to]) => void (await canvas.scene.tokens.getName(name).update(to)), [name, to]);

const tokenNamed = async (page, name) =>
  (await world(page)).scenes.flatMap(({ tokens }) => tokens).find((token) => token.name === name);

/** The window opens on these, so that it rolls once. */
async function openWith(page, rooms, levels, options) {
  await remember(page, { ruleset: "d100", rooms, levels, options: { style: "ink", ...options } });
  await openWindow(page);
}

async function chooseFromMenu(page, scene, label) {
  await page.locator(`[data-entry-id="${scene}"]`).dispatchEvent("contextmenu");
  await page.locator("#context-menu").getByText(label).click();
}

test("the window makes one Scene, and a player takes a token down and up again", async () => {
  const page = await openWorld();
  await openWith(page, "2", "3");
  expect(await field(page, "options.oneScene").isChecked()).toBe(false);
  expect(await page.locator("#tabledelve-hint-oneScene").textContent()).toContain("licensed Foundry");
  await setField(page, "seed", "wet");
  await setField(page, "options.oneScene", true);
  await preview(page);
  await outcome(page, () => button(page, "Create").click());
  await page.locator(".tabledelve-made").getByText("Level 3", { exact: true }).click();
  await until(() => viewed(page)).toBe("Level 3");
  expect(await page.locator("#board .note").first().boundingBox()).toMatchObject({ x: expect.closeTo(800, -2) });
  await outcome(page, () => button(page, "Play").click());
  await answer(page, "yes");
  const { scenes } = await world(page);
  const [scene] = scenes;
  expect(scenes).toMatchObject([{ active: true, thumb: expect.stringMatching(/^data:image/) }]);
  expect(scene.tokens).toMatchObject(Array(2).fill({ level: TOP, elevation: 0 }));

  const player = await join(page, "player");
  const stairs = scene.regions.find(({ levels }) => levels.includes(TOP) && levels.includes(MIDDLE));
  const shownOn = (id) => scene.drawings.filter((d) => !d.hidden && d.levels.includes(id)).map(({ _id }) => _id);
  expect((await drawn(player, "drawing")).sort()).toEqual(shownOn(TOP).sort());
  await walk(player, "Fighter", spotIn(stairs));
  await answer(player, MIDDLE);
  await until(() => viewed(player)).toBe("Level 2");
  const below = await tokenNamed(player, "Fighter");
  expect(below).toMatchObject({ ...spotIn(stairs), ...footingOn(ONE, 2) });
  expect((await drawn(player, "drawing")).sort()).toEqual(shownOn(MIDDLE).sort());
  expect(await drawn(player, "token")).toEqual([below._id]);

  // The next to arrive steps aside, and stays on that floor.
  await walk(page, "Wizard", spotIn(stairs));
  await answer(page, MIDDLE);
  await until(async () => {
    const { x, y, level } = await tokenNamed(page, "Wizard");
    return [level, x !== below.x || y !== below.y];
  }).toEqual([MIDDLE, true]);

  await rejoin(player);
  await until(() => viewed(player)).toBe("Level 2");
  await walk(player, "Fighter", { x: 0, y: 0 });
  await walk(player, "Fighter", spotIn(stairs));
  await answer(player, TOP);
  await until(() => viewed(player)).toBe("Level 1");
  expect(await tokenNamed(player, "Fighter")).toMatchObject({ _id: below._id, level: TOP, elevation: 0 });
});

test("a lower floor is edited without touching the others, and a level is added, and all is deleted", async () => {
  const page = await openWorld();
  await giveHands(page);
  const uuid = await page.evaluate(
    async () => (await CONFIG.Actor.documentClass.create({ name: "Rat", type: "npc" })).uuid,
  );
  const empty = await world(page);
  const plan = rolled({ tokens: true });
  const { creatures } = roomsOf(plan).find(({ stock }) => stock.creatures).stock;
  for (const { stock } of roomsOf(plan)) stock.creatures = { ...creatures, ...stock.creatures, uuid, count: 2 };
  const { scene: id, journal } = await create(page, plan);
  const before = await sceneIn(page);
  for (const level of plan.levels) {
    const tokens = before.tokens.filter((token) => token.level === levelIdOf(ONE, level.number));
    expect(tokens).toMatchObject(Array(6).fill({ hidden: true, ...footingOn(ONE, level.number) }));
    const isIn = ({ x, y }) =>
      level.rooms.some(({ outline }) => contains(outline.map(frameOf(plan).pixel), [x + 50, y + 50]));
    expect(tokens.every(isIn)).toBe(true);
  }

  const openKey = (pageId) =>
    page.evaluate(
      async ([id, pageId]) => void (await game.journal.get(id).sheet.render({ force: true, pageId })),
      [journal, pageId],
    );
  const maps = page.locator(`a[data-uuid="Scene.${id}"]`);
  await openKey(levelPageId(3));
  await button(page, "Delete dungeon").waitFor({ state: "detached" });
  await until(() => maps.evaluateAll((links) => links.map(({ onclick }) => Boolean(onclick)))).toEqual([true]);
  await maps.click();
  await until(() => viewed(page)).toBe("Level 3");
  await openKey(OVERVIEW_PAGE_ID);
  await button(page, "Delete dungeon").waitFor();
  await maps.nth(1).click();
  await until(() => viewed(page)).toBe("Level 2");
  await page.keyboard.press("Escape");

  await chooseFromMenu(page, id, "Edit the map");
  const gm = new Editing(page, SHAPER, plan);
  await gm.settled();
  expect(await gm.root.locator("[name=level]").inputValue()).toBe("Level 2");
  const additions = plan.levels[1].rooms.flatMap((room) =>
    ["north", "east", "south", "west"].map((side) => ({ action: "addRoom", room: room.id, side })),
  );
  const sizeOf = (dungeon) => `${frameOf(dungeon).width} ${frameOf(dungeon).height}`;
  const edit = possible(plan, additions, (after) => sizeOf(after) === sizeOf(plan));
  await gm.root.locator("[name=room]").selectOption(edit.room);
  await gm.button("Add an exit").click();
  await gm.root.locator(`[data-side=${edit.side}]`).click();
  await until(() => gm.news.textContent()).toContain("Added");
  expect(await outcome(page, () => button(page, "Apply").click())).toMatchObject({ type: "info" });
  await expectAgreement(page, applyEdit(plan, edit).dungeon);
  const after = await sceneIn(page);
  for (const other of [TOP, BOTTOM]) expect(onLevel(after, other)).toEqual(onLevel(before, other));
  expect(onLevel(after, MIDDLE)).not.toEqual(onLevel(before, MIDDLE));
  const rest = ({ levels, tokens, thumb }) => [levels, thumb, tokens.filter(({ level }) => level !== MIDDLE)];
  expect(rest(after)).toEqual(rest(before));
  expect([await viewed(page), await page.evaluate(() => standIn.fogResets)]).toEqual(["Level 2", []]);

  expect(await act(page, ...BUTTONS.addLevel)).toMatchObject([{ type: "info" }]);
  const { scenes } = await expectAgreement(page, planIn(await world(page)));
  expect(scenes.map(({ levels }) => levels.length)).toEqual([4]);

  await chooseFromMenu(page, id, "Delete dungeon");
  await outcome(page, () => answer(page, "yes"));
  expect(await world(page)).toEqual(empty);
});

test.each([
  ["one Scene", 14, ONE, "Level 2"],
  ["separate Scenes", 14, {}, 2],
  ["separate Scenes", 13, ONE, 2],
])("in %s on Foundry %i, whoever reveals stairs is offered them once", async (_name, generation, options, lower) => {
  const isStairs = ({ kind }) => kind === "stairs";
  const above = exploredUntil((plan) => stairsOf(plan).some(isStairs), { levels: 2, rooms: 4, options });
  const { id: exit } = stairsOf(above).find(isStairs);
  const { page, scene } = await startExploring(above, generation);
  await page.evaluate(async (id) => {
    await game.settings.set("tabledelve", "exploreCards", "players");
    await game.scenes.get(id).activate();
  }, scene);
  const player = await join(page, "player");
  const top = await viewed(player);
  const spot = spotIn((await sceneIn(page)).regions.find(({ flags }) => flags.tabledelve?.exit === exit));
  const settle = async () => {
    await delivered(page, player);
    await page.evaluate(() => hands.idle());
    await delivered(page, player);
  };

  await walk(player, "Fighter", spot);
  await dialog(player).waitFor();
  expect(await dialog(player).allTextContents()).toEqual([expect.stringContaining("Does Fighter go down?")]);
  await settle();
  const revealed = await expectAgreement(page, explore(above, exit));
  await answer(player, "no");
  await settle();
  expect(await expectAgreement(page, explore(above, exit))).toEqual(revealed);
  expect([await dialog(page).count(), await dialog(player).count(), await viewed(player)]).toEqual([0, 0, top]);

  await act(page, ...BUTTONS.undo);
  await walk(player, "Fighter", { x: 0, y: 0 });
  await walk(player, "Fighter", spot);
  await answer(player, "yes");
  await until(() => viewed(player)).toBe(lower);
  await settle();
  const { scenes } = await expectAgreement(page, explore(above, exit));
  const tokens = scenes.flatMap(({ tokens }) => tokens);
  expect(tokens).toMatchObject([lower === 2 ? { name: "Fighter" } : { ...spot, ...footingOn(ONE, 2) }]);
  expect(await drawn(player, "token")).toEqual([tokens[0]._id]);
  expect([await dialog(page).count(), await dialog(player).count(), await viewed(page)]).toEqual([0, 0, top]);
});

test("a GM is offered a chute too, but not for a hidden token, and one that has walked on stays", async () => {
  const isChute = ({ kind }) => kind === "chute";
  const above = exploredUntil((plan) => stairsOf(plan).some(isChute), { levels: 2, rooms: 6, options: ONE });
  const { page } = await startExploring(above);
  await view(page, TOP);
  const exit = stairsOf(above).find(isChute).id;
  const spot = spotIn((await sceneIn(page)).regions.find(({ flags }) => flags.tabledelve?.exit === exit));
  await walk(page, "Fighter", spot);
  await dialog(page).waitFor();
  await walk(page, "Fighter", { x: 0, y: 0 });
  await answer(page, "yes");
  await act(page, ...BUTTONS.undo);
  expect([await viewed(page), (await tokenNamed(page, "Fighter")).level]).toEqual(["Level 1", TOP]);

  await walk(page, "Fighter", { ...spot, hidden: true });
  await walk(page, "Fighter", { x: 0, y: 0, hidden: false });
  await page.evaluate(() => hands.idle());
  await expectAgreement(page, above);

  await walk(page, "Fighter", spot);
  await answer(page, "yes");
  await until(() => viewed(page)).toBe("Level 2");
  expect(await tokenNamed(page, "Fighter")).toMatchObject({ ...spot, ...footingOn(ONE, 2) });
  await expectAgreement(page, explore(above, exit));

  // From now on it is Foundry that takes a token down, and leaves it in the air.
  await walk(page, "Fighter", { x: 0, y: 0, ...footingOn(ONE, 1) });
  await page.evaluate(async () => {
    const chute = canvas.scene.regions.find(({ behaviors }) => behaviors.some(({ type }) => type === "teleportToken"));
    await standIn.teleport(canvas.scene.tokens.getName("Fighter"), chute);
  });
  await until(() => tokenNamed(page, "Fighter")).toMatchObject({ ...spot, ...footingOn(ONE, 2) });
});

test("when the Scene grows, tokens keep their floors and spots, fog is reset once, and a GM's picture is told of", async () => {
  const whole = rolled({ levels: 2 });
  const bounds = boundsOf(whole.levels);
  const plan = { ...whole, levels: whole.levels.map((level) => ({ ...level, bounds })) };
  const page = await openWorld();
  const { scene, journal } = await create(page, plan);
  const [x, y] = frameOf(plan).pixel(plan.levels[1].rooms[0].centre.map(Math.floor));
  const additions = roomsOf(plan).flatMap(({ id }) =>
    ["west", "north"].map((side) => ({ action: "addRoom", room: id, side })),
  );
  const edit = possible(plan, additions, (after) => String(frameOf(after).corner) !== String(frameOf(plan).corner));
  const notices = await page.evaluate(
    async ([id, journal, token, order]) => {
      const [scene, key] = [game.scenes.get(id), game.journal.get(journal)];
      await scene.createEmbeddedDocuments("Token", [token]);
      await scene.levels.get(token.level).update({ "background.src": "icons/svg/mystery-man.svg" });
      await key.update({ "flags.tabledelve.asked.other": order });
      return CONFIG.queries["tabledelve.change"]({ instance: key.flags.tabledelve.instance, asker: "other" });
    },
    [scene, journal, { name: "Scout", x, y, ...footingOn(ONE, 2) }, JSON.stringify(shaping(plan, edit))],
  );
  expect(notices).toMatchObject([{ kind: "warn", text: expect.stringMatching(/Your own background/) }]);
  expect(notices[0].text).not.toContain("Scout");
  const [left, top] = frameOf(planIn(await world(page))).pixel(plan.levels[1].rooms[0].centre.map(Math.floor));
  expect(await tokenNamed(page, "Scout")).toMatchObject({ x: left, y: top, ...footingOn(ONE, 2) });
  expect(await page.evaluate(() => standIn.fogResets)).toEqual([scene]);
});

test("a token or a door opens nothing on another floor, and cards are of the token's own", async () => {
  const goneDown = (plan) => stairsOf(plan).length > 1 && explore(plan, stairsOf(plan)[0].id);
  // One that shows the foot of the other stairs would rightly open those.
  const doorBelow = (plan) =>
    plan.levels[1].doorways
      .filter(({ unexplored, kind, lock }) => unexplored && kind === "door" && !lock)
      .find(({ id }) => equal(explore(plan, id).levels[0], plan.levels[0]));
  const suits = (plan) => plan && stairsOf(plan).length && plan.levels[1].rooms.length && doorBelow(plan);
  const plan = goneDown(exploredUntil((each) => suits(goneDown(each)), { levels: 2, rooms: 6, options: ONE }));
  const [{ id: second }, { id: door }] = [stairsOf(plan)[0], doorBelow(plan)];
  const { page } = await startExploring(plan);
  await page.evaluate(() => game.settings.set("tabledelve", "exploreCards", "everyone").then(() => {}));
  const move = async (to) => {
    await page.evaluate(async (to) => {
      await standIn.updateAs("player", game.scenes.contents[0].tokens.getName("Fighter").uuid, to);
      await new Promise((resolve) => setTimeout(resolve, 50));
      await hands.idle();
    }, to);
  };
  const told = async () => (await world(page)).messages.flatMap(({ flags }) => flags.tabledelve.spaces);
  const [x, y] = frameOf(plan).pixel(plan.levels[1].rooms[0].centre.map(Math.floor));
  await move({ x, y, ...footingOn(ONE, 2) });
  await until(told).toEqual([plan.levels[1].rooms[0].id]);
  const spot = spotIn((await sceneIn(page)).regions.find(({ flags }) => flags.tabledelve?.exit === second));
  await move(spot);
  await expectAgreement(page, plan);
  expect((await told()).filter((id) => roomsOf({ levels: [plan.levels[0]] }).some((room) => room.id === id))).toEqual(
    [],
  );

  const above = onLevel(await sceneIn(page), TOP);
  await page.evaluate((door) => hands.open(door), door);
  await until(async () => planIn(await world(page))).toEqual(explore(plan, door));
  expect(onLevel(await sceneIn(page), TOP)).toEqual(above);
  await move({ x: spot.x + 1, ...footingOn(ONE, 1) });
  await until(async () => planIn(await world(page))).toEqual(explore(explore(plan, door), second));
});

test("a secret door on a lower floor moves its twin, and is revealed by hand", async () => {
  const secretIn = ({ levels }) =>
    levels[1].doorways.find(({ kind, length, lock }) => kind === "secret" && length && !lock);
  let plan;
  for (let seed = 0; !plan || !secretIn(plan); seed++) plan = rolled({ seed: String(seed), rooms: 4, levels: 2 });
  const { id: doorway } = secretIn(plan);
  const page = await openWorld();
  await giveHands(page);
  await create(page, plan);
  const above = onLevel(await sceneIn(page), TOP);
  const doors = async () =>
    (await sceneIn(page)).walls.filter(({ door, flags }) => door && flags.tabledelve.doorway === doorway);
  await page.evaluate((id) => hands.push(id), doorway);
  await until(doors).toMatchObject(Array(2).fill({ ds: 1, levels: [MIDDLE] }));
  await page.evaluate((id) => hands.told(() => hands.door(id).update({ door: 1 })), doorway);
  const now = await world(page);
  expect(planIn(now)).toEqual(applyEdit(plan, { action: "reveal", doorway }).dungeon);
  expect(onLevel(now.scenes[0], TOP)).toEqual(above);
});

test("each floor of a battle map has its own picture", async () => {
  const page = await openWorld();
  await create(page, rolled({ ruleset: "station", rooms: 1, levels: 2, options: { ...ONE, style: "relief" } }));
  const now = await world(page);
  const [{ pieces }, [{ levels, thumb }]] = [planIn(now), now.scenes];
  expect(levels.map(({ background }) => background.src)).toEqual([pieces[1][0].path, pieces[2][0].path]);
  expect(thumb).toMatch(/^data:image/);
  const pictures = new Set();
  for (const { _id } of levels) {
    await view(page, _id);
    pictures.add(await page.locator("#board .background image").getAttribute("href"));
  }
  expect(pictures.size).toBe(2);
});

test("exploring a battle map paints the floor below, which no player above is asked to load", async () => {
  const request = { ruleset: "station", levels: 2, rooms: 2, options: { ...ONE, style: "relief" } };
  const above = exploredUntil((plan) => stairsOf(plan).length, request);
  const { page, scene } = await startExploring(above);
  const asked = await page.evaluateHandle(async (id) => {
    const asked = [];
    CONFIG.queries["tabledelve.preload"] = ({ paths }) => asked.push(...paths);
    await game.scenes.get(id).activate();
    return asked;
  }, scene);
  expect(await act(page, "stepOn", stairsOf(above)[0].id)).toEqual([]);
  const now = await world(page);
  const below = now.scenes[0].tiles.filter(({ levels }) => levels.includes(MIDDLE)).map(({ texture }) => texture.src);
  expect(below.sort()).toEqual(
    planIn(now)
      .pieces[2].map(({ path }) => path)
      .sort(),
  );
  expect((await asked.jsonValue()).filter((path) => below.includes(path))).toEqual([]);
  await view(page, MIDDLE);
  await until(() => page.locator("#board .tile image").count()).toBe(below.length);
});

test("the window warns of a heavy one Scene", async () => {
  const page = await openWorld();
  await openWith(page, "25", "10", { ...ONE, build: "masonry" });
  const warning = () => page.locator(`${WINDOW} .tabledelve-weight`).textContent();
  await until(warning).toMatch(/The one scene would have [\d,]+ walls and drawings.*Untick/);
  await setField(page, "options.oneScene", false);
  await until(warning).not.toContain("one scene");
});

test("Foundry 13 has no such option, and makes a draft or a file that has it as separate Scenes", async () => {
  const page = await openWorld({ generation: 13 });
  await openWith(page, "2", "2", ONE);
  expect(await field(page, "options.oneScene").count()).toBe(0);
  await outcome(page, () => button(page, "Create").click());
  expect((await world(page)).scenes).toHaveLength(2);

  const choosing = page.waitForEvent("filechooser");
  await page.locator(`${WINDOW} [data-action=open]`).click();
  const buffer = Buffer.from(dungeonFile(rolled()));
  await (await choosing).setFiles({ name: "dungeon.json", mimeType: "application/json", buffer });
  await until(() => field(page, "levels").inputValue()).toBe("3");
  await preview(page);
  await outcome(page, () => button(page, "Create").click());
  expect((await world(page)).scenes.map(({ flags }) => flags.tabledelve.level)).toEqual([1, 2, 1, 2, 3]);
});
