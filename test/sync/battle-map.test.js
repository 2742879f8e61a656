// Battle maps in a world: what is uploaded, what the Scene then holds, and what is left of the GM's work.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { frameOf } from "../../src/art/frame";
import { waysOpen } from "../../src/campaign/open";
import { newCampaign } from "../../src/campaign/start";
import { ourFlags } from "../../src/documents/flags";
import { explore } from "../../src/edit/explore";
import { restyle } from "../../src/edit/restyle";
import { readDungeonFile } from "../../src/exports/files";
import * as api from "../../src/index";
import { painterFrom } from "../../src/node/painter";
import { groundOf } from "../../src/paint/level";
import { piecesOf, wholeView } from "../../src/paint/pieces";
import { unexplored } from "../../src/plan/seen";
import { beginCampaign, changeCampaign } from "../../src/sync/campaign/change";
import { load } from "../../src/sync/campaign/save";
import { planOf } from "../../src/sync/campaign/scenes";
import { createDungeon, editDungeon } from "../../src/sync/dungeon/change";
import { repaint } from "../../src/sync/pieces";
import { PARTY } from "../campaign/playing.js";
import { expectSound, roleOf } from "../documents/sound.js";
import { dungeonFile } from "../exports/dungeon-file.js";
import { atStairs, atTwoDoors, doorsToRooms, roomsOf, stairsOf } from "../plan/situations.js";
import { byTurns, fewOrAll } from "../sample.js";
import { disagreementWithPlan, planIn } from "./agreement.js";
import { MemoryWorld } from "./memory-world.js";
import { cutterOf, picturesOn, Uploads } from "./uploads.js";

// A second opinion, where there is one. `.ci/run` looks for it in the same place.
const CHECKER = resolve(process.env.TABLEDELVE_CHECKER ?? "../shared/tools/check-scene.mjs");
const checker = existsSync(CHECKER) ? await import(CHECKER) : undefined;

const ID = "instance";
const RELIEF = { style: "relief" };
const AGREED = { orphans: [], stale: [], missing: [], edited: [] };
const shownOn = ({ drawings }) => drawings.filter(({ hidden }) => !hidden);
const leavesOn = ({ walls }) => walls.filter(({ animation }) => animation);

function expectChecked(stored, label) {
  // A flag that an update takes away is stored as null.
  const scene = JSON.parse(JSON.stringify(stored), (key, value) => (key === "role" ? (value ?? undefined) : value));
  expectSound(scene, label);
  if (checker) expect(checker.checkScene(scene).faults, label).toEqual([]);
}

/** The Scene shows exactly the pieces of `plan` as it is now, each where it belongs, and no line art. */
function expectPainted(scene, plan, uploads, label) {
  const level = plan.levels.find(({ number }) => number === ourFlags(scene).level);
  const wanted = piecesOf(plan, level, ourFlags(scene).solo && { growing: true });
  const shown = picturesOn(scene).map((path) => uploads.files.get(path).name);
  expect(shown.sort(), label).toEqual(wanted.map(({ name }) => name).sort());
  for (const { x, y, width, height, texture, sort, locked } of scene.tiles) {
    const corner = scene.levels ? [x - width * texture.anchorX, y - height * texture.anchorY] : [x, y];
    expect([...corner, width, height], label).toEqual(uploads.files.get(texture.src).place);
    expect([sort < 0, locked]).toEqual([true, true]);
  }
  expect(scene.levels?.[0].background.color ?? scene.backgroundColor).toBe(groundOf(plan));
  expect(shownOn(scene), label).toEqual([]);
  expectChecked(scene, label);
}

function expectLineArt(scene) {
  expect([picturesOn(scene), leavesOn(scene)]).toEqual([[], []]);
  expect(shownOn(scene).map(roleOf)).toEqual(expect.arrayContaining(["floor", "wall"]));
  expectChecked(scene);
}

