// A world that was made on Foundry 13, and has gone to 14.
import { expect, test } from "vitest";
import { explore } from "../../src/edit/explore";
import { isEdited } from "../../src/sync/stamp";
import { frozenWorld } from "../fixtures/worlds.js";
import { atStairs, stairsOf } from "../plan/situations.js";
import { parseDocument } from "../stand-in/schemas.js";
import { expectAgreement } from "./agreement.js";
import { MemoryWorld } from "./memory-world.js";
import { created, edit } from "./shaping.js";

const above = atStairs();
const below = explore(above, stairsOf(above)[0].id);

const TELEPORT = { placement: "random", snap: true, revealed: false };
const PROMPT = { dialog: { revealed: null, unrevealed: null }, transition: { type: null, duration: 1500 } };

/** Gives its regions the fields that Foundry 14 has, and each Scene a Level. */
function upgraded({ data }) {
  const world = new MemoryWorld({ generation: 14, world: data });
  for (const scene of world.data.scenes) {
    const background = { src: scene.background.src, color: scene.backgroundColor };
    scene.levels = [parseDocument("Level", { _id: "defaultLevel0000", name: "Level", background }, 14)];
    for (const region of scene.regions) {
      Object.assign(region, { levels: [], shapes: region.shapes.map((shape) => ({ ...shape, origin: null })) });
      for (const behavior of region.behaviors.filter(({ type }) => type === "teleportToken")) {
        const { destination, choice } = behavior.system;
        behavior.system = { destinations: [destination], choice, ...TELEPORT, ...PROMPT };
      }
    }
  }
  return world;
}

const regionsIn = (world) => world.data.scenes.flatMap(({ regions }) => regions);

test("its stairs are still ours, so an undo takes them away", async () => {
  const world = upgraded(await created(below, 13));
  expect(regionsIn(world).filter(isEdited)).toEqual([]);
  expect(await edit(world, { action: "undoExplore" })).toMatchObject({ edited: 0 });
  expect(world.data.scenes).toHaveLength(1);
  expectAgreement(world, above);
});

test("so are those of release 0.1.0", () => {
  const regions = regionsIn(upgraded(new MemoryWorld(frozenWorld("plain"))));
  expect(regions.length).toBeGreaterThan(0);
  expect(regions.filter(isEdited)).toEqual([]);
});

test.each([
  ["moved", ({ shapes }) => (shapes[0].points[0] += 100)],
  ["sent elsewhere", ({ behaviors }) => behaviors[0].system.destinations.push("Scene.mine.Region.mine")],
  ["given a setting that 13 lacks", ({ behaviors }) => (behaviors[0].system.placement = "center")],
])("stairs that the GM has %s since are theirs", (_name, change) => {
  const stairs = regionsIn(upgraded(new MemoryWorld(frozenWorld("plain")))).find(({ behaviors }) => behaviors.length);
  change(stairs);
  expect(isEdited(stairs)).toBe(true);
});

test("the next change warns of no edits", async () => {
  const world = upgraded(await created(below, 13));
  expect(await edit(world, { action: "redraw" })).toMatchObject({ edited: 0 });
  expectAgreement(world, below);
});
