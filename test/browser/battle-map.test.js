// Battle maps in a world: painted by the workers, uploaded, and drawn on the canvas.
import { expect, test } from "vitest";
import { explore } from "../../src/edit/explore";
import { restyle } from "../../src/edit/restyle";
import { generate } from "../../src/rulesets/generate";
import { atTwoDoors, doorsToRooms, roomsOf } from "../plan/situations.js";
import { picturesOn } from "../sync/uploads.js";
import { fewOrAll } from "../sample.js";
import { act, BUTTONS, expectAgreement, planIn, startExploring } from "./exploring.js";
import { openWorld, rejoin } from "./harness.js";
import { act as play, begin, character, PLAY, saved, settled, winFight } from "./solo-steps.js";
import {
  activate,
  button,
  create,
  GENERATIONS,
  messages,
  outcome,
  preview,
  remember,
  until,
  viewScene,
  WINDOW,
  world,
} from "./steps.js";

const RELIEF = { style: "relief" };
const twoDoors = restyle(atTwoDoors(), RELIEF);
const exits = doorsToRooms(twoDoors);

const refuse = (page, what) => page.evaluate((what) => void (standIn.storage.refuses = what), what);
const uploaded = (page) => page.evaluate(() => [...standIn.storage.files.keys()]);
const sceneIn = async (page, index = 0) => (await world(page)).scenes[index];
const shownOn = ({ drawings }) => drawings.filter(({ hidden }) => !hidden);
const leavesOn = ({ walls }) => walls.filter(({ animation }) => animation);

/** The size of a picture, and how many colours it has. */
const pictureAt = (page, path) =>
  page.evaluate(async (path) => {
    const picture = await createImageBitmap(standIn.storage.files.get(path) ?? (await (await fetch(path)).blob()));
    const pen = new OffscreenCanvas(100, 100).getContext("2d");
    pen.drawImage(picture, 0, 0, 100, 100);
    const colours = new Set(new Uint32Array(pen.getImageData(0, 0, 100, 100).data.buffer)).size;
    return { width: picture.width, height: picture.height, isRich: colours > 200 };
  }, path);

/** The world agrees with `dungeon` and whatever pieces it has saved, and the server has each of those. */
async function expectPainted(page, dungeon) {
  const { pieces } = planIn(await world(page));
  const [scene] = (await expectAgreement(page, { ...dungeon, pieces })).scenes;
  expect(picturesOn(scene).sort()).toEqual(pieces[1].map(({ path }) => path).sort());
  expect(await uploaded(page)).toEqual(expect.arrayContaining(picturesOn(scene)));
  expect(shownOn(scene)).toEqual([]);
  return scene;
}

test.each(fewOrAll([13], GENERATIONS))(
  "on Foundry %i a small level is one background, and an edit paints it again",
  async (generation) => {
    const dungeon = generate({ ruleset: "d100", seed: "wet", rooms: 2, name: "Wet Hole", options: RELIEF });
    const { page, scene: id } = await startExploring(dungeon, generation);
    const scene = await expectPainted(page, dungeon);
    const [path, ...more] = await uploaded(page);
    expect([path, more]).toEqual([
      expect.stringMatching(/^worlds\/stand-in\/tabledelve\/maps\/wet-hole-map\/level-1-\w+\.webp$/),
      [],
    ]);
    expect(await pictureAt(page, path)).toEqual({ width: scene.width, height: scene.height, isRich: true });
    expect(await pictureAt(page, scene.thumb)).toEqual({ width: 300, height: 100, isRich: true });
    await viewScene(page, id);
    await page.locator("#board .background image").waitFor({ state: "attached" });

    expect(await act(page, ...BUTTONS.reroll(roomsOf(dungeon)[0], "shape"))).toMatchObject([{ type: "info" }]);
    expect(await uploaded(page)).toEqual([path, ...picturesOn(await sceneIn(page))]);
  },
);

test.each(fewOrAll([14], GENERATIONS))(
  "on Foundry %i exploring changes a few Tiles, and none is ever blank",
  async (generation) => {
    const { page, scene: id } = await startExploring(twoDoors, generation);
    const before = await expectPainted(page, twoDoors);
    await activate(page, id);
    await until(() => page.locator("#board .tile image").count()).toBe(before.tiles.length);
    await page.locator("#board .leaves image").first().waitFor({ state: "attached" });
    const watched = await page.evaluateHandle(() => {
      const watched = { blank: 0, asked: [] };
      const board = document.getElementById("board");
      const count = () => (watched.blank += board.querySelectorAll(".tile:not(:has(image))").length);
      new MutationObserver(count).observe(board, { childList: true });
      const load = globalThis.CONFIG.queries["tabledelve.preload"];
      globalThis.CONFIG.queries["tabledelve.preload"] = (data) => (watched.asked.push(...data.paths), load(data));
      standIn.connect("player", true);
      return watched;
    });

    await act(page, "open", exits[0]);
    const after = await expectPainted(page, explore(twoDoors, exits[0]));
    const fresh = picturesOn(after).filter((path) => !picturesOn(before).includes(path));
    expect(fresh.length).toBeGreaterThan(0);
    expect(fresh.length).toBeLessThan(after.tiles.length);
    expect(await uploaded(page)).toHaveLength(before.tiles.length + fresh.length);
    const { blank, asked } = await watched.jsonValue();
    expect([blank, asked.sort()]).toEqual([0, fresh.sort()]);

    await act(page, ...BUTTONS.undo);
    expect(picturesOn(await expectPainted(page, twoDoors)).sort()).toEqual(picturesOn(before).sort());
  },
);

