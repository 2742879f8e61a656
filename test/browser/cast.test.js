/* global CONFIG, fromUuid */
import { expect, test } from "vitest";
import { frameOf } from "../../src/art/frame";
import { pageId } from "../../src/documents/ids";
import { contains } from "../../src/plan/geometry";
import { spacesOf } from "../../src/plan/model";
import { actorFieldsFor } from "../../src/systems/registry";
import { fromFlags } from "../../src/saved/flags";
import { fewOrAll } from "../sample.js";
import { openWorld, rejoin, seriousFaults } from "./harness.js";
import {
  button,
  create,
  drop,
  FEW_ROOMS,
  field,
  openPage,
  openTab,
  openWindow,
  outcome,
  preview,
  setField,
  until,
  WINDOW,
  world,
} from "./steps.js";

const party = (page, name) => page.locator(`#tabledelve-party-${name}`);
const pack = (page, id) => page.locator(`[data-party=pack][value="${id}"]`);
const troubles = (page) => page.locator(".tabledelve-troubles").textContent();
const ticked = (page) => page.locator("[data-party=pack]:checked").evaluateAll((all) => all.map(({ value }) => value));
const counts = async (page) => [await party(page, "level").inputValue(), await party(page, "size").inputValue()];

const homesOf = ({ levels }) => spacesOf(levels[0]).filter(({ stock }) => stock?.creatures);
const castOf = (dungeon) => homesOf(dungeon).flatMap(({ stock }) => stock.creatures.cast ?? []);
const eachOf = (cast) => cast.flatMap(({ uuid, count }) => Array(count).fill(uuid)).sort();

async function stateOf(page) {
  const made = await world(page);
  const [journal, { tokens }] = [made.journal.at(-1), made.scenes.at(-1)];
  const actorOf = ({ actorId }) => made.actors.find(({ _id }) => _id === actorId);
  const uuidOf = (token) => actorOf(token)._stats.compendiumSource ?? `Actor.${token.actorId}`;
  return { ...made, journal, tokens, uuidOf, dungeon: fromFlags(journal.flags.tabledelve) };
}

async function createSmall(page, seed = "cast") {
  await setField(page, "rooms", "10");
  await setField(page, "seed", seed);
  expect((await outcome(page, () => button(page, "Create").click())).type).toBe("info");
  return stateOf(page);
}

