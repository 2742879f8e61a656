// What a GM does, for the browser tests to share.
import { expect } from "vitest";
import { OVERVIEW_PAGE_ID } from "../../src/documents/ids";
import { buttonsOn } from "../../src/documents/key/buttons";
import { RULESETS } from "../../src/rulesets/registry";
import { fromFlags } from "../../src/saved/flags";

export const GENERATIONS = [13, 14];
export const WINDOW = "#tabledelve-generator";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.locator(`${WINDOW} [name="${name}"]`);
export const until = (read) => expect.poll(read, { timeout: 30_000 });

export const openTab = (page, name) => page.locator(WINDOW).getByRole("tab", { name }).click();

/** Sets one of the window's fields, of any kind, after opening the tab that it is on. */
export async function setField(page, name, value) {
  const first = field(page, name).first();
  const { type, tab } = await first.evaluate((input) => ({
    type: input.type,
    tab: input.closest("[role=tabpanel][hidden]")?.getAttribute("aria-labelledby"),
  }));
  if (tab) await page.click(`#${tab}`);
  if (type === "radio") await page.check(`${WINDOW} [name="${name}"][value="${value}"]`);
  else if (type === "checkbox") await first.setChecked(value);
  else await (type === "text" ? first.fill(value) : first.selectOption(value));
}

/** Playwright moves one string several times faster than a large object. */
export const world = async (page) => JSON.parse(await page.evaluate(() => JSON.stringify(standIn.snapshot())));

export const messages = (page, type) =>
  page.evaluate((type) => standIn.notified.filter((n) => n.type === type && !n.progress).map((n) => n.message), type);

/** Does `act`, and returns the notification that it ends in. */
export async function outcome(page, act) {
  const count = await page.evaluate(() => standIn.notified.length);
  await act();
  const find = (count) => standIn.notified.slice(count).find(({ progress }) => !progress);
  return (await page.waitForFunction(find, count)).jsonValue();
}

export const drop = (target, data) =>
  target.evaluate((element, data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(data));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, data);

/** The SVG in the preview, once it is up to date. */
export async function preview(page) {
  await page.locator('.tabledelve-preview[aria-busy="false"]').waitFor();
  return page.locator(`${WINDOW} img`).evaluate(async (image) => {
    await image.decode();
    return (await fetch(image.src)).text();
  });
}

/** Presses a button among the module's settings. */
export const openMenu = (page, key) =>
  page.evaluate(
    async (key) => void (await new (game.settings.menus.get(`tabledelve.${key}`).type)().render(true)),
    key,
  );

/** What a GM who likes line art has left behind. Its preview is an SVG, which is quick to draw and can be read. */
const LINE_ART = {
  ruleset: "d100",
  options: { style: "ink" },
  shelved: Object.fromEntries(
    RULESETS.map(({ id, options }) => [id, { style: options.find(({ key }) => key === "style")?.initial }]),
  ),
};

/** Spares the twenty rooms that the window would roll first. More rooms grow this map until a seed is set. */
export const FEW_ROOMS = { rooms: "1" };

/** Has the window open with these fields, as if the GM had left them so. */
export const remember = (page, draft) =>
  page.evaluate(
    async (last) => void (await game.settings.set("tabledelve", "lastOptions", last)),
    JSON.stringify(draft),
  );

export const viewScene = (page, id) => page.evaluate(async (id) => void (await game.scenes.get(id).view()), id);
export const activate = (page, id) => page.evaluate(async (id) => void (await game.scenes.get(id).activate()), id);

/** For a client that remembers no options, and so would begin with a battle map. */
export const preferLineArt = (page, more) =>
  page.evaluate(
    async (last) => {
      if (!game.settings.get("tabledelve", "lastOptions")) await game.settings.set("tabledelve", "lastOptions", last);
    },
    JSON.stringify({ ...LINE_ART, ...more }),
  );

export async function openWindow(page, remembered) {
  await preferLineArt(page, remembered);
  await button(page, "Roll a dungeon").click();
  return preview(page);
}

/** Creates through the API, and returns the ids of the scene and the journal. */
export const create = (page, dungeon) =>
  page.evaluate(async (json) => {
    const { scenes, journal } = await game.modules.get("tabledelve").api.create(JSON.parse(json));
    return { scene: scenes[0].id, journal: journal.id };
  }, JSON.stringify(dungeon));

/** Opens a journal at the first page with a button that has `attribute`, or else at its overview. */
export async function openPage(page, journal, attribute) {
  const { flags, pages } = JSON.parse(
    await page.evaluate((id) => JSON.stringify(game.journal.get(id).toObject()), journal),
  );
  const plan = attribute && fromFlags(flags.tabledelve);
  const hasIt = ({ dataset }) => Object.entries(dataset).some(([key, value]) => `data-${key}="${value}"` === attribute);
  const pageId = (plan && pages.find(({ _id }) => buttonsOn(plan, "", _id).some(hasIt))?._id) ?? OVERVIEW_PAGE_ID;
  await page.evaluate(
    async ([id, pageId]) => void (await game.journal.get(id).sheet.render({ force: true, pageId })),
    [journal, pageId],
  );
}

export const duplicate = (page, uuid) =>
  page.evaluate(async (uuid) => {
    const original = fromUuidSync(uuid);
    const data = { ...original.toObject(), name: `${original.name} (Copy)` };
    return (await original.constructor.create(data, { keepEmbeddedIds: true })).id;
  }, uuid);

/** A world with its documents in a fixed order, since one that is put back comes last. */
export function sorted(data) {
  const byId = (_key, value) =>
    Array.isArray(value) && value[0]?._id ? value.toSorted((a, b) => (a._id < b._id ? -1 : 1)) : value;
  return JSON.parse(JSON.stringify(data), byId);
}

/** Each of `writes` fails in one way, by turns. Under FULL, test/sync/faults.test.js tries every way on every write. */
export const faultsFor = (writes) =>
  writes.map((_write, i) => ({ nth: i + 1, how: ["throw", "cancel", "skip"][i % 3] }));
