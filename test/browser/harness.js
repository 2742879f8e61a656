// Opens the built module (dist/, or the folder in TABLEDELVE_DIST) on the stand-in. Call it inside a test:
//
//   const page = await openWorld({ generation: 13, theme: "light", user: "gm" });   // a Playwright page
//   const old = await openWorld({ frozen: "plain" });   // a world of test/fixtures/worlds.js, on its own generation
//   await openWorld({ system: "dnd5e" });            // with the packs and checks of stand-in/systems/dnd5e.js
//   await rejoin(page, { user: "player" });          // reloads the same world and settings
//   expect(await seriousFaults(page, "#my-window")).toEqual([]);                    // axe-core
//   allowErrors(page, /refused to create/);          // any other page or console error fails the test
//
// To spare the processor a page is not drawn, unless its test file has the word "screenshot" in it, or under FULL.
//
// Users are gm, assistant, player and second (who have characters), and guest. Each can have a page of their own:
//
//   const player = await join(page, "player");       // in the world of `page`. Now only users with a page are active
//   await rejoin(player);                            // reloads it: the others see that user leave and come back
//   await leave(player);                             // closes it
//   await delivered(page, player);                   // these pages have heard of every write so far
//
// In the page, beside Foundry's globals (`writes`, `notified`, faults and dice are each page's own):
//
//   standIn.snapshot()                               // { scenes, journal, folders, tables, ... } as plain data
//   standIn.restore({ scenes, journal })             // puts back those collections of a snapshot
//   standIn.storedSettings                           // JSON text by "world/scope.key" or "userId/scope.key"
//   standIn.writes, standIn.notified                 // every write and notification so far
//   standIn.fail({ action: "create", documentName: "Scene", nth: 1, how: "throw" | "cancel" | "skip" | "disconnect" })
//   standIn.fail({ nth: 3, how: "stall" })           // that write waits until the faults are cleared
//   standIn.clearFaults()
//   standIn.updateAs("player", wall.uuid, { ds: 1 }) // another user's update arriving at this client
//   standIn.editPage(page.uuid, "words")             // opens the page editor, types at the end if asked, and saves
//   standIn.editPage(page.uuid, { after: "Door", type: "!\n" })   // or `replace`; a line break is the Enter key
//   standIn.connect("gm", false)                     // another user, who has no page, leaves or joins
//   standIn.addPack("world.beasts", "Beasts", "Actor", [{ name: "Rat", type: "npc" }])   // until the next reload
//   standIn.fixDice(45, 3)                           // the faces that the next dice show
//   standIn.storage                                  // uploaded `files`; set `refuses` to "upload" or "folder"
//   standIn.hexShift.y = 0.5                         // moves every hex, in grid sizes
//   standIn.firstScene.ignoresActiveFalse = true     // a world's first scene is activated whatever its data says
import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { frozenWorld } from "../fixtures/worlds.js";
import { serve } from "../stand-in/server.js";
import { FULL } from "../sample.js";
import { launchChromium } from "./chromium.js";

const allowed = new WeakMap();

// A worker's tests share a browser, its cache and its tabs, because a world starts six times faster in a warm tab.
// The browser and the servers end with the worker.
const servers = new Map();
const idleTabs = [];
let launching;
let worlds = 0;

/** In the page. A veiled page is laid out and used as ever, but is transparent, so Chromium draws none of its frames. */
function addVeil() {
  if (!new URLSearchParams(location.search).has("veiled")) return;
  const veil = new CSSStyleSheet();
  veil.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [veil];
}

const isSeen = () => FULL || readFileSync(expect.getState().testPath, "utf8").includes("screenshot");

async function launch() {
  const context = await (await launchChromium()).newContext({ viewport: { width: 1600, height: 1000 } });
  await context.addInitScript(addVeil);
  return context;
}

async function visit(page, address, query) {
  const url = new URL(address);
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
  if (!isSeen()) url.searchParams.set("veiled", "");
  await page.goto(url.href);
  await page.evaluate(() => Promise.all([globalThis.standIn.started, document.fonts.ready]).then(() => {}));
}

async function recycle(page) {
  await page.unrouteAll();
  await leave(page);
  await page.evaluate(() => sessionStorage.clear());
  await page.mouse.move(0, 0);
  for (const key of ["Shift", "Control", "Alt", "Meta"]) await page.keyboard.up(key);
  idleTabs.push(page);
}

/** A tab for the length of this test, which its errors fail. */
async function takeTab() {
  const context = await (launching ??= launch());
  const page = idleTabs.pop() ?? (await context.newPage());
  const errors = [];
  const onError = (error) => errors.push(error.stack || error.message);
  const onMessage = (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  };
  allowed.set(page, []);
  page.setDefaultTimeout(30_000);
  page.on("pageerror", onError).on("console", onMessage);
  onTestFinished(async ({ task }) => {
    page.off("pageerror", onError).off("console", onMessage);
    await (task.result.state === "fail" ? page.close() : recycle(page));
    const unexpected = errors.filter((error) => !allowed.get(page).some((pattern) => pattern.test(error)));
    expect(unexpected, `Errors in the page:\n${unexpected.join("\n")}\n`).toEqual([]);
  });
  return page;
}

/** `module` is another module's folder, or null for a world with none. */
export async function openWorld({ frozen, generation, theme = "dark", user = "gm", module, system = "stand-in" } = {}) {
  generation ??= frozen ? frozenWorld(frozen).generation : 14;
  if (!servers.has(module)) servers.set(module, serve({ module, cached: true }));
  const [page, server] = await Promise.all([takeTab(), servers.get(module)]);
  await visit(page, server.url, { generation, theme, user, system, world: ++worlds, ...(frozen && { frozen }) });
  return page;
}

/** Opens the world of `host` for `user`, in a page of their own. */
export async function join(host, user, { theme } = {}) {
  const [page, address] = await Promise.all([takeTab(), host.evaluate(() => standIn.share())]);
  await visit(page, address, { user, ...(theme && { theme }) });
  await delivered(host);
  return page;
}

/** Leaves the world without warning. The tab is kept for another test. */
export const leave = (page) => page.goto(new URL("/manifests.json", page.url()).href).then(() => {});

/** Resolves once these pages have heard of all that has happened in their world so far. */
export const delivered = (...pages) => Promise.all(pages.map((page) => page.evaluate(() => standIn.delivered())));

export const rejoin = (page, { user, theme } = {}) =>
  visit(page, page.url(), { ...(user && { user }), ...(theme && { theme }) });

export const allowErrors = (page, ...patterns) => void allowed.get(page).push(...patterns);

/** The serious and critical accessibility faults within `selector`, one line each. */
export async function seriousFaults(page, selector) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ url: "/vendor/axe/axe.min.js" });
  const violations = await page.evaluate(async (within) => {
    // Axe would not judge the contrast of what is transparent.
    const sheets = document.adoptedStyleSheets.splice(0);
    const { violations } = await globalThis.axe.run(within, { resultTypes: ["violations"] });
    document.adoptedStyleSheets = sheets;
    return violations;
  }, selector);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}
