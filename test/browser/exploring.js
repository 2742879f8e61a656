/* global hands */
// What the party and the GM do in a dungeon that is being explored, and what must hold afterwards.
import { expect } from "vitest";
import { toDocuments } from "../../src/documents/documents";
import { isEdited } from "../../src/foundry/world/stamp";
import { spacesOf } from "../../src/plan/model";
import { explore, unexplored } from "../../src/plan/seen";
import { generate } from "../../src/rulesets/generate";
import { fromFlags } from "../../src/saved/flags";
import { openWorld } from "./harness.js";
import { create, sorted, world } from "./steps.js";

export const roomsOf = ({ levels }) => levels.flatMap(({ rooms }) => rooms);
export const newRooms = (before, after) => roomsOf(after).filter(({ id }) => !roomsOf(before).some((r) => r.id === id));

/** The unexplored doors that a player can open, and that have a room behind them. */
export const doorsToRooms = (dungeon) =>
  dungeon.levels[0].doorways
    .filter(({ unexplored, kind, lock, type }) => unexplored && kind === "door" && !lock && !type)
    .map(({ id }) => id)
    .filter((id) => newRooms(dungeon, explore(dungeon, id)).length);

export const stairsOf = ({ levels }) =>
  spacesOf(levels[0]).flatMap(({ features }) => features.filter((way) => way.unexplored && way.kind !== "landing"));

/** The first dungeon that `suits`, after as many steps as that takes. */
export function exploredUntil(suits, request = {}) {
  for (let seed = 0; seed < 200; seed++) {
    let dungeon = generate({ ruleset: "d100", seed: String(seed), rooms: 6, explore: true, ...request });
    while (dungeon.levels.length === 1 && unexplored(dungeon).length) {
      if (suits(dungeon)) return dungeon;
      dungeon = explore(dungeon, unexplored(dungeon)[0]);
    }
  }
  throw new Error("No seed suits");
}

/** With a room in sight, and two doors to different rooms. */
export const atTwoDoors = (request) =>
  exploredUntil((dungeon) => {
    const [first, second] = doorsToRooms(dungeon);
    return roomsOf(dungeon).length && second && doorsToRooms(explore(dungeon, first)).includes(second);
  }, request);

export const atStairs = () => exploredUntil((dungeon) => stairsOf(dungeon).length, { levels: 2, rooms: 4 });

/** Runs in the page. `press` works a button of the key without drawing the sheet, and answers its dialogs. */
function addHands() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  const flagged = (field, key, value) =>
    game.scenes.contents.flatMap((scene) => scene[field].filter(({ flags }) => flags.tabledelve?.[key] === value));
  const said = () => standIn.notified.filter(({ progress }) => !progress);
  globalThis.hands = {
    door: (exit) => flagged("walls", "doorway", exit)[0],
    /** Does `act`, waits for a card or a notification and for all that follows, and gives the notifications. */
    async told(act) {
      const [notified, messages] = [said().length, game.messages.size];
      await act();
      while (said().length === notified && game.messages.size === messages) await pause();
      do await navigator.locks.request("tabledelve", pause);
      while ((await navigator.locks.query()).pending.length);
      return said().slice(notified);
    },
    open: (...exits) => Promise.all(exits.map((exit) => standIn.updateAs("player", hands.door(exit).uuid, { ds: 1 }))),
    async stepOn(exit) {
      const [{ parent, shapes }] = flagged("regions", "exit", exit);
      const [x, y] = shapes[0].points;
      await standIn.updateAs("player", parent.tokens.getName("Fighter").uuid, { x, y });
    },
    async press(selector, ...answers) {
      const element = document.createElement("div");
      const [journal] = game.journal;
      element.innerHTML = journal.pages.map(({ text }) => text.content).join("");
      Hooks.callAll("renderJournalEntryPageSheet", { document: journal.pages.contents[0] }, element);
      const pressed = element.querySelector(`button${selector}`).onclick(new MouseEvent("click"));
      for (const answer of answers) {
        while (!document.querySelector(`dialog ${answer}`)) await pause();
        document.querySelector(`dialog ${answer}`).click();
      }
      await pressed;
    },
  };
}

export const giveHands = (page) => page.evaluate(addHands);

export async function startExploring(dungeon, generation = 14) {
  const page = await openWorld({ generation });
  const ids = await create(page, dungeon);
  await giveHands(page);
  await page.evaluate(async (id) => {
    const token = await game.actors.getName("Fighter").getTokenDocument();
    await game.scenes.get(id).createEmbeddedDocuments("Token", [token.toObject()]);
  }, ids.scene);
  return { page, ...ids };
}

/** Does one of the things that `hands` can do, and gives the notifications that it ends in. */
export const act = (page, name, ...values) =>
  page.evaluate(([name, values]) => hands.told(() => hands[name](...values)), [name, values]);

export const BUTTONS = {
  explore: (exit) => ["press", `[data-exit="${exit}"]`],
  undo: ["press", "[data-tabledelve=undoExplore]"],
  all: ["press", "[data-tabledelve=exploreAll]", "[data-action=yes]"],
  unseen: ["press", "[data-tabledelve=rerollUnseen]"],
  addLevel: ["press", "[data-tabledelve=addLevel]", "[data-action=yes]"],
  reroll: ({ id }, how, ...more) => ["press", `[data-room="${id}"]`, `[value=${how}]`, "[data-action=ok]", ...more],
};

export const planIn = ({ journal }) => fromFlags(journal[0].flags.tabledelve);

const byId = (list) => Object.fromEntries(list.map((data) => [data._id, data]));
const asStored = (data) => JSON.parse(JSON.stringify(data).replaceAll("&#39;", "'").replaceAll("&quot;", '\\"'));

function expectMade(stored, wanted, fields, label) {
  expect(Object.keys(byId(stored)).sort(), label).toEqual(Object.keys(byId(wanted)).sort());
  for (const data of wanted) {
    const made = byId(stored)[data._id];
    expect([made.name, made.formula], label).toEqual([data.name, data.formula]);
    for (const field of fields) {
      const children = data[field].map((child) =>
        child.door ? { ...child, ds: expect.any(Number) } : asStored(child),
      );
      expect(Object.keys(byId(made[field])).sort(), `${label} ${field}`).toEqual(Object.keys(byId(children)).sort());
      expect(byId(asStored(made[field])), label).toMatchObject(byId(children));
      expect(made[field].filter(isEdited), label).toEqual([]);
    }
  }
}

/** The world holds `dungeon` as its plan, that plan's documents and no others, and no work that is still to do. */
export async function expectAgreement(page, dungeon, label = "") {
  const now = await world(page);
  const { instance, pending } = now.journal[0].flags.tabledelve;
  expect(pending, label).toBe("");
  expect(planIn(now), label).toEqual(dungeon);
  const foundry = await page.evaluate(() => game.release.generation);
  const { scenes, journal, tables } = toDocuments(dungeon, { foundry, instance });
  expectMade(now.scenes, scenes, ["walls", "drawings", "notes", "lights", "regions"], label);
  expectMade(now.journal, [journal], ["pages"], label);
  expectMade(now.tables, tables, ["results"], label);
  const marked = now.scenes.flatMap(({ walls }) => walls).filter(({ flags }) => flags.tabledelve.role === "unexplored");
  for (const { ds, flags } of marked) {
    expect(unexplored(dungeon), label).toContain(flags.tabledelve.doorway);
    expect(ds, label).not.toBe(1);
  }
  return sorted(now);
}
