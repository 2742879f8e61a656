import { expect, test } from "vitest";
import { generate } from "../../src/rulesets/generate";
import { openWorld, rejoin } from "./harness.js";
import {
  button,
  create,
  GENERATIONS,
  openWindow,
  outcome,
  preview,
  remember,
  setField,
  until,
  world,
} from "./steps.js";

async function play(page, ruleset, options) {
  await remember(page, { ruleset, rooms: "2", levels: "1", options: { style: "ink", ...options } });
  await openWindow(page);
  await setField(page, "seed", "p4");
  await preview(page);
  expect(await outcome(page, () => button(page, "Create and play").click())).toMatchObject({ type: "info" });
}

const tokens = async (page, scene = 0) => (await world(page)).scenes[scene].tokens;
const viewed = (page) => page.evaluate(() => canvas.scene.flags.tabledelve?.level ?? canvas.scene.name);

test("the party starts in one square of an overland map, and needs no torch", async () => {
  const page = await openWorld();
  await play(page, "overland", {});
  const squares = (await tokens(page)).map(({ x, y, width }) => [x, y].map((at) => Math.floor(at / 300 + width / 2)));
  expect(squares).toEqual([squares[0], squares[0]]);
  expect(await page.locator("dialog").count()).toBe(0);
});

test("a torch is offered to the characters who could not see", async () => {
  const page = await openWorld();
  await page.evaluate(
    async () => void (await game.actors.getName("Wizard").update({ "prototypeToken.sight.range": 18 })),
  );
  await play(page, "d100", { units: "m" });
  await until(() => page.locator("dialog p").allTextContents()).toEqual([expect.stringMatching(/: Fighter\./)]);
  await page.locator("dialog [data-action=yes]").click();
  await until(async () => (await tokens(page)).map(({ light }) => light.dim)).toEqual([12, 0]);
});

test.each(GENERATIONS)(
  "on Foundry %i, eight arrive by stairs unstacked, and are there after a reload",
  async (generation) => {
    const page = await openWorld({ generation });
    const { scene } = await create(page, generate({ ruleset: "d100", seed: "wet", rooms: 3, levels: 2 }));
    await page.evaluate(async (id) => {
      const top = await game.scenes.get(id).activate();
      const [fighter, wizard] = await Promise.all(
        game.actors.map(async (actor) => (await actor.getTokenDocument()).toObject()),
      );
      const [, ...party] = await top.createEmbeddedDocuments("Token", [wizard, ...Array(8).fill(fighter)]);
      const stairs = top.regions.find(({ behaviors }) => behaviors.some(({ type }) => type === "teleportToken"));
      await Promise.all(party.map((token) => standIn.teleport(token, stairs)));
    }, scene);
    await until(async () => new Set((await tokens(page, 1)).map(({ x, y }) => `${x} ${y}`)).size).toBe(8);

    await rejoin(page, { user: "second" });
    expect(await viewed(page)).toBe(1);
    await rejoin(page, { user: "player" });
    await until(() => viewed(page)).toBe(2);
  },
);
