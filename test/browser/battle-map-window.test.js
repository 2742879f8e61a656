// Battle maps in the generator's window, the look dialog and the export dialog.
import { readFile } from "node:fs/promises";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { frameOf } from "../../src/art/frame";
import { overlayOf } from "../../src/paint/overlay";
import { wholeView } from "../../src/paint/pieces";
import { generate } from "../../src/rulesets/generate";
import { pixelsOf } from "../paint/pixels.js";
import { fewOrAll } from "../sample.js";
import { planIn } from "./exploring.js";
import { allowErrors, openWorld, rejoin, seriousFaults } from "./harness.js";
import {
  activate,
  button,
  create,
  field,
  GENERATIONS,
  messages,
  openPage,
  outcome,
  preview,
  remember,
  setField,
  until,
  viewScene,
  WINDOW,
  world,
} from "./steps.js";

const PICTURES = /\/(assets\/|miniatures\.)/;
/** Its map is small, and so quick to paint and encode. */
const SEED = "daub";
const MARKUP = '"><img src=x onerror=alert(1)>.png';

const rolled = (request, options) =>
  generate({ ruleset: "d100", seed: SEED, rooms: 2, ...request, options: { style: "relief", ...options } });
const failure = (page) => page.textContent(".tabledelve-failure");
const confirm = (page) => outcome(page, () => page.locator("dialog [data-action=ok]").click());
const hidden = (page, root) =>
  page
    .locator(`${root} [data-option]`)
    .evaluateAll((rows) =>
      rows.filter((row) => getComputedStyle(row).display === "none").map((row) => row.dataset.option),
    );

/** The paths that the page and its workers ask for from now on. */
function requestsOf(page) {
  const paths = [];
  const note = (request) => paths.push(new URL(request.url()).pathname);
  page.on("request", note);
  onTestFinished(() => void page.off("request", note));
  return paths;
}

async function open(page, ruleset = "d100", seed = SEED) {
  await remember(page, { ruleset, rooms: "2", options: {} });
  await button(page, "Roll a dungeon").click();
  await setField(page, "seed", seed);
}

/** One of the preview's canvases. */
async function canvasIn(page, name) {
  const url = await page.locator(`.tabledelve-${name}`).evaluate((canvas) => canvas.toDataURL());
  const picture = await loadImage(url);
  const pen = createCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return pen.getImageData(0, 0, picture.width, picture.height);
}

/** The mean gap, of 255, between a picture and a view. Patches are compared, as two canvases smooth differently. */
async function gapFrom({ data, width, height }, view) {
  const at = await pixelsOf(view);
  const gaps = [];
  for (let top = 0; top + 4 <= height; top += 4) {
    for (let left = 0; left + 4 <= width; left += 4) {
      let sum = 0;
      for (let i = 0; i < 16; i++) {
        const [x, y] = [left + (i % 4), top + (i >> 2)];
        sum += data[4 * (y * width + x)] - at(x, y)[0];
      }
      gaps.push(Math.abs(sum) / 16);
    }
  }
  return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
}

function gmView(dungeon) {
  const view = wholeView(dungeon, dungeon.levels[0], { doors: true });
  return { ...view, ops: [...view.ops, ...overlayOf(dungeon, dungeon.levels[0])] };
}

async function expectShown(page, dungeon) {
  await preview(page);
  const [shown, frame] = [await canvasIn(page, "whole"), frameOf(dungeon, dungeon.levels[0])];
  const { width, height } = shown;
  const scale = Math.round((8 * width * frame.grid) / frame.width) / 8;
  expect(height).toBe(Math.round((frame.height * scale) / frame.grid));
  expect(await gapFrom(shown, { ...gmView(dungeon), scale, width, height })).toBeLessThan(2);
}

/** Serves a magenta texture at `own/floor.png`. */
function serveTexture(page) {
  const sheet = createCanvas(8, 8);
  Object.assign(sheet.getContext("2d"), { fillStyle: "#f0f" }).fillRect(0, 0, 8, 8);
  return page.route("**/own/floor.png", (route) => route.fulfill({ body: sheet.toBuffer("image/png") }));
}

function magentaIn({ data }) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (Math.min(data[i], data[i + 2]) - data[i + 1] > 100) count++;
  return count;
}

async function pick(page, label, path) {
  await button(page, `${label}: choose a file`).click();
  await page.getByLabel("Selected", { exact: true }).fill(path);
  await page.getByRole("button", { name: "Select File" }).click();
}

