import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { version } from "../../package.json";
import { generate, toDocuments } from "../../src/index";
import { run } from "../../src/node/cli";
import { writeFolder } from "../../src/node/write-folder";
import { InputError } from "../../src/text/input-error";

let scratch, out;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
  out = join(scratch, "new", "dungeon");
});
afterEach(() => rmSync(scratch, { recursive: true }));

const roll = (...flags) => run(["generate", "--ruleset", "d100", "--out", out, "--rooms", "3", ...flags]);
const written = (name) => JSON.parse(readFileSync(join(out, name), "utf8"));

it("writes what the API gives", () => {
  roll("--seed", "cli", "--foundry", "13", "--option", "units=m", "--option=typedDoors=true");
  const dungeon = generate({ ruleset: "d100", seed: "cli", rooms: 3, options: { units: "m", typedDoors: true } });
  const { scenes, journal } = toDocuments(dungeon, { foundry: 13 });
  expect(readdirSync(out).sort()).toEqual([
    "dungeon.json",
    "journal.json",
    "level-1.gm.svg",
    "level-1.player.svg",
    "level-1.scene.json",
    "tables",
  ]);
  const expected = JSON.parse(JSON.stringify([dungeon, journal, scenes[0]]));
  expect(["dungeon.json", "journal.json", "level-1.scene.json"].map(written)).toEqual(expected);
  const tables = readdirSync(join(out, "tables")).map((name) => written(`tables/${name}`));
  expect(tables).toHaveLength(toDocuments(dungeon).tables.length);
  expect(tables).toEqual(expect.arrayContaining(toDocuments(dungeon).tables));
});

it("writes each level, and a rerun removes what is left of the last one, and only that", () => {
  const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
  roll("--seed", "deep", "--levels", "3", "--rooms", "12");
  const { scenes } = toDocuments(generate({ ruleset: "d100", seed: "deep", rooms: 12, levels: 3 }));
  expect([1, 2, 3].map((number) => written(`level-${number}.scene.json`))).toEqual(JSON.parse(JSON.stringify(scenes)));
  const mine = ["level-3.notes.json", "level-3.gm.svg.bak", join("tables", "mine.json")];
  for (const name of mine) writeFileSync(join(out, name), "kept");
  const before = listing(out);
  expect(before).toEqual(expect.arrayContaining(["level-3.player.svg", join("tables", "wandering-3.json")]));
  expect(() => roll("--rooms", "0")).toThrow(InputError);
  expect(listing(out)).toEqual(before);

  const fresh = join(scratch, "fresh");
  for (const folder of [out, fresh]) roll("--seed", "flat", "--rooms", "1", "--out", folder);
  expect(listing(out)).toEqual([...listing(fresh), ...mine].sort());
});

it.each(["-1", "--help", "--", "<script>🐉", "../a=b", "007"])("takes %s as a seed and a name", (text) => {
  roll("--seed", text, `--name=${text}`);
  expect(written("dungeon.json")).toMatchObject({ seed: text, name: text });
});

it.each([
  [["--rooms", "0"], /rooms must be a whole number from 1 to 200, not "0"/],
  [["--rooms", "10000"], /from 1 to 200, not "10000"/],
  [["--rooms", "abc"], /not "abc"/],
  [["--rooms", "-3"], /not "-3"/],
  [["--levels", "21"], /levels must be a whole number from 1 to 20, not "21"/],
  [["--ruleset", "d7"], /no ruleset "d7"/],
  [["--foundry", "12"], /13 or 14/],
  [["--colour", "red"], /no flag "--colour"/],
  [["--option", "colour=red"], /no option "colour"/],
  [["--option", "__proto__=x"], /no option "__proto__"/],
  [["--option", "units"], /KEY=VALUE/],
  [["--name", "Two", "words"], /"words" belongs to no flag/],
  [["--seed"], /--seed needs a value/],
  [["--out", ""], /--out is required/],
])("refuses %j and writes nothing", (flags, message) => {
  expect(() => roll(...flags)).toThrow(InputError);
  expect(() => roll(...flags)).toThrow(message);
  expect(readdirSync(scratch)).toEqual([]);
});

it("asks for a command that it knows, and a ruleset", () => {
  expect(() => run([])).toThrow(/Give a command/);
  expect(() => run(["dig"])).toThrow(/no command "dig"/);
  expect(() => run(["generate", "--out", out])).toThrow(/--ruleset is required/);
});

it("refuses a folder that is a file, or lies in one", () => {
  const file = join(scratch, "file");
  writeFileSync(file, "kept");
  for (const path of [file, join(file, "below")]) expect(() => roll("--out", path)).toThrow(/is a file/);
  expect(readFileSync(file, "utf8")).toBe("kept");
});

it("writes no file unless it can write them all", () => {
  mkdirSync(join(out, "journal.json"), { recursive: true });
  expect(() => roll()).toThrow(/journal\.json is a folder/);
  expect(readdirSync(out)).toEqual(["journal.json"]);
});

it("removes the folders that it made when a write fails", () => {
  const files = new Map([
    ["fine", ""],
    ["x".repeat(300), ""],
  ]);
  expect(() => writeFolder(out, files, () => false)).toThrow(/Cannot write to/);
  expect(readdirSync(scratch)).toEqual([]);
});

// Neither root nor Windows heeds a folder's mode.
it.runIf(process.getuid?.())("names a folder that it may not write to", () => {
  chmodSync(scratch, 0o555);
  expect(() => roll()).toThrow(/Cannot write to .*permission denied/);
});

it("has help that lists each ruleset's options, and a version", () => {
  expect(run(["--help"])).toMatch(/--ruleset d100[^]*units=ft\|m/);
  expect(run(["--help"])).toMatch(/--levels N +The number of levels, from 1 to 20/);
  expect(run(["generate", "-h"])).toBe(run(["--help"]));
  expect(run(["--version"])).toBe(version);
});