async function created(dungeon, generation = 14, uploads = new Uploads()) {
  const world = new MemoryWorld({ generation });
  await world.run((transaction) => createDungeon(transaction, ID, dungeon, uploads.forDungeon));
  const edit = (order, within = world) =>
    within.run((transaction) => editDungeon(transaction, ID, order, uploads.forDungeon));
  return { world, uploads, edit, scene: world.data.scenes[0] };
}

const rolled = (request) => api.generate({ ...request, options: { ...RELIEF, ...request.options } });
const twoDoors = restyle(atTwoDoors(), RELIEF);
const [first, second] = doorsToRooms(twoDoors).map((exit) => ({ action: "explore", exit }));

describe.each([13, 14])("on Foundry %i", (generation) => {
  const test = byTurns(generation + 1);

  test.each(["d100", "d8", "station", "solo"])(
    "a small level of %s is sound, and keeps the GM's marks",
    async (ruleset) => {
      const dungeon = rolled({ ruleset, seed: `small ${generation}`, ...(ruleset !== "solo" && { rooms: 5 }) });
      const { scene, uploads } = await created(dungeon, generation);
      expectPainted(scene, dungeon, uploads);
      expect([picturesOn(scene).length, scene.tiles]).toEqual([1, []]);
      const [drawn] = api.toDocuments(dungeon, { foundry: generation }).scenes;
      const marks = drawn.drawings.filter(({ hidden }) => hidden).map(({ _id }) => _id);
      expect(marks).not.toHaveLength(0);
      expect(scene.drawings.map(({ _id }) => _id)).toEqual(marks);
    },
  );

  test.each(["d100", "d8", "station"])("each step of exploring %s uploads only what it changes", async (ruleset) => {
    const dungeon = rolled({ ruleset, seed: `steps ${generation}`, rooms: fewOrAll(3, 5), levels: 2, explore: true });
    const { world, uploads, edit } = await created(dungeon, generation);
    let [steps, kept] = [0, 0];
    for (let exit; ([exit] = unexplored(planIn(world))).length; steps++) {
      const before = world.data.scenes.flatMap(picturesOn);
      const sent = await uploads.during(() => edit({ action: "explore", exit }));
      const after = world.data.scenes.flatMap(picturesOn);
      expect(sent.sort()).toEqual(after.filter((path) => !before.includes(path)).sort());
      kept += picturesOn(world.data.scenes[0]).length - sent.length;
      for (const scene of world.data.scenes) expectPainted(scene, planIn(world), uploads, `step ${steps}`);
    }
    expect([steps > 2, kept > steps, world.data.scenes.length]).toEqual([true, true, 2]);
    await edit({ action: "undoExplore" });
    for (const scene of world.data.scenes) expectPainted(scene, planIn(world), uploads, "undone");
    await edit({ action: "exploreAll" });
    for (const scene of world.data.scenes) expectPainted(scene, planIn(world), uploads, "all");
    expect(disagreementWithPlan(world)).toEqual(AGREED);
  });

  test("a large level is in Tiles, and a room that is rolled again repaints a few", async () => {
    const dungeon = rolled({ ruleset: "d100", seed: "large", rooms: 40 });
    const { world, scene, uploads, edit } = await created(dungeon, generation);
    expectPainted(scene, dungeon, uploads);
    expect(scene.tiles.length).toBeGreaterThan(8);
    expect(uploads.mostAtOnce).toBeGreaterThan(2);
    const order = { action: "reroll", room: roomsOf(dungeon)[7].id, choice: { how: "contents" } };
    const sent = await uploads.during(() => edit(order));
    expect([sent.length > 0, sent.length <= 4]).toEqual([true, true]);
    expectPainted(scene, planIn(world), uploads);
  });

  test.each([
    ["whole", rolled({ ruleset: "d100", seed: "looks", rooms: 5 })],
    ["being explored", twoDoors],
  ])("a dungeon that is %s goes to line art and back", async (_state, dungeon) => {
    const { world, scene, uploads, edit } = await created(dungeon, generation);
    await edit({ action: "restyle", looks: { style: "stone" } });
    expectLineArt(scene);
    expect(planIn(world)).toEqual(restyle(dungeon, { style: "stone" }));
    await edit({ action: "restyle", looks: RELIEF });
    expectPainted(scene, dungeon, uploads);
    expect(leavesOn(scene)).not.toHaveLength(0);
    expect(await uploads.during(() => edit({ action: "restyle", looks: { units: "m", painted: true } }))).toEqual([]);
    expectPainted(scene, planIn(world), uploads);
    expect(disagreementWithPlan(world)).toEqual(AGREED);
  });

  test("a level whose upload fails part-way is all line art, until a later step paints all of it", async () => {
    const { world, scene, uploads, edit } = await created(twoDoors, generation);
    const count = uploads.begun.length;
    uploads.refuses = (_level, nth) => nth > count;
    await edit(first);
    expect(uploads.refused).toEqual({ levels: [1], error: new Error("The disk is full") });
    expectLineArt(scene);
    uploads.refuses = () => false;
    await edit(second);
    expectPainted(scene, planIn(world), uploads);
    expect(disagreementWithPlan(world)).toEqual(AGREED);
  });

  test.each(["dungeon", "lair", "city"])("a solo %s is painted as the party goes", async (kind) => {
    const [world, uploads] = [new MemoryWorld({ generation }), new Uploads()];
    const campaign = newCampaign({ seed: `${kind} ${generation}`, party: PARTY, ...RELIEF });
    await world.run((transaction) => beginCampaign(transaction, ID, campaign));
    const now = () => load(world, ID).campaign;
    const order = (given) =>
      uploads.during(() =>
        world.run((transaction) => changeCampaign(transaction, load(world, ID), given, uploads.forCampaign)),
      );
    const take = (step) => order({ action: "step", step });
    const check = (label) => expectPainted(world.data.scenes[1], planOf(now(), 0), uploads, label);
    await take({ type: "enter", kind });
    check("entered");
    for (let step = 0; step < fewOrAll(3, 5); step++) {
      while (now().encounter) await take({ type: "fight", total: 5000 });
      await take({ type: "correct", member: 0, con: 20 });
      const ways = waysOpen(now());
      if (!ways.length) break;
      const before = picturesOn(world.data.scenes[1]);
      const sent = await take({ type: "move", direction: (ways.find(({ known }) => !known) ?? ways[0]).direction });
      expect(sent.filter((path) => before.includes(path))).toEqual([]);
      check(`step ${step}`);
    }
    expect(planOf(now(), 0).levels[0].rooms.length).toBeGreaterThan(1);
    await order({ action: "undo" });
    check("undone");
    expect(await take({ type: "addIdea", text: "Rest" })).toEqual([]);
    await take({ type: "restyle", style: "ink" });
    expectLineArt(world.data.scenes[1]);
    await take({ type: "restyle", style: "relief" });
    check("restyled");
    expect(picturesOn(world.data.scenes[0])).toEqual([]);
  });
});