test("the window begins with a battle map, and keeps a choice of line art", async () => {
  const page = await openWorld();
  await button(page, "Roll a dungeon").click();
  await preview(page);
  expect(await field(page, "options.style").first().inputValue()).toBe("relief");
  expect(await page.getByRole("radio", { name: "Battle map" }).isChecked()).toBe(true);
  expect(await page.locator(".tabledelve-whole").isVisible()).toBe(true);
  expect(await hidden(page, WINDOW)).toEqual(["painted", "lowerFloor"]);
  expect(await seriousFaults(page, WINDOW)).toEqual([]);

  await page.getByRole("radio", { name: "Stone" }).check();
  expect(await preview(page)).toContain("aria-label");
  expect(await page.locator(".tabledelve-whole").isVisible()).toBe(false);
  expect(await hidden(page, WINDOW)).toEqual(["floorTexture", "wallTexture"]);
  await rejoin(page);
  await button(page, "Roll a dungeon").click();
  expect(await page.getByRole("radio", { name: "Stone" }).isChecked()).toBe(true);
});

test.each(["d100", "station"])(
  "the preview of %s is the painted map, and is painted again when zoomed",
  async (ruleset) => {
    const page = await openWorld();
    await open(page, ruleset, "paint");
    const dungeon = rolled({ ruleset, seed: "paint" });
    await expectShown(page, dungeon);

    const detail = page.locator(".tabledelve-detail");
    for (let i = 0; i < 3; i++) await button(page, "Zoom in").click();
    const boxOf = (name) => page.locator(`.tabledelve-${name}`).boundingBox();
    const stage = await boxOf("stage");
    const fills = async () =>
      Math.abs(((await detail.isVisible()) && (await boxOf("detail")).height) - stage.height) < 4;
    await until(async () => (await fills()) && (await detail.evaluate(({ height }) => height)) > stage.height - 4).toBe(
      true,
    );
    // Where it lies over the whole says which part of the map it must show.
    const [part, whole, shown] = [await boxOf("detail"), await boxOf("whole"), await canvasIn(page, "detail")];
    const [zoom, frame] = [shown.width / part.width, frameOf(dungeon, dungeon.levels[0])];
    const scale = Math.round((8 * whole.width * zoom * frame.grid) / frame.width) / 8;
    const [left, top] = [
      Math.round((part.x - whole.x) * zoom),
      Math.round(((part.y - whole.y) * shown.height) / part.height),
    ];
    const { width, height } = shown;
    expect(await gapFrom(shown, { ...gmView(dungeon), scale, left, top, width, height })).toBeLessThan(3);
  },
);

test("painting can be cancelled, and a map that was overtaken is never shown", async () => {
  const page = await openWorld();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/miniatures\.webp/, (route) => released.then(() => route.continue()));
  await open(page);
  // The roll of the typed seed would take the message away again.
  await until(() => field(page, "name").getAttribute("placeholder")).toBe(rolled().name);
  await page.getByLabel("Painting…").waitFor();
  await button(page, "Cancel").click();
  expect(await preview(page)).toContain("aria-label");
  expect(await failure(page)).toBe("The battle map is not shown. Painting was cancelled.");

  await page.getByRole("radio", { name: "Scene" }).check();
  await setField(page, "seed", "later");
  await until(() => field(page, "name").getAttribute("placeholder")).toBe(rolled({ seed: "later" }).name);
  release();
  await expectShown(page, rolled({ seed: "later" }));
});

test("pictures that cannot be loaded leave the sheet and a reason, and are asked for again", async () => {
  const page = await openWorld();
  allowErrors(page, /404/);
  await page.route(PICTURES, (route) => route.fulfill({ status: 404 }));
  await open(page);
  await until(() => failure(page)).toMatch(/^The battle map is not shown\. The picture \S+ could not be loaded\.$/);
  expect(await preview(page)).toContain("aria-label");
  await page.unroute(PICTURES);
  await page.getByRole("radio", { name: "Scene" }).check();
  await expectShown(page, rolled());
  expect(await failure(page)).toBe("");
});

test("a battle map is not warned of for the Drawings that it would have as line art", async () => {
  const page = await openWorld();
  await open(page, "station");
  await setField(page, "options.style", "station");
  await setField(page, "rooms", "60");
  await setField(page, "seed", "heavy");
  await until(() => page.textContent(".tabledelve-weight")).toContain("drawings");
  await setField(page, "options.style", "relief");
  await until(() => page.textContent(".tabledelve-weight")).not.toContain("drawings");
});

