// Tests what `npm run build` made.
import { unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { version } from "../../package.json";
import { generate } from "../../src/index";

describe("tabledelve.zip", () => {
  it("holds all that its manifest names, at the package's version", () => {
    const files = unzipSync(readFileSync("tabledelve.zip"));
    const manifest = JSON.parse(new TextDecoder().decode(files["module.json"]));
    expect(manifest.version).toBe(version);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([
        manifest.license,
        ...manifest.esmodules,
        ...manifest.styles,
        ...manifest.languages.map(({ path }) => path),
        ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
      ]),
    );
  });
});

describe("the package, away from the checkout and its node_modules", () => {
  const project = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
  const installed = join(project, "node_modules", "tabledelve");
  const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const tabledelve = (...args) => node(join(installed, "lib", "bin.js"), ...args);

  beforeAll(() => {
    for (const path of ["package.json", "lib"]) cpSync(path, join(installed, path), { recursive: true });
  });
  afterAll(() => rmSync(project, { recursive: true }));

  it("runs the command line", () => {
    expect(tabledelve("generate", "--ruleset", "d100", "--out", "good")).toMatchObject({ status: 0, stderr: "" });
    expect(existsSync(join(project, "good", "level-1.scene.json"))).toBe(true);
  });

  it("says what is missing when asked for a PNG without the rasteriser", () => {
    const { status, stderr } = tabledelve("generate", "--ruleset", "d100", "--out", "bare", "--export", "png");
    expect([status, stderr]).toEqual([2, expect.stringContaining("@resvg/resvg-js")]);
    expect(existsSync(join(project, "bare"))).toBe(false);
  });

  it("exits 2 with one line on bad input", () => {
    const { status, stdout, stderr } = tabledelve("generate", "--ruleset", "d\n7", "--out", "bad");
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/^tabledelve: There is no ruleset .*\n$/);
    expect(existsSync(join(project, "bad"))).toBe(false);
  });

  it("exports the public calls alone", () => {
    const request = { ruleset: "d100", seed: "built", rooms: 4 };
    const script = `import * as api from "tabledelve";
      console.log(JSON.stringify([Object.keys(api), api.generate(${JSON.stringify(request)})]));`;
    const { stdout } = node("--input-type=module", "--eval", script);
    expect(stdout.trim()).toBe(
      JSON.stringify([
        ["explore", "generate", "rerollRoom", "savingRoll", "toDocuments", "unexplored"],
        generate(request),
      ]),
    );
  });

  it("has types that stand alone and catch a mistake", () => {
    const file = join(project, "use.mts");
    writeFileSync(
      file,
      `import { generate, toDocuments, type Documents, type Dungeon } from "tabledelve";
      const dungeon: Dungeon = generate({ ruleset: "d100", rooms: 3 });
      export const documents: Documents = toDocuments(dungeon, { foundry: 13 });
      toDocuments(dungeon, { foundry: 12 });`,
    );
    const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] };
    const problems = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
    expect(problems.map(({ messageText }) => messageText)).toEqual([expect.stringContaining("'12' is not assignable")]);
  });
});
