// Every ruleset beside rot-js's generators. They take turns seed by seed, so that a busy moment slows them all.
import { Map as Maps, RNG } from "rot-js";
import { generate, toDocuments } from "../../lib/index.js";
import { atMost, mean, median, rounded, timed } from "./measure.js";

/** By rooms: how many seeds are timed, and the sides of the squares on which the peers dig that many. */
const SIZES = {
  20: { seeds: 100, Digger: 62, Uniform: 69 },
  100: { seeds: 60, Digger: 138, Uniform: 155 },
  200: { seeds: 30, Digger: 195, Uniform: 218 },
};
const WARM_UP = 60;
/** Solo takes no room count, so it gets as many levels as give about that many. */
const SOLO_ROOMS_A_LEVEL = 22;

const peer = (name) => (rooms, seed) => {
  const side = SIZES[rooms][name];
  const cells = new Uint8Array(side * side);
  RNG.setSeed(seed + 1);
  const map = new Maps[name](side, side, { timeLimit: Infinity });
  const { ms } = timed(() => map.create((x, y, wall) => (cells[y * side + x] = wall)));
  return { rooms: map.getRooms().length, generate: ms };
};

const ours = (ruleset) => (rooms, seed) => {
  const size = ruleset === "solo" ? { levels: Math.round(rooms / SOLO_ROOMS_A_LEVEL) } : { rooms };
  const { result, ms } = timed(() => generate({ ruleset, seed: `s${seed}`, ...size }));
  const both = ms + timed(() => toDocuments(result)).ms;
  return { rooms: result.levels.flatMap((level) => level.rooms).length, generate: ms, both };
};

const MAKERS = {
  Digger: peer("Digger"),
  Uniform: peer("Uniform"),
  ...Object.fromEntries(["d100", "d8", "station", "solo"].map((ruleset) => [ruleset, ours(ruleset)])),
};

function race(rooms, seeds, first = 0) {
  const runs = Object.fromEntries(Object.keys(MAKERS).map((name) => [name, []]));
  for (let seed = first; seed < first + seeds; seed++) {
    for (const [name, make] of Object.entries(MAKERS)) runs[name].push(make(rooms, seed));
  }
  const figuresOf = (all) => ({
    rooms: rounded(mean(all.map((run) => run.rooms))),
    "generate, ms": rounded(median(all.map((run) => run.generate))),
    ...(all[0].both && { "with toDocuments, ms": rounded(median(all.map((run) => run.both))) }),
  });
  return Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, figuresOf(all)]));
}

race(100, WARM_UP, 1000);
const results = {};
for (const [rooms, { seeds }] of Object.entries(SIZES)) {
  console.log(`${rooms} rooms, medians of ${seeds} seeds`);
  console.table((results[rooms] = race(Number(rooms), seeds)));
}
const { d100, Digger, Uniform } = results[100];
atMost(3, d100["generate, ms"] / Uniform["generate, ms"], "d100 generate over Uniform, 100 rooms");
atMost(1.25, d100["with toDocuments, ms"] / Digger["generate, ms"], "d100 with toDocuments over Digger, 100 rooms");
