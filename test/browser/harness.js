// Opens the built module (dist/, or the folder in TABLEDELVE_DIST) on the stand-in. Call it inside a test:
//
//   const page = await openWorld({ generation: 13, theme: "light", user: "gm" });   // a Playwright page
//   await rejoin(page, { user: "player" });          // reloads the same world and settings
//   expect(await seriousFaults(page, "#my-window")).toEqual([]);                    // axe-core
//   allowErrors(page, /refused to create/);          // any other page or console error fails the test
//
// Users are gm, assistant, player and second (who have characters), and guest. In the page, beside Foundry's globals:
//
//   standIn.snapshot()                               // { scenes, journal, folders, tables, ... } as plain data
//   standIn.writes, standIn.notified                 // every write and notification so far
//   standIn.fail({ action: "create", documentName: "Scene", nth: 1, how: "throw" | "cancel" | "skip" })
//   standIn.clearFaults()
//   standIn.updateAs("player", wall.uuid, { ds: 1 }) // another user's update arriving at this client
//   standIn.fixDice(45, 3)                           // the faces that the next dice show
//   standIn.firstScene.ignoresActiveFalse = true     // a world's first scene is activated whatever its data says
import { createRequire } from "node:module";
import { afterAll, expect, onTestFinished } from "vitest";
import { serve } from "../stand-in/server.js";
import { launchChromium } from "./chromium.js";

const allowed = new WeakMap();
let launching;

afterAll(async () => {
  await (await launching)?.close();
  launching = undefined;
});

async function visit(page, address, query) {
  const url = new URL(address);
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
  await page.goto(url.href);
  await page.evaluate(() => Promise.all([globalThis.standIn.started, document.fonts.ready]).then(() => {}));
}

/** `module` is another module's folder, or null for a world with none. */
export async function openWorld({ generation = 14, theme = "dark", user = "gm", viewport, module } = {}) {
  const browser = await (launching ??= launchChromium());
  const server = await serve({ module });
  const page = await browser.newPage({ viewport: viewport ?? { width: 1600, height: 1000 } });
  const errors = [];
  allowed.set(page, []);
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => errors.push(error.stack || error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  onTestFinished(async () => {
    await page.close();
    server.close();
    const unexpected = errors.filter((error) => !allowed.get(page).some((pattern) => pattern.test(error)));
    expect(unexpected, `Errors in the page:\n${unexpected.join("\n")}\n`).toEqual([]);
  });
  await visit(page, server.url, { generation, theme, user });
  return page;
}

export const rejoin = (page, { user, theme } = {}) =>
  visit(page, page.url(), { ...(user && { user }), ...(theme && { theme }) });

export const allowErrors = (page, ...patterns) => void allowed.get(page).push(...patterns);

/** The serious and critical accessibility faults within `selector`, one line each. */
export async function seriousFaults(page, selector) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = await page.evaluate((within) => globalThis.axe.run(within), selector);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}
