/* global hands */
import { expect, test } from "vitest";
import { toDocuments } from "../../src/documents/documents";
import { pageId } from "../../src/documents/ids";
import { explore } from "../../src/edit/explore";
import { doorsToRooms, exploredUntil, newRooms, roomsOf } from "../plan/situations.js";
import { fewOrAll } from "../sample.js";
import { act, BUTTONS, planIn, startExploring } from "./exploring.js";
import { GENERATIONS, world } from "./steps.js";

const lightsOf = (plan) => toDocuments(plan).scenes[0].lights.length;

const dungeon = exploredUntil((before) => {
  const [first, second] = doorsToRooms(before);
  if (!roomsOf(before).length || !second) return false;
  const after = explore(before, first);
  return doorsToRooms(after).includes(second) && lightsOf(after) > lightsOf(before);
});
const [first, second] = doorsToRooms(dungeon);
const [found] = newRooms(dungeon, explore(dungeon, first));

const FIELDS = ["walls", "drawings", "lights", "notes", "tokens", "tiles"];
const childrenIn = ({ scenes, journal }) => [...FIELDS.flatMap((field) => scenes[0][field]), ...journal[0].pages];

/** Our own flags follow the plan, and so does the name of a room's page. */
const unflagged = (data) => data && { ...data, flags: undefined, name: data.name?.replace(/^\d+\. .*/, "") };

/** Runs in the page. Edits and deletes some of what is not among `old`, adds one of each kind, and names them all. */
async function meddle([old, roomPage, closedDoor]) {
  const [[scene], [journal]] = [game.scenes, game.journal];
  const recent = (field) =>
    scene[field].filter(({ id, flags: { tabledelve } }) => !old.includes(id) && !tabledelve.doorway && !tabledelve.cap);
  const [walls, drawings, lights, notes] = ["walls", "drawings", "lights", "notes"].map(recent);
  const add = async (parent, type, data) => (await parent.createEmbeddedDocuments(type, [data]))[0];
  const work = [
    await walls[0].update({ sight: 0 }),
    await drawings[0].update({ fillColor: "#ff0000" }),
    await lights[0].update({ "config.dim": 77 }),
    await journal.pages
      .get(roomPage)
      .update({ "text.content": `${journal.pages.get(roomPage).text.content}<p>Mine</p>` }),
    await hands.door(closedDoor).update({ ds: 2 }),
    await scene.tokens.contents[0].update({ x: 1, y: 1 }),
    await walls[1].delete(),
    await drawings[1].delete(),
    await notes[0].delete(),
    await add(scene, "Wall", { c: [0, 0, 50, 50] }),
    await add(scene, "Drawing", { ...drawings[0].toObject(), flags: {} }),
    await add(scene, "AmbientLight", { x: 5, y: 5 }),
    await add(scene, "Tile", { x: drawings[0].x, y: drawings[0].y, width: 100, height: 100 }),
    await add(journal, "JournalEntryPage", { name: "Notes", text: { content: "<p>Mine</p>" } }),
  ];
  return work.map(({ id }) => id);
}

test.each(fewOrAll([13], GENERATIONS))(
  "on Foundry %i each kind of edit survives a step, a new roll and an undo",
  async (generation) => {
    const { page } = await startExploring(dungeon, generation);
    const old = childrenIn(await world(page)).map(({ _id }) => _id);
    await act(page, "open", first);
    const ids = await page.evaluate(meddle, [old, pageId(found.id), second]);
    const work = async () => {
      const children = childrenIn(await world(page));
      return ids.map((id) => unflagged(children.find(({ _id }) => _id === id)));
    };
    const asLeft = await work();
    expect(asLeft.filter((data) => !data)).toHaveLength(3);

    for (const action of [
      BUTTONS.explore(second),
      BUTTONS.undo,
      BUTTONS.undo,
      ["open", first],
      BUTTONS.reroll(found, "contents", "[data-action=keep]"),
      BUTTONS.reroll(found, "shape", "[data-action=keep]"),
      BUTTONS.all,
    ]) {
      expect(await act(page, ...action), action[1]).not.toContainEqual(expect.objectContaining({ type: "error" }));
      expect(await work(), action[1]).toEqual(asLeft);
    }
  },
);

test("an edited page does not nag at a door, and is replaced by a new roll only if the GM says so", async () => {
  const { page } = await startExploring(dungeon);
  const [room] = roomsOf(dungeon);
  await page.evaluate(async (exit) => {
    for (const each of game.journal.contents[0].pages) {
      await each.update({ "text.content": `${each.text.content}<p>Mine</p>` });
    }
    await hands.door(exit).update({ doorSound: "metal" });
    // Another GM may press it just as the door is opened.
    const button = await hands.find(`[data-exit="${exit}"]`);
    hands.pressLate = () => button.onclick(new MouseEvent("click"));
  }, first);
  expect(await act(page, "open", first)).toEqual([]);
  expect(await page.evaluate((exit) => hands.door(exit).flags.tabledelve.role, first)).toBeNull();
  expect((await act(page, "pressLate"))[0].message).toContain("explored already");

  const now = async () => {
    const { journal, messages } = await world(page);
    const { readAloud } = roomsOf(planIn({ journal })).find(({ id }) => id === room.id).stock;
    const { content } = journal[0].pages.find(({ _id }) => _id === pageId(room.id)).text;
    return { readAloud, content, card: messages.at(-1).content };
  };
  await act(page, ...BUTTONS.reroll(room, "contents", "[data-action=keep]"));
  const kept = await now();
  expect(kept).toMatchObject({
    content: expect.stringContaining("Mine"),
    card: expect.stringContaining(kept.readAloud),
  });

  await act(page, ...BUTTONS.reroll(room, "contents", "[data-action=replace]"));
  const replaced = await now();
  expect(replaced.content).toContain(replaced.readAloud);
  expect(replaced.content).not.toContain("Mine");
  // The page is ours again, so nothing is asked.
  await act(page, ...BUTTONS.reroll(room, "contents"));
  expect((await now()).content).not.toBe(replaced.content);
});
