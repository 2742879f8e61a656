import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { TABLE_PACKS } from "../../src/documents/compendia";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";

const scratch = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe("the compendiums in tabledelve.zip", () => {
  const files = unzipSync(readFileSync("tabledelve.zip"));
  const manifest = JSON.parse(new TextDecoder().decode(files["module.json"]));
  const packs = {};
  let documents;
  const documentOf = (id) => documents.find(({ flags }) => flags.tabledelve.id === id);
  const rowsOf = (id) => documentOf(id).results.toSorted((a, b) => a.range[0] - b.range[0]);
  const linksIn = (text) => [...text.matchAll(/@UUID\[([^\]]+)\]/g)].map(([, uuid]) => uuid);
  const uuids = () =>
    Object.entries(packs).flatMap(([name, all]) =>
      all.map(({ _id }) => `Compendium.tabledelve.${name}.RollTable.${_id}`),
    );

  beforeAll(async () => {
    for (const [name, bytes] of Object.entries(files)) {
      const file = join(scratch, name.replace(/^tabledelve\//, ""));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    for (const { name, path } of manifest.packs) {
      const sources = join(scratch, "extracted", name);
      await extractPack(join(scratch, path), sources);
      packs[name] = readdirSync(sources).map((file) => JSON.parse(readFileSync(join(sources, file), "utf8")));
    }
    documents = manifest.packs.filter(({ type }) => type === "RollTable").flatMap(({ name }) => packs[name]);
  });

  it("are all in the pack folder, and none is empty", () => {
    expect(manifest.packFolders[0].packs.toSorted()).toEqual(Object.keys(packs).sort());
    for (const all of Object.values(packs)) expect(all.length).toBeGreaterThan(0);
  });

  it("are those that a GM can import, and players can read none that would spoil a room", () => {
    expect(manifest.packs.filter(({ type }) => type === "RollTable")).toMatchObject(TABLE_PACKS);
    const hidden = manifest.packs.filter(({ ownership }) => ownership.PLAYER === "NONE");
    expect(hidden.map(({ name }) => name)).toEqual(["stocking", "guide", "macros"]);
  });

  it("hold a guide whose links resolve, and macros that call the API", () => {
    const linked = packs.guide[0].pages.flatMap(({ text }) => linksIn(text.content));
    expect(linked.length).toBeGreaterThan(0);
    expect(uuids()).toEqual(expect.arrayContaining(linked));
    for (const { command } of packs.macros)
      expect(command).toMatch(/^await game\.modules\.get\("tabledelve"\)\.api\.\w+\(/);
  });

  it("give each macro an author, without which the server logs a warning", () => {
    expect(packs.macros.map(({ author }) => author)).toEqual(Array(3).fill(expect.stringMatching(/^[a-z\d]{16}$/i)));
  });

  it("have every table, with its ranges, text and meanings", () => {
    expect(documents.filter(({ flags }) => flags.tabledelve.id.startsWith("d100."))).toHaveLength(16);
    for (const { id, name, formula, icon, rows } of BUILT_IN_TABLES.values()) {
      expect(documentOf(id)).toMatchObject({ name, formula, img: icon, replacement: true });
      const stored = rowsOf(id).map(({ range, flags }) => ({ range, ...flags.tabledelve }));
      expect(stored).toEqual(rows.map((row) => ({ ...row, text: undefined })));
    }
    expect(rowsOf("d100.room-width")[0].description).toMatch(/30–40 ft wide.*\{Room Depth\} at −20\./);
  });

  it("link only to our own tables, from text rows", () => {
    const known = new Set(uuids());
    for (const { type, description, flags } of documents.flatMap(({ results }) => results)) {
      const linked = linksIn(description);
      expect(type).toBe("text");
      expect(linked).toHaveLength(flags.tabledelve.next?.length ?? 0);
      expect(linked.filter((uuid) => !known.has(uuid))).toEqual([]);
    }
  });

  it("stamp everything with the oldest build that the module supports", () => {
    for (const { _id, _stats } of documents.flatMap((table) => [table, ...table.results])) {
      expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
    }
  });

  it("credit each table's own source", () => {
    expect(documentOf("d100.turn").description).toContain("Random Dungeon Generation Tables");
    expect(documentOf("d8.door-type").description).toContain("D&amp;D Wiki");
  });
});