test("a campaign that names no style uploads nothing", async () => {
  const [world, uploads] = [new MemoryWorld(), new Uploads()];
  await world.run((transaction) => beginCampaign(transaction, ID, newCampaign({ seed: "plain", party: PARTY })));
  const order = { action: "step", step: { type: "enter" } };
  await world.run((transaction) => changeCampaign(transaction, load(world, ID), order, uploads.forCampaign));
  expect(uploads.begun).toEqual([]);
  expectLineArt(world.data.scenes[1]);
});

describe("a refusal", () => {
  const deep = rolled({ ruleset: "d100", seed: "deep", rooms: 2, levels: 4 });

  test("of one level leaves the others painted, and only an edit of that level tries it again", async () => {
    const refusing = Object.assign(new Uploads(), { refuses: (level) => level === 2 });
    const { world, uploads, edit } = await created(deep, 14, refusing);
    expect(world.data.scenes.map((scene) => picturesOn(scene).length)).toEqual([1, 0, 1, 1]);
    expectLineArt(world.data.scenes[1]);
    uploads.refuses = () => false;
    const reroll = (i) => edit({ action: "reroll", room: deep.levels[i].rooms[0].id, choice: { how: "contents" } });
    await reroll(0);
    expectLineArt(world.data.scenes[1]);
    await reroll(1);
    for (const scene of world.data.scenes) expectPainted(scene, planIn(world), uploads);
  });

  test("of two levels ends the trying", async () => {
    const { uploads, world } = await created(deep, 14, Object.assign(new Uploads(), { refuses: () => true }));
    expect([uploads.begun.length, uploads.refused.levels]).toEqual([2, [1, 2, 3, 4]]);
    world.data.scenes.forEach((scene) => expectLineArt(scene));
  });
});