test("pictures are fetched under a route prefix", async () => {
  const page = await openWorld();
  await page.route("**/prefix/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace("/prefix/", "/") }) }),
  );
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("base"), { href: "/prefix/" })));
  const paths = requestsOf(page);
  await open(page);
  await preview(page);
  expect(await failure(page)).toBe("");
  expect(paths).toContain("/prefix/modules/tabledelve/miniatures.webp");
  expect(paths.filter((path) => PICTURES.test(path) && !path.startsWith("/prefix/"))).toEqual([]);
  // The pictures for a sharper view may still be on their way.
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test.each(fewOrAll([14], GENERATIONS))(
  "on %i, a GM's own texture is picked, saved, and changed later",
  async (generation) => {
    const page = await openWorld({ generation });
    allowErrors(page, /404/);
    await serveTexture(page);
    await open(page);
    await preview(page);
    expect(magentaIn(await canvasIn(page, "whole"))).toBe(0);
    await pick(page, "Your own floor", "own/floor.png");
    await setField(page, "options.wallTexture", MARKUP);
    await preview(page);
    expect(magentaIn(await canvasIn(page, "whole"))).toBeGreaterThan(1000);
    expect(await failure(page)).toBe(`The texture ${MARKUP} could not be read, so ours is used.`);

    await button(page, "Create").click();
    await until(() => messages(page, "info")).toHaveLength(1);
    expect(await messages(page, "warning")).toEqual([`The texture ${MARKUP} could not be read, so ours is used.`]);
    const made = await world(page);
    expect(planIn(made).options).toMatchObject({ floorTexture: "own/floor.png", wallTexture: MARKUP });
    await page.locator(`${WINDOW} [data-action=close]`).click();

    await openPage(page, made.journal[0]._id, 'data-tabledelve="restyle"');
    await button(page, "Change the look…").click();
    expect(await page.getByLabel("Your own walls", { exact: true }).inputValue()).toBe(MARKUP);
    expect(await hidden(page, "dialog")).toEqual(["painted", "lowerFloor"]);
    expect(await seriousFaults(page, "dialog")).toEqual([]);
    await page.locator("dialog [name=style]").selectOption("ink");
    expect(await hidden(page, "dialog")).toEqual(["floorTexture", "wallTexture"]);
    await page.locator("dialog [name=style]").selectOption("relief");
    await page.locator("dialog [name=floorTexture]").fill("");
    await pick(page, "Your own walls", "own/floor.png");
    await until(() => page.locator("dialog").count()).toBe(1);
    expect((await confirm(page)).message).toBe("The dungeon has its new look.");
    const changed = planIn(await world(page));
    expect(changed.options).toMatchObject({ floorTexture: "", wallTexture: "own/floor.png" });
    expect(changed.pieces).not.toEqual(planIn(made).pieces);
  },
);

test("a battle map is exported as WebP and Universal VTT", async () => {
  const page = await openWorld();
  await open(page);
  await preview(page);
  await button(page, "Export…").click();
  await page.locator("dialog [name=uvtt]").check();
  const [download] = await Promise.all([page.waitForEvent("download"), confirm(page)]);
  const files = unzipSync(await readFile(await download.path()));
  expect(Object.keys(files)).toEqual(["map.webp", "gm.webp", "player.webp", "dd2vtt"].map((end) => `level-1.${end}`));
  const { image, resolution } = JSON.parse(strFromU8(files["level-1.dd2vtt"]));
  const { width, height } = frameOf(rolled());
  for (const [format, bytes] of Object.entries({
    WEBP: files["level-1.map.webp"],
    JFIF: Buffer.from(image, "base64"),
  })) {
    const picture = await loadImage(Buffer.from(bytes));
    expect([strFromU8(bytes.subarray(0, 12), true), picture.width, picture.height]).toEqual([
      expect.stringContaining(format),
      width,
      height,
    ]);
  }
  expect(resolution.map_size.x * resolution.pixels_per_grid).toBe(width);
});

test("a world starts without the painter, and a player fetches no picture of ours but the doors", async () => {
  const page = await openWorld();
  const { scene } = await create(page, rolled());
  await activate(page, scene);
  const doors = (await world(page)).scenes[0].walls.flatMap(({ animation }) => animation?.texture ?? []);
  const paths = requestsOf(page);
  for (const user of ["gm", "player"]) {
    await rejoin(page, { user });
    await viewScene(page, scene);
    await page.waitForLoadState("networkidle");
    expect(page.workers()).toEqual([]);
  }
  expect(paths).toContain("/modules/tabledelve/tabledelve.js");
  expect(paths.filter((path) => PICTURES.test(path) && !doors.includes(path.slice(1)))).toEqual([]);
  const scripts = [...new Set(paths.filter((path) => /^\/modules\/.*\.js$/.test(path)))];
  for (const path of scripts) {
    const text = await page.evaluate(async (path) => (await fetch(path)).text(), path);
    expect(text.includes("new Worker("), path).toBe(false);
  }
});
