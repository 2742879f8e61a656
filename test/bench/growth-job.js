// For each request, the mean time of `generate` and `toDocuments`, and the mean heap that their results hold.
import { generate, toDocuments } from "../../lib/index.js";
import { mean, timed } from "./measure.js";

const [requests, seeds] = process.argv.slice(2).map((text) => JSON.parse(text));

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

function make(request, seed) {
  const dungeon = generate({ ...request, seed: `s${seed}` });
  return [dungeon, toDocuments(dungeon)];
}

function heldBy(request, seed) {
  const results = make(request, seed);
  const withThem = heap();
  results.length = 0;
  return withThem - heap();
}

const eachSeed = (measure) => mean(Array.from({ length: seeds }, (_, seed) => measure(seed)));

/** The requests take turns, so that a busy moment slows them all. */
function round() {
  const runs = Array.from({ length: seeds }, (_, seed) =>
    requests.map((request) => timed(() => make(request, seed)).ms),
  );
  return requests.map((_, i) => mean(runs.map((run) => run[i])));
}

// The first round warms the code up.
if (seeds > 1) round();
const times = round();
console.log(
  JSON.stringify(requests.map((request, i) => ({ ms: times[i], MB: eachSeed((seed) => heldBy(request, seed)) }))),
);