test("cancelling stops the uploads that are under way, and begins no more", async () => {
  const signals = [];
  const upload = (_piece, _level, signal) => new Promise(() => signals.push(signal));
  const onProgress = () => {
    if (signals.length) throw new Error("Cancelled");
  };
  const dungeon = rolled({ ruleset: "d100", seed: "cancel", rooms: 6, levels: 2 });
  const painting = repaint(dungeon, { cut: cutterOf(dungeon), upload }, { growing: true, onProgress });
  await expect(painting).rejects.toThrow("Cancelled");
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true, true, true, true]);
});

describe("the GM's work", () => {
  const mine = { _id: "myOwnTile0000000", texture: { src: "rug.webp" }, width: 100, height: 100 };
  const tilesOf = ({ _id }) => ({ type: "Tile", parent: { type: "Scene", id: _id } });

  /** The ids of the Tiles that the first step gives other pictures. */
  async function changing() {
    const { scene, edit } = await created(twoDoors);
    const before = structuredClone(scene.tiles);
    await edit(first);
    return before.filter(({ texture }) => !picturesOn(scene).includes(texture.src)).map(({ _id }) => _id);
  }

  test.each([{ x: 7 }, { hidden: true }, { alpha: 0.5 }, { texture: { src: "mine.webp" } }])(
    "a Tile that was given %j is left so",
    async (change) => {
      const [[_id], { world, scene, edit }] = [await changing(), await created(twoDoors)];
      world.update(tilesOf(scene), { _id, ...change });
      const edited = { ...world.copy(tilesOf(scene), _id), flags: {} };
      expect(await edit(first)).toMatchObject({ edited: 1 });
      expect(world.get(tilesOf(scene), _id)).toMatchObject(edited);
    },
  );

  test("a Tile that was deleted stays away until a redraw", async () => {
    const [[_id], { world, scene, uploads, edit }] = [await changing(), await created(twoDoors)];
    world.delete(tilesOf(scene), { _id });
    await edit(first);
    expect(world.get(tilesOf(scene), _id)).toBeUndefined();
    await edit({ action: "redraw" });
    expectPainted(scene, planIn(world), uploads);
  });

  test("their own Tile lies above ours, and stays when ours go", async () => {
    const { world, scene, edit } = await created(twoDoors);
    world.create(tilesOf(scene), mine);
    expect(scene.tiles.toSorted((a, b) => a.elevation - b.elevation || b.sort - a.sort)[0]._id).toBe(mine._id);
    await edit({ action: "restyle", looks: { style: "ink" } });
    expect(scene.tiles).toMatchObject([mine]);
  });

  test.each([[[]], [[mine]]])("undoing stairs removes the Scene below unless it has their Tile (%#)", async (own) => {
    const above = restyle(atStairs(), RELIEF);
    const { world, edit } = await created(explore(above, stairsOf(above)[0].id));
    for (const tile of own) world.create(tilesOf(world.data.scenes[1]), tile);
    await edit({ action: "undoExplore" });
    expect(world.data.scenes.slice(1).map(({ tiles }) => tiles)).toMatchObject(own.length ? [own] : []);
  });

  test("an upgrade to Foundry 14, which moves every Tile's x and y to its centre, is no edit", async () => {
    const { world: old, scene, uploads, edit } = await created(twoDoors, 13);
    const { world } = await created(twoDoors, 14);
    world.data.journal = old.data.journal;
    world.data.scenes[0].tiles = scene.tiles.map((tile, i) => ({
      ...world.data.scenes[0].tiles[i],
      flags: tile.flags,
    }));
    expect(await edit(first, world)).toMatchObject({ edited: 0 });
    expectPainted(world.data.scenes[0], planIn(world), uploads);
  });
});

