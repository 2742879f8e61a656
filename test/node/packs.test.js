import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import manifest from "../../module.json";
import { buildPacks } from "../../src/node/packs";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";

const scratch = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe("the d100 compendium", () => {
  let documents;
  const documentOf = (id) => documents.find(({ flags }) => flags.tabledelve.id === id);
  const rowsOf = (id) => documentOf(id).results.toSorted((a, b) => a.range[0] - b.range[0]);

  beforeAll(async () => {
    const sources = join(scratch, "extracted");
    await buildPacks(BUILT_IN_TABLES, scratch);
    await extractPack(join(scratch, "packs/d100"), sources);
    documents = readdirSync(sources).map((file) => JSON.parse(readFileSync(join(sources, file), "utf8")));
  });

  it("has every table, with its ranges, text and meanings", () => {
    expect(documents.filter(({ flags }) => flags.tabledelve.id.startsWith("d100."))).toHaveLength(16);
    for (const { id, name, formula, icon, rows } of BUILT_IN_TABLES.values()) {
      expect(documentOf(id)).toMatchObject({ name, formula, img: icon, replacement: true });
      const stored = rowsOf(id).map(({ range, flags }) => ({ range, ...flags.tabledelve }));
      expect(stored).toEqual(rows.map((row) => ({ ...row, text: undefined })));
    }
    expect(rowsOf("d100.room-width")[0].description).toMatch(/30–40 ft wide.*\{Room Depth\} at −20\./);
  });

  it("links only to its own tables, from text rows", () => {
    const uuids = documents.map(({ _id }) => `Compendium.tabledelve.d100.RollTable.${_id}`);
    for (const { type, description, flags } of documents.flatMap(({ results }) => results)) {
      const linked = [...description.matchAll(/@UUID\[([^\]]+)\]/g)].map(([, uuid]) => uuid);
      expect(type).toBe("text");
      expect(linked).toHaveLength(flags.tabledelve.next?.length ?? 0);
      expect(uuids).toEqual(expect.arrayContaining(linked));
    }
  });

  it("stamps everything with the oldest build that the module supports", () => {
    for (const { _id, _stats } of documents.flatMap((table) => [table, ...table.results])) {
      expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
    }
  });

  it("credits each table's own source", () => {
    expect(documentOf("d100.turn").description).toContain("Random Dungeon Generation Tables");
    expect(documentOf("d8.door-type").description).toContain("D&amp;D Wiki");
  });
});

describe("the pack build", () => {
  const row = (low, high, more) => ({ range: [low, high], text: "A row", ...more });
  const table = (...rows) => ({ id: "d100.test", name: "Test", description: "", icon: "", formula: "1d6", rows });

  it.each([
    ["a gap", [table(row(1, 2), row(4, 6))], /gap/],
    ["an overlap", [table(row(1, 4), row(4, 6))], /overlap/],
    ["a broken link", [table(row(1, 6, { next: [{ table: "d100.none" }] }))], /d100\.none/],
    ["a repeated id", [table(row(1, 6)), table(row(1, 6))], /Two documents/],
  ])("fails on %s", async (_, tables, message) => {
    const folder = join(scratch, "bad");
    await expect(buildPacks(new Map(tables.map((each, i) => [`${each.id}${i || ""}`, each])), folder)).rejects.toThrow(
      message,
    );
    expect(existsSync(folder)).toBe(false);
  });
});
