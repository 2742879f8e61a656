// `--out` replaces and removes only what the command line wrote there.
import fs, { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { dungeonFile } from "../exports/dungeon-file.js";
import { generate } from "../../src/index";
import { run } from "../../src/node/cli";

let scratch, out;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
  out = join(scratch, "dungeon");
});
afterEach(() => rmSync(scratch, { recursive: true }));

const roll = (...flags) =>
  run(["generate", "--ruleset", "d100", "--out", out, "--rooms", "2", "--seed", "new", ...flags]);

function put(name, content = "mine") {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content);
}

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [name.replaceAll("\\", "/"), statSync(path).isFile() ? readFileSync(path, "latin1") : "a folder"];
    }),
  );

async function fresh(...flags) {
  await roll(...flags, "--out", join(scratch, "fresh"));
  return contentsOf(join(scratch, "fresh"));
}

async function expectRefusal(name, ...flags) {
  const before = contentsOf(out);
  await expect(roll(...flags)).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(name) });
  expect(contentsOf(out)).toEqual(before);
}

it("leaves files that only have names like ours, run after run", async () => {
  const mine = ["level-7.dd2vtt", "level-1.gm.png", "level-2.scene.json", "dungeon.html", "tables/wandering-9.json"];
  for (const name of mine) put(name);
  await roll();
  await roll("--seed", "again");
  expect(contentsOf(out)).toMatchObject(Object.fromEntries(mine.map((name) => [name, "mine"])));
});

it.each(["tables/room.json", "journal.json", "level-1.gm.svg", "dungeon.json", ".tabledelve.json"])(
  "refuses to overwrite someone else's %s",
  async (name) => {
    put(name);
    await expectRefusal(name.split("/").at(-1));
  },
);

it("refuses to overwrite a dungeon that was exported from Foundry", async () => {
  put("dungeon.json", dungeonFile(generate({ ruleset: "d100", seed: "new", rooms: 1 })));
  await expectRefusal("dungeon.json");
});

it.skipIf(process.platform === "win32")("refuses to replace a link, even one that leads nowhere", async () => {
  mkdirSync(out);
  fs.symlinkSync("elsewhere", join(out, "journal.json"));
  await expect(roll()).rejects.toThrow(/journal\.json/);
  expect(readdirSync(out)).toEqual(["journal.json"]);
});

it("neither overwrites nor removes a file of ours that has been edited", async () => {
  await roll("--levels", "2");
  put("level-2.gm.svg");
  await expectRefusal("level-2.gm.svg", "--levels", "2");
  await roll();
  expect(contentsOf(out)).toEqual({ ...(await fresh()), "level-2.gm.svg": "mine" });
});

it("removes a dungeon's tables when the next has none", async () => {
  await roll();
  const overland = (folder) => run(["generate", "--ruleset", "overland", "--seed", "land", "--out", folder]);
  for (const folder of [out, join(scratch, "fresh")]) await overland(folder);
  expect(Object.keys(contentsOf(out))).toEqual(Object.keys(contentsOf(join(scratch, "fresh"))));
});

it("has the earlier dungeon whole after any one move fails", async () => {
  await roll("--seed", "old", "--rooms", "1");
  const [before, rename] = [contentsOf(out), fs.renameSync];
  let [moves, failing] = [0, 0];
  const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    rename(moves++ === failing ? join(scratch, "missing") : from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  for (; await roll("--rooms", "1").then(() => false, Boolean); failing++, moves = 0) {
    expect(contentsOf(out), `move ${failing}`).toEqual(before);
  }
  expect(failing).toBeGreaterThan(5);
});

describe("a folder that 0.1.0 wrote", () => {
  // Two levels in every format. Its pictures are cut to their first 2 kB.
  const files = unzipSync(readFileSync(new URL("folder-0.1.0.zip", import.meta.url)));
  beforeEach(() => {
    for (const [name, content] of Object.entries(files)) put(name, content);
  });

  it("is replaced whole", async () => {
    await roll();
    expect(contentsOf(out)).toEqual(await fresh());
  });

  it("keeps what was put there since", async () => {
    const mine = {
      "level-7.dd2vtt": Buffer.from(files["level-1.dd2vtt"]).toString("latin1"),
      "level-2.dd2vtt": '{"format":0.3,"resolution":{"map_origin":{"x":0,"y":0},"map_size":{"x":1,"y":1}}}',
      "level-2.gm.png": "mine",
      "level-2.gm.svg": "<svg/>",
      "level-2.scene.json": "{}",
      "tables/wandering-2.json": "{}",
      "dungeon.html": "<!doctype html>",
    };
    for (const [name, content] of Object.entries(mine)) put(name, content);
    await roll();
    expect(contentsOf(out)).toMatchObject(mine);
  });

  it.each(["level-1.gm.svg", "dungeon.json"])("keeps a %s that was saved again later", async (name) => {
    const later = new Date(Date.now() + 3_600_000);
    fs.utimesSync(join(out, name), later, later);
    await expectRefusal(name);
  });
});
