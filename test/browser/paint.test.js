import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { dungeonFile } from "../exports/dungeon-file.js";
import { pictureOf } from "../../src/exports/picture";
import { generate } from "../../src/rulesets/generate";
import { rerollRoom } from "../../src/edit/reroll";
import { restyle } from "../../src/edit/restyle";
import { fromFlags } from "../../src/saved/flags";
import { withSecretDoor } from "../plan/situations.js";
import { fewOrAll } from "../sample.js";
import { act, BUTTONS, expectAgreement, startExploring } from "./exploring.js";
import { allowErrors, openWorld, seriousFaults } from "./harness.js";
import {
  button,
  create,
  FEW_ROOMS,
  field,
  GENERATIONS,
  messages,
  openPage,
  openWindow,
  outcome,
  preview,
  setField,
  sorted,
  until,
  WINDOW,
  world,
} from "./steps.js";

const refuse = (page, what) => page.evaluate((what) => void (standIn.storage.refuses = what), what);
const control = (page, name) => page.locator(`dialog [name=${name}]`);
const confirm = (page) => outcome(page, () => page.locator("dialog [data-action=ok]").click());
const sceneIn = async (page) => sorted((await world(page)).scenes[0]);
const backgroundOf = (scene) => (scene.levels?.[0] ?? scene).background.src;
const floorOf = ({ drawings }) => drawings.filter(({ hidden }) => !hidden);

const uploads = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...standIn.storage.files].map(async ([path, file]) => {
        const { width, height } = await createImageBitmap(file);
        return { path, format: await file.slice(8, 12).text(), width, height };
      }),
    ),
  );

const coloursIn = (page, url) =>
  page.evaluate(async (url) => {
    const context = new OffscreenCanvas(300, 100).getContext("2d");
    context.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, 300, 100).data.buffer)).size;
  }, url);

async function fromMenu(page, scene, entry) {
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.locator(`[data-entry-id="${scene}"]`).dispatchEvent("contextmenu");
  await page.locator("#context-menu").getByText(entry).click();
}

test("a dungeon is painted, falls back to Drawings when the server refuses, and keeps its walls", async () => {
  const page = await openWorld({ generation: 14 });
  allowErrors(page, /refused to/);
  const { dungeon, doorway } = withSecretDoor(3);
  await refuse(page, "folder");
  const { scene, journal } = await create(page, restyle(dungeon, { painted: true }));
  expect(await messages(page, "warning")).toEqual([
    expect.stringMatching(/uses drawings.*tabledelve could not be made.*EACCES/),
  ]);
  const drawn = await sceneIn(page);
  expect(backgroundOf(drawn)).toBeNull();
  expect(await coloursIn(page, drawn.thumb)).toBeGreaterThan(10);
  expect(floorOf(drawn).length).toBeGreaterThan(5);

  await refuse(page, undefined);
  await fromMenu(page, scene, "Change the look");
  await control(page, "style").selectOption("stone");
  expect((await confirm(page)).message).toBe("The dungeon has its new look.");
  const painted = await sceneIn(page);
  const { width, height } = pictureOf(dungeon, dungeon.levels[0]);
  expect(await uploads(page)).toEqual([{ path: backgroundOf(painted), format: "WEBP", width, height }]);
  expect(backgroundOf(painted)).toMatch(/^worlds\/stand-in\/tabledelve\/maps\/[\w-]+\.webp$/);
  expect(painted.thumb).toMatch(/^data:image/);
  expect(floorOf(painted)).toEqual([]);
  expect(painted.walls).toEqual(drawn.walls);

  // Raising the floor does not alter the picture.
  await openPage(page, journal, 'data-tabledelve="restyle"');
  await button(page, "Change the look…").click();
  await control(page, "lowerFloor").uncheck();
  await confirm(page);
  expect(backgroundOf(await sceneIn(page))).toBe(backgroundOf(painted));

  // Revealing does. A reveal that is cut off is finished with the picture that it had uploaded.
  await openPage(page, journal, `data-doorway="${doorway.id}"`);
  await page.evaluate(() => standIn.fail({ action: "update", documentName: "Level", how: "disconnect" }));
  await page.evaluate(() =>
    standIn.fail({ action: "update", documentName: "JournalEntry", nth: 2, how: "disconnect" }),
  );
  await outcome(page, () => page.locator(`button[data-doorway="${doorway.id}"]`).first().click());
  await page.evaluate(() => standIn.clearFaults());
  await outcome(page, () => page.evaluate(() => standIn.connect("assistant", false)));
  const revealed = await sceneIn(page);
  expect((await uploads(page)).map(({ path }) => path)).toEqual([painted, revealed].map(backgroundOf));

  await refuse(page, "upload");
  await fromMenu(page, scene, "Change the look");
  await control(page, "style").selectOption("blueprint");
  expect((await confirm(page)).message).toMatch(/uses drawings.*server refused to upload/);
  const bare = await sceneIn(page);
  expect(backgroundOf(bare)).toBeNull();
  expect([null, drawn.thumb, revealed.thumb]).not.toContain(bare.thumb);
  expect(new Set(floorOf(bare).map(({ elevation }) => elevation))).toEqual(new Set([0]));
  expect(bare.walls).toEqual(revealed.walls);
});

