// The command line's memory: the largest dungeons in a small heap, and pictures of eight levels against those of one.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { atMost, rounded, timed } from "./measure.js";

const HEAP_MB = 512;
const MOST_GROWTH = 1.5;
const BIN = fileURLToPath(new URL("../../lib/bin.js", import.meta.url));
const PEAK = new URL("peak.js", import.meta.url).href;

/** Its peak resident memory in MB, which is infinite if it fails, and its time in seconds. */
function costOf(ruleset, flags) {
  const out = mkdtempSync(join(tmpdir(), "tabledelve-bench-"));
  const command = [BIN, "generate", "--ruleset", ruleset, "--seed", "s0", "--out", out, ...flags.split(" ")];
  const { result, ms } = timed(() =>
    spawnSync(process.execPath, [`--max-old-space-size=${HEAP_MB}`, "--import", PEAK, ...command.filter(Boolean)], {
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    }),
  );
  rmSync(out, { recursive: true });
  if (result.status !== 0) console.log(String(result.stderr));
  return { MB: result.status === 0 ? Number(result.output[3]) : Infinity, seconds: rounded(ms / 1000) };
}

const LARGEST = {
  d100: "--levels 20 --rooms 200",
  d8: "--levels 20 --rooms 200",
  station: "--levels 20 --rooms 200",
  solo: "--levels 20",
  overland: "",
};

for (const [ruleset, size] of Object.entries(LARGEST)) {
  const { MB, seconds } = costOf(ruleset, `${size} --export html`);
  const figures = `in ${seconds} s and ${rounded(MB)} MB in all`;
  atMost(0, Number(MB === Infinity), `${ruleset}, the largest in a heap of ${HEAP_MB} MB, ${figures}, failures`);
}

// A station's hexes have no Universal VTT, and an overland map has one level.
const PICTURES = { d100: "uvtt", d8: "uvtt", station: "png", solo: "uvtt" };

for (const [ruleset, formats] of Object.entries(PICTURES)) {
  const [one, eight] = [1, 8].map((levels) => costOf(ruleset, `--levels ${levels} --export ${formats}`));
  const figures = `${rounded(one.MB)} to ${rounded(eight.MB)} MB, in ${one.seconds} and ${eight.seconds} s`;
  atMost(MOST_GROWTH, eight.MB / one.MB, `${ruleset}, ${formats} of one level and of eight, ${figures}`);
}
