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
  ["a wrong generation", () => [file("a.txt", "1 A\n2 B"), "--foundry", "12"], /13 or 14/],
  ["a file that is not text", () => [file("a.xlsx", "PK\u0003\u0004\0\0")], /not a text file/],
  [
    "too many rows",
    () => [file("long.txt", Array.from({ length: 5001 }, (_, i) => `${i + 1} A`).join("\n"))],
    /5000 rows/,
  ],
  ["too much text", () => [file("big.txt", "a".repeat(3e6))], /2 MB/],
])("refuses %s", async (_, args, cause) => {
  const error = await run(["import", ...args()]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
});

const CSV = 'd4,Find\n1-2,"Crème, brûlée"\n3-4,Key\n';

it.each([
  ["a byte-order mark and CRLF", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["Windows-1252", Buffer.from(CSV, "latin1")],
  ["semicolons and an empty row", "d4;Find\n1-2;Crème, brûlée\n;\n3-4;Key"],
])("reads a file saved with %s", async (_, content) => {
  const [{ name, results }] = JSON.parse(await run(["import", file("saved.csv", content)]));
  expect([name, ...results.map(({ description }) => description)]).toEqual([
    "Find",
    "<p>Crème, brûlée</p>",
    "<p>Key</p>",
  ]);
});