test.each(fewOrAll([13], GENERATIONS))(
  "on Foundry %i a room that is rolled again has its level alone repainted",
  async (generation) => {
    const dungeon = generate({ ruleset: "d100", seed: "reed", rooms: 2, levels: 2, options: { painted: true } });
    const [room] = dungeon.levels[0].rooms;
    const rolled = rerollRoom(dungeon, room.id);
    expect(rolled.levels[0].rooms[0].outline).not.toEqual(room.outline);
    const { page } = await startExploring(dungeon, generation);
    expect(await act(page, ...BUTTONS.reroll(room, "shape"))).toMatchObject([{ type: "info" }]);

    const [old, below, fresh, ...more] = (await uploads(page)).map(({ path }) => path);
    expect(more).toEqual([]);
    expect((await world(page)).scenes.map(backgroundOf)).toEqual([fresh, below]);
    const levels = rolled.levels.map((level, i) => ({ ...level, painting: [fresh, below][i] }));
    await expectAgreement(page, { ...rolled, levels });

    // It is the picture that the new plan gets when it is created afresh.
    await create(page, rolled);
    const bytesOf = (path) =>
      page.evaluate(async (path) => new Uint8Array(await standIn.storage.files.get(path).arrayBuffer()).join(), path);
    const afresh = await bytesOf((await uploads(page))[3].path);
    expect([(await bytesOf(old)) === afresh, (await bytesOf(fresh)) === afresh]).toEqual([false, true]);
  },
);

test("the window opens a dungeon.json, refuses a damaged one, exports, creates, and warns of a heavy scene", async () => {
  const page = await openWorld({ generation: 13 });
  const dungeon = generate({ ruleset: "d8", seed: "carried", rooms: 3, name: "The <b>Vault</b>" });
  async function open(text) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open…").click()]);
    await chooser.setFiles({ name: "dungeon.json", mimeType: "application/json", buffer: Buffer.from(text) });
  }
  await openWindow(page, FEW_ROOMS);
  await open(dungeonFile(dungeon));
  await until(() => field(page, "seed").inputValue()).toBe("carried");
  const shown = await preview(page);
  await open(dungeonFile(dungeon).slice(0, 900));
  await until(() => page.locator(".tabledelve-failure").textContent()).toMatch(/not opened.*damaged or cut short/);
  expect(await preview(page)).toBe(shown);

  await setField(page, "options.painted", true);
  await page.locator(`${WINDOW} label:has([name=view][value=scene])`).click();
  await until(() => preview(page)).toContain("<image");
  const expected = restyle(dungeon, { painted: true });

  await button(page, "Export…").click();
  for (const format of ["svg", "uvtt", "html", "json"]) await control(page, format).check();
  expect(await seriousFaults(page, "dialog")).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent("download"), confirm(page)]);
  expect(download.suggestedFilename()).toBe("the-b-vault-b-export.zip");
  const files = unzipSync(await readFile(await download.path()));
  const maps = ["gm.svg", "gm.png", "player.svg", "player.png", "dd2vtt"].map((end) => `level-1.${end}`);
  expect(Object.keys(files)).toEqual([...maps, "dungeon.html", "dungeon.json"]);
  expect(strFromU8(files["level-1.gm.png"].slice(1, 4))).toBe("PNG");
  expect(JSON.parse(strFromU8(files["dungeon.json"]))).toEqual(expected);

  await outcome(page, () => page.locator("[data-action=create]:not([data-play])").click());
  const [{ path }] = await uploads(page);
  const { scenes, journal } = await world(page);
  expect(backgroundOf(scenes[0])).toBe(path);
  expect(fromFlags(journal[0].flags.tabledelve)).toEqual({
    ...expected,
    levels: [{ ...expected.levels[0], painting: path }],
  });

  const warning = () => page.locator(".tabledelve-weight").textContent();
  expect(await warning()).toBe("");
  await setField(page, "options.painted", false);
  await setField(page, "rooms", "40");
  await until(warning).toMatch(/drawings, and more than 500.*Painted background.*More levels/);
});

test("Open asks for a file in a detached window", async () => {
  const page = await openWorld({ generation: 14 });
  await openWindow(page, FEW_ROOMS);
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate((id) => standIn.detach(id), WINDOW)]);
  const [chooser] = await Promise.all([
    popup.waitForEvent("filechooser", { timeout: 10_000 }),
    button(popup, "Open…").press("Enter"),
  ]);
  const buffer = Buffer.from(dungeonFile(generate({ ruleset: "d8", seed: "apart", rooms: 1 })));
  await chooser.setFiles({ name: "dungeon.json", mimeType: "application/json", buffer });
  await until(() => field(popup, "seed").inputValue()).toBe("apart");
  await popup.close();
});