describe("a program", () => {
  test.each([13, 14])("that uploads nothing gets line art for Foundry %i", (foundry) => {
    const [scene] = api.toDocuments(twoDoors, { foundry }).scenes;
    expectLineArt(scene);
  });

  test("never gets pieces of another plan than its own", async () => {
    const plan = planIn((await created(twoDoors)).world);
    expect(plan.pieces[1]).not.toHaveLength(0);
    const changed = [api.explore(plan, first.exit), api.rerollRoom(plan, roomsOf(plan)[0].id)];
    for (const each of [...changed, readDungeonFile(dungeonFile(plan))]) expect(each).not.toHaveProperty("pieces");
  });
});

describe("pieces", () => {
  const namesOf = (dungeon) => dungeon.levels.flatMap((level) => piecesOf(dungeon, level).map(({ name }) => name));

  test.each(["d100", "d8", "station"])("of %s are the same whatever lies unseen", (ruleset) => {
    for (let seed = 0; seed < fewOrAll(1, 3); seed++) {
      let dungeon = rolled({ ruleset, seed: `unseen ${seed}`, rooms: 8, explore: true });
      for (let step = 0; step < 4 && unexplored(dungeon).length; step++) {
        const levels = dungeon.levels.map((level) => ({ ...level, breaks: undefined }));
        const emptied = { ...dungeon, levels, exploration: { ...dungeon.exploration, levels: [] } };
        expect(namesOf(emptied), `${seed} ${step}`).toEqual(namesOf(dungeon));
        dungeon = explore(dungeon, unexplored(dungeon)[0]);
      }
    }
  });

  test.each(["d100", "d8", "station"])("of %s leave out nothing but bare ground", async (ruleset) => {
    const dungeon = rolled({ ruleset, seed: "trimmed", rooms: 4, explore: true });
    const pieces = piecesOf(dungeon, dungeon.levels[0]);
    const { scale } = pieces[0].view;
    const whole = wholeView(dungeon, dungeon.levels[0]);
    const [width, height] = [whole.width, whole.height].map((pixels) => Math.floor((pixels * scale) / whole.scale));
    const pen = (await painterFrom("assets")({ ...whole, scale, width, height })).getContext("2d");
    const inked = () => {
      const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
      return pixels.reduce((count, pixel) => count + (pixel !== pixels[0]), 0);
    };
    expect(inked()).toBeGreaterThan(10_000);
    pen.fillStyle = whole.ground;
    for (const { view } of pieces) pen.fillRect(view.left, view.top, view.width, view.height);
    expect(inked()).toBe(0);
  });

  test.each([
    ["d100", 20],
    ["d100", fewOrAll(70, 200)],
    ["station", fewOrAll(30, 60)],
  ])("of %s with %i rooms have 70 px to a cell or more, and fit any graphics card", (ruleset, rooms) => {
    const dungeon = rolled({ ruleset, seed: "sharp", rooms });
    const [level] = dungeon.levels;
    const { grid, width, height } = frameOf(dungeon, level);
    for (const { place, view } of [false, true].flatMap((growing) => piecesOf(dungeon, level, { growing }))) {
      expect((view.width / place[2]) * grid).toBeGreaterThanOrEqual(69.99);
      expect(Math.max(view.width, view.height)).toBeLessThanOrEqual(8192);
      expect([place[0] + place[2] <= width, place[1] + place[3] <= height]).toEqual([true, true]);
    }
  });
});
