import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { link } from "../../tools/link";

let scratch, dist, modules, installed;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
  dist = join(scratch, "dist");
  modules = join(scratch, "Foundry VTT", "Data", "modules");
  installed = join(modules, "tabledelve");
  for (const folder of [dist, modules]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(dist, "module.json"), "built");
});
afterEach(() => rmSync(scratch, { recursive: true }));

const manifestIn = (folder) => readFileSync(join(folder, "module.json"), "utf8");

it.each(["Foundry VTT", "Foundry VTT/Data", "Foundry VTT/Data/modules/"])("links from %s, also twice", (folder) => {
  link([folder], dist, scratch);
  link([folder], dist, scratch);
  writeFileSync(join(dist, "module.json"), "built again");
  expect(manifestIn(installed)).toBe("built again");
});

it("replaces a link, dead or alive, and keeps what it led to", () => {
  const other = join(scratch, "other");
  symlinkSync(other, installed, "junction");
  link(["Foundry VTT"], dist, scratch);
  mkdirSync(other);
  writeFileSync(join(other, "module.json"), "other");
  link(["Foundry VTT"], other, scratch);
  expect([installed, dist].map(manifestIn)).toEqual(["other", "built"]);
});

it("leaves an installed copy alone", () => {
  mkdirSync(installed);
  writeFileSync(join(installed, "module.json"), "installed");
  expect(() => link(["Foundry VTT"], dist, scratch)).toThrow(/real folder or file, and was left alone/);
  expect(manifestIn(installed)).toBe("installed");
});

it("refuses no folder, a folder that is not Foundry's, and a module that is not built", () => {
  for (const args of [[], [""], ["Foundry", "VTT"]]) expect(() => link(args, dist, scratch)).toThrow(/Give Foundry's/);
  expect(() => link(["dist"], dist, scratch)).toThrow(/has no Data\/modules/);
  expect(() => link(["Foundry VTT"], join(scratch, "none"), scratch)).toThrow(/no built module/);
  expect(readdirSync(modules)).toEqual([]);
});