test("a refusal while exploring leaves whole line art, is told once, and ends with the next step that can upload", async () => {
  const { page } = await startExploring(twoDoors);
  await refuse(page, "upload");
  expect(await act(page, "open", exits[0])).toMatchObject([
    { type: "warning", message: expect.stringMatching(/uses drawings.*server refused to upload.*try again/) },
  ]);
  const [bare] = (await expectAgreement(page, { ...explore(twoDoors, exits[0]), pieces: {} })).scenes;
  expect([picturesOn(bare), leavesOn(bare), shownOn(bare).length > 3]).toEqual([[], [], true]);
  expect(await act(page, ...BUTTONS.undo)).toMatchObject([{ type: "info" }]);

  await refuse(page, undefined);
  expect(await act(page, "open", exits[1])).toEqual([]);
  expect(leavesOn(await expectPainted(page, explore(twoDoors, exits[1])))).not.toHaveLength(0);
});

test("a GM who may not upload is told so, and gets line art", async () => {
  const page = await openWorld({ generation: 13 });
  await page.evaluate(() => void (game.user.can = () => false));
  await create(page, generate({ ruleset: "station", seed: "bare", rooms: 2, levels: 3, options: RELIEF }));
  expect(await messages(page, "warning")).toEqual([
    expect.stringMatching(/^Levels 1, 2, 3 use drawings.*Upload New Files/),
  ]);
  for (const scene of (await world(page)).scenes)
    expect([picturesOn(scene), shownOn(scene).length > 3]).toEqual([[], true]);
});

test("Cancel stops Create while an upload hangs, and leaves nothing", async () => {
  const page = await openWorld();
  const before = await world(page);
  await page.evaluate(() => {
    foundry.applications.apps.FilePicker.upload = () => new Promise(() => (globalThis.isUploading = true));
  });
  await remember(page, { ruleset: "d100", rooms: "1", options: RELIEF });
  await button(page, "Roll a dungeon").click();
  await preview(page);
  await page.locator("[data-action=create]:not([data-play])").click();
  await page.waitForFunction(() => globalThis.isUploading);
  const { message } = await outcome(page, () => page.locator(WINDOW).getByRole("button", { name: "Cancel" }).click());
  expect(message).toMatch(/cancel/i);
  expect(await world(page)).toEqual(before);
});

test("a player sees their token's room, and nothing through its walls", async () => {
  const dungeon = generate({ ruleset: "d100", seed: "wet", rooms: 3, options: { light: "all" } });
  const { page, scene: id } = await startExploring(dungeon);
  const { notes } = await sceneIn(page);
  await page.evaluate(
    async ([id, { x, y }]) => {
      const scene = game.scenes.get(id);
      await scene.tokens.getName("Fighter").update({ x: x - 50, y: y - 50, sight: { enabled: true } });
      await scene.activate();
    },
    [id, notes[0]],
  );
  await rejoin(page, { user: "player" });
  const isSeen = (polygon, points) => points.map(({ x, y }) => polygon.isPointInFill({ x, y }));
  expect(await page.locator("#seen polygon").evaluate(isSeen, notes)).toEqual(notes.map((_, i) => i === 0));
});

test("a new campaign paints its sites as the party goes, and can change its style", async () => {
  const page = await openWorld({ generation: 14 });
  await page.evaluate(() => game.modules.get("tabledelve").api.solo());
  await begin(page, { name: "Moor", seed: "moor", at: 33, ...character(0, "Kessler", 500) });
  expect([(await saved(page)).style, await uploaded(page)]).toEqual(["relief", []]);

  await refuse(page, "upload");
  await play(page, "enter");
  expect(await messages(page, "warning")).toEqual([expect.stringMatching(/uses drawings.*Show the party on the map/)]);
  const bare = await sceneIn(page, 1);
  expect([bare.tiles, shownOn(bare).length > 3]).toEqual([[], true]);
  await refuse(page, undefined);
  await button(page, "Show the party on the map").click();
  await settled(page);
  const entered = await sceneIn(page, 1);
  expect([picturesOn(entered).sort(), shownOn(entered)]).toEqual([(await uploaded(page)).sort(), []]);
  expect(entered.thumb).not.toBe(bare.thumb);

  await winFight(page);
  const { steps } = await saved(page);
  await page.locator(`${PLAY} button[data-direction]`).first().click();
  await until(async () => (await saved(page)).steps).toBe(steps + 1);
  await settled(page);
  const moved = await sceneIn(page, 1);
  expect(moved.tiles.length).toBeGreaterThan(entered.tiles.length);
  await until(() => page.locator("#board .tile image").count()).toBe(moved.tiles.length);

  await play(page, "restyle", { style: "blueprint" });
  const drawn = await sceneIn(page, 1);
  expect([drawn.tiles, leavesOn(drawn), shownOn(drawn).length > 3]).toEqual([[], [], true]);
});