test.each(fewOrAll([13], [13, 14]))(
  "on %i, the first Create gives hidden tokens of the cast and clickable checks",
  async (generation) => {
    const page = await openWorld({ system: "dnd5e", generation });
    await openWindow(page, FEW_ROOMS);
    expect(await counts(page)).toEqual(["3", "2"]);
    expect(await ticked(page)).toEqual(["dnd5e.actors24", "dnd5e.equipment24"]);
    expect(await troubles(page)).toBe("");
    await party(page, "size").selectOption("4");
    const { dungeon, tokens, actors, uuidOf, journal } = await createSmall(page, `cast ${generation}`);
    expect(dungeon.party).toEqual({ system: "dnd5e", level: 3, size: 4 });
    await page.locator(".tabledelve-pane").getByText(dungeon.adventure.hook.task).waitFor();

    const { pixel } = frameOf(dungeon);
    expect(tokens.every(({ hidden }) => hidden)).toBe(true);
    expect(homesOf(dungeon).length).toBeGreaterThan(2);
    for (const { outline, stock } of homesOf(dungeon)) {
      const inside = tokens.filter(({ x, y }) => contains(outline.map(pixel), [x + 50, y + 50]));
      expect(inside.map(uuidOf).sort()).toEqual(eachOf(stock.creatures.cast));
    }
    const imported = actors.filter(({ type }) => type === "npc");
    const used = [...new Set(eachOf(castOf(dungeon)))];
    expect(imported.map(({ _stats }) => _stats.compendiumSource).sort()).toEqual(used);
    expect(used.every((uuid) => uuid.startsWith("Compendium.dnd5e.actors24."))).toBe(true);
    for (const { actorId, width } of tokens)
      expect(width).toBe(imported.find(({ _id }) => _id === actorId).prototypeToken.width);

    const enriched = await page.evaluate(async (id) => {
      const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
      return Promise.all(game.journal.get(id).pages.map(({ text }) => enrichHTML(text.content, { secrets: true })));
    }, journal._id);
    expect(enriched.join("")).not.toMatch(/\[\[|content-link broken/);
    const room = dungeon.levels[0].rooms.find(({ id }) =>
      /\[\[\/(check|save)/.test(journal.pages.find(({ _id }) => _id === pageId(id)).text.content),
    );
    await openPage(page, journal._id, `data-room="${room.id}"`);
    await page.locator('a.roll-link[data-roll*="dc"]').first().click();
    expect(await page.evaluate(() => standIn.checksRolled)).toMatchObject([{ dc: expect.stringMatching(/^[12]?\d$/) }]);

    const seen = await page.evaluate(async (plan) => {
      const summary = await game.modules.get("tabledelve").api.summaryOf(JSON.parse(plan));
      return { goal: summary.goal, fetches: game.packs.get("dnd5e.actors24").fetches, kept: standIn.storedSettings };
    }, JSON.stringify(dungeon));
    expect(seen).toMatchObject({ goal: { room: dungeon.adventure.goal.room }, fetches: 1 });
    expect(JSON.stringify(seen.kept)).not.toContain("Compendium.");
  },
);

test("the window follows the rules version and the main party, and remembers what the GM changes", async () => {
  const page = await openWorld({ system: "dnd5e" });
  const group = await page.evaluate(async () => {
    const make = (name, type, system) => CONFIG.Actor.documentClass.create({ name, type, system });
    const members = [await make("Mule", "npc", {})];
    for (const level of [6, 7, 7]) members.push(await make("Hero", "character", { details: { level } }));
    const { id } = await make("Company", "group", { members: members.map(({ id }) => ({ actor: id })) });
    await game.settings.set("dnd5e", "primaryParty", { actor: id });
    await game.settings.set("dnd5e", "rulesVersion", "legacy");
    return id;
  });
  await openWindow(page, FEW_ROOMS);
  expect(await counts(page)).toEqual(["7", "3"]);
  expect(await ticked(page)).toEqual(["dnd5e.monsters", "dnd5e.items"]);
  await page.locator(".tabledelve-party summary").click();
  expect(await seriousFaults(page, WINDOW)).toEqual([]);
  await party(page, "level").selectOption("9");
  await pack(page, "dnd5e.items").uncheck();
  await party(page, "tokens").uncheck();
  await setField(page, "ruleset", "solo");
  await preview(page);
  expect(
    await page.locator(".tabledelve-party:visible, .tabledelve-pane:visible, [data-option=adventure]").count(),
  ).toBe(0);
  await setField(page, "ruleset", "d100");
  await preview(page);

  await rejoin(page);
  await openWindow(page, FEW_ROOMS);
  expect([await counts(page), await ticked(page)]).toEqual([["9", "3"], ["dnd5e.monsters"]]);
  const { dungeon, tokens } = await createSmall(page);
  expect([castOf(dungeon).length > 0, tokens]).toEqual([true, []]);

  await page.evaluate(async (id) => {
    await foundry.applications.instances.get("tabledelve-generator").close();
    await game.actors.get(id).delete();
  }, group);
  await openWindow(page, FEW_ROOMS);
  expect(await counts(page)).toEqual(["3", "2"]);
});

test("a compendium that is empty, odd, missing or failing is named, and the dungeon is still made", async () => {
  const page = await openWorld({ system: "dnd5e" });
  await page.evaluate(async () => {
    standIn.addPack("world.empty", "Empty <b>shelf</b>", "Actor", []);
    standIn.addPack("world.odd", "Oddments", "Actor", [{ name: "Cart", type: "vehicle", system: { details: null } }]);
    standIn.addPack("world.down", "Unreachable", "Actor", [{ name: "Rat", type: "npc" }]);
    game.packs.get("world.down").answer = () => Promise.reject(new Error("The server said no."));
    standIn.addPack("world.spells", "Spells", "Item", [{ name: "Spark", type: "spell" }]);
    const packs = ["world.spells", "world.empty", "world.odd", "world.down", "removed.monsters"];
    await game.settings.set("tabledelve", "party", JSON.stringify({ packs }));
  });
  await openWindow(page, FEW_ROOMS);
  const said = await troubles(page);
  expect(said).toContain('"Empty <b>shelf</b>" is empty');
  expect(said).toContain('"Oddments" has no creature');
  expect(said).toContain('"Spells" has no Item');
  expect(said).toContain('"Unreachable" could not be read. The server said no.');
  expect(said).toContain('"removed.monsters" is missing');
  const { dungeon, tokens } = await createSmall(page);
  expect([homesOf(dungeon).length > 0, castOf(dungeon), tokens]).toEqual([true, [], []]);

  await openTab(page, "The place");
  await page.locator(".tabledelve-party summary").click();
  await pack(page, "removed.monsters").uncheck();
  await pack(page, "dnd5e.monsters").check();
  await preview(page);
  expect(await troubles(page)).not.toContain("removed");
  await outcome(page, () => button(page, "Create").click());
  expect((await stateOf(page)).tokens.length).toBeGreaterThan(0);
});

test("a slow compendium does not hold up the preview, and Create waits for it", async () => {
  const page = await openWorld({ system: "dnd5e" });
  await openWindow(page, FEW_ROOMS);
  await setField(page, "rooms", "8");
  await page.evaluate(() => {
    const answered = new Promise((resolve) => (globalThis.letAnswer = resolve));
    game.packs.get("dnd5e.monsters").answer = () => answered;
  });
  await page.locator(".tabledelve-party summary").click();
  await pack(page, "dnd5e.actors24").uncheck();
  await pack(page, "dnd5e.monsters").check();
  await field(page, "name").fill("Slow Hall");
  const shown = () => page.locator(`${WINDOW} img`).evaluate(async ({ src }) => (await fetch(src)).text());
  await until(() => shown().catch(() => "")).toContain("Slow Hall");
  await page.getByText("Reading the compendiums").waitFor();
  await button(page, "Create").click();
  await outcome(page, () => page.evaluate(() => globalThis.letAnswer()));
  const { dungeon } = await stateOf(page);
  expect(castOf(dungeon)[0].uuid).toContain("dnd5e.monsters");
  expect(await page.evaluate(() => game.packs.get("dnd5e.monsters").fetches)).toBe(1);
});

test("in another system the GM names the field that holds a creature's strength, or goes without", async () => {
  const page = await openWorld();
  await page.evaluate(() => {
    const beasts = [1, 2, 3, 4, 5].map((rank) => ({ name: `Beast ${rank}`, type: "npc", system: { rank } }));
    standIn.addPack("world.beasts", "Beasts", "Actor", beasts);
  });
  await openWindow(page, FEW_ROOMS);
  expect(await party(page, "level").isVisible()).toBe(false);
  const plain = await createSmall(page);
  expect([plain.dungeon.party, castOf(plain.dungeon), plain.tokens]).toEqual([undefined, [], []]);

  const name = async (path) => {
    await openTab(page, "The place");
    await party(page, "strength").fill(path);
    await party(page, "strength").blur();
    await preview(page);
  };
  await name("what level?");
  expect(await party(page, "strength-error").textContent()).toContain("not the path of a field");
  await name("system.level");
  expect(await troubles(page)).toContain('"Beasts" has no creature');
  await name("system.rank");
  expect([await troubles(page), await counts(page)]).toEqual(["", ["1", "2"]]);
  await party(page, "level").selectOption("3");
  await outcome(page, () => button(page, "Create").click());
  const { dungeon, tokens, uuidOf } = await stateOf(page);
  expect(dungeon.party).toEqual({ system: "stand-in", level: 3, size: 2, strength: "system.rank" });
  expect(tokens.length).toBeGreaterThan(0);
  expect(tokens.map(uuidOf).sort()).toEqual(eachOf(castOf(dungeon)));
});

test("the API casts from an index, and the tokens follow exploring and a room that is rolled again", async () => {
  const page = await openWorld({ system: "dnd5e" });
  const request = {
    ruleset: "d100",
    seed: "api",
    rooms: 8,
    explore: true,
    party: { system: "dnd5e", level: 5, size: 4 },
  };
  const rolled = await page.evaluate(
    async ([request, fields]) => {
      const bestiary = [...(await game.packs.get("dnd5e.monsters").getIndex({ fields }))];
      return JSON.stringify(await game.modules.get("tabledelve").api.generate({ ...request, bestiary }));
    },
    [request, actorFieldsFor(request.party)],
  );
  const { journal } = await create(page, JSON.parse(rolled));
  const tokensNow = async () => {
    const { dungeon, tokens, uuidOf } = await stateOf(page);
    expect(tokens.map(uuidOf).sort()).toEqual(eachOf(castOf(dungeon)));
    return tokens.map(({ _id }) => _id);
  };
  const atFirst = await tokensNow();
  await openPage(page, journal);
  await button(page, "Reveal everything").click();
  await outcome(page, () => page.locator("dialog [data-action=yes]").click());
  const revealed = await tokensNow();
  expect(revealed.length).toBeGreaterThan(atFirst.length);

  const { id } = (await stateOf(page)).dungeon.levels[0].rooms.find(({ stock }) => stock.creatures);
  await openPage(page, journal, `data-room="${id}"`);
  await page.locator(`button[data-room="${id}"]`).click();
  await page.locator("[name=how][value=shape]").check();
  await outcome(page, () => page.locator("dialog [data-action=ok]").click());
  expect(await tokensNow()).not.toEqual(revealed);
});

test("a swap changes pages, wanderers and hidden tokens, and leaves the tokens that are in play", async () => {
  const page = await openWorld({ system: "dnd5e" });
  await openWindow(page, FEW_ROOMS);
  const before = await createSmall(page);
  await page.evaluate(async () => void (await foundry.applications.instances.get("tabledelve-generator").close()));
  const tokensOf = ({ tokens, uuidOf }, uuid) => tokens.filter((token) => uuidOf(token) === uuid);
  const wanderers = JSON.stringify(before.tables);
  const [from] = castOf(before.dungeon)
    .filter(({ uuid }) => wanderers.includes(uuid))
    .map(({ uuid }) => uuid)
    .sort((a, b) => tokensOf(before, b).length - tokensOf(before, a).length);
  const [shown, slain, ...hidden] = tokensOf(before, from);
  expect(hidden.length).toBeGreaterThan(0);
  const twin = await page.evaluate(
    async ([from, shown, slain, moved]) => {
      const { tokens } = game.scenes.contents[0];
      await tokens.get(shown).update({ hidden: false });
      await tokens.get(moved).update({ x: 7 });
      await tokens.get(slain).delete();
      const { type, system, prototypeToken } = (await fromUuid(from)).toObject();
      return (await CONFIG.Actor.documentClass.create({ name: "<i>Twin</i>", type, system, prototypeToken })).uuid;
    },
    [from, shown._id, slain._id, hidden[0]._id],
  );

  const swap = async (old, choose) => {
    await openPage(page, before.journal._id);
    await button(page, "Swap a creature…").click();
    await page.locator("#tabledelve-swap-from").selectOption(old);
    await choose(page.locator("#tabledelve-swap-to"));
    return outcome(page, () => page.locator("dialog [data-action=ok]").click());
  };
  const refused = await swap(from, async (list) => {
    expect(await seriousFaults(page, ".tabledelve-swap")).toEqual([]);
    expect(await list.textContent()).not.toMatch(/Barge|Hero|Fighter/);
    await drop(list, { type: "JournalEntry", uuid: `JournalEntry.${before.journal._id}` });
    await page.getByText("Choose or drop an Actor.").waitFor();
  });
  expect(refused).toMatchObject({ type: "error", message: expect.stringContaining("Choose or drop an Actor.") });

  expect((await swap(from, (list) => list.selectOption({ label: "<i>Twin</i>" }))).type).toBe("info");
  const after = await stateOf(page);
  for (const text of [after.journal.pages, after.tables].map((each) => JSON.stringify(each))) {
    expect(text).toContain(twin);
    expect(text).not.toContain(from);
    expect(text).not.toContain("<i>Twin");
  }
  expect(tokensOf(after, from).map(({ _id }) => _id)).toEqual([shown._id]);
  expect(tokensOf(after, twin).map((token) => token.hidden)).toEqual(hidden.map(() => true));

  expect(tokensOf(after, twin).filter(({ x }) => x === 7)).toHaveLength(1);

  const older = from.replace("actors24", "monsters");
  await swap(twin, async (list) => {
    await drop(list, { type: "Actor", uuid: older });
    await until(() => list.inputValue()).toBe(older);
  });
  const last = await stateOf(page);
  expect([tokensOf(last, twin).length, tokensOf(last, older).length]).toEqual([0, hidden.length]);
});
