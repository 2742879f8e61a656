import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { run } from "../../src/node/cli";

const { isTTY } = process.stderr;
let out, write;
beforeEach(() => {
  out = mkdtempSync(join(tmpdir(), "tabledelve-test-"));
  write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  process.stderr.isTTY = isTTY;
  rmSync(out, { recursive: true });
});

const roll = () => run(["generate", "--ruleset", "d100", "--out", out, "--rooms", "1", "--levels", "2", "--seed", "a"]);

function onTerminal() {
  process.stderr.isTTY = true;
  vi.stubEnv("TERM", "xterm");
}

it("names each file on one line of a terminal, and then clears the line", async () => {
  onTerminal();
  await roll();
  const shown = write.mock.calls.map(([text]) => text);
  expect(shown.join("")).toMatch(/^[^\n]*level-1\.gm\.svg[^\n]*level-2\.gm\.svg[^\n]*$/);
  expect(shown.at(-1)).toBe("\r\u001b[K");
});

it("shows nothing in a pipe or a log", async () => {
  process.stderr.isTTY = false;
  await roll();
  expect(write).not.toHaveBeenCalled();
});

it("has one level on the disk before it makes the next", async () => {
  onTerminal();
  let onDisk = [];
  write.mockImplementation((text) => {
    if (text.includes("level-2.gm.svg")) onDisk = readdirSync(out, { recursive: true });
  });
  await roll();
  expect(onDisk.join()).toContain("level-1.player.svg");
  expect(onDisk.join()).not.toContain("level-2.gm.svg");
});
