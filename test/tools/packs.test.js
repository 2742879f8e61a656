import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { buildPacks } from "../../tools/packs";

const scratch = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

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
