import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { run } from "../../src/node/cli";
import { InputError } from "../../src/text/input-error";

const scratch = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

it("prints RollTable data, and warns apart with the line", async () => {
  const warnings = [];
  const printed = await run(["import", file("a.csv", "d4;Find\n1-2;Rope\n4;Key")], (line) => warnings.push(line));
  expect(JSON.parse(printed)).toMatchObject([
    { name: "Find", formula: "1d4", results: [{ range: [1, 2] }, { range: [4, 4] }] },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/line 3: .*gap/)]);
});

it.each([
  ["no file", () => [], /Give the file/],
  ["two files", () => ["a", "b"], /one file/],
  ["a flag of generate", () => ["a", "--out", "b"], /--out/],
  ["a missing file", () => [join(scratch, "none")], /no such file/],
  ["a folder", () => [scratch], /is a folder/],
  ["no table", () => [file("empty.txt", "")], /no table/],
  ["too much text", () => [file("big.txt", "a".repeat(3e6))], /2 MB/],
])("refuses %s", async (_, args, cause) => {
  const error = await run(["import", ...args()]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
});
