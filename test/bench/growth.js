// What ten times the rooms or levels costs, and the largest dungeon in a small heap. Each is a process of its own.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { atMost, rounded } from "./measure.js";

const MOST_GROWTH = 15;
const HEAP_MB = 512;
const SEEDS = 15;
const JOB = fileURLToPath(new URL("growth-job.js", import.meta.url));

const costsOf = (requests, seeds) =>
  JSON.parse(
    execFileSync(process.execPath, [
      "--expose-gc",
      `--max-old-space-size=${HEAP_MB}`,
      JOB,
      JSON.stringify(requests),
      seeds,
    ]),
  );

const MORE_ROOMS = ["rooms", { rooms: 20 }, { rooms: 200 }];
const MORE_LEVELS = ["levels", { levels: 2 }, { levels: 20 }];

for (const ruleset of ["d100", "d8", "station", "solo"]) {
  for (const [what, ...sizes] of ruleset === "solo" ? [MORE_LEVELS] : [MORE_ROOMS, MORE_LEVELS]) {
    const [few, many] = costsOf(
      sizes.map((size) => ({ ruleset, ...size })),
      SEEDS,
    );
    for (const unit of ["ms", "MB"]) {
      const figures = `${rounded(few[unit])} to ${rounded(many[unit])} ${unit}`;
      atMost(MOST_GROWTH, many[unit] / few[unit], `${ruleset}, ten times the ${what}, ${figures}`);
    }
  }
  // The process dies if it does not fit.
  const [{ ms, MB }] = costsOf([{ ruleset, levels: 20, ...(ruleset !== "solo" && { rooms: 200 }) }], 1);
  atMost(HEAP_MB, MB, `${ruleset}, the largest, in ${rounded(ms / 1000)} s, MB held`);
}
