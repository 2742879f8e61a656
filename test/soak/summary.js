import { LEVELS, ROOMS, valuesOf } from "./cases.js";

const bandOf = (bands, size) => [...new Set(bands.find(([, , most]) => size <= most).slice(1))].join("-");

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const sorted = [...counts].sort(([a], [b]) => String(a).localeCompare(String(b), "en", { numeric: true }));
  return sorted.map(([value, count]) => `${value}: ${count}`).join(", ") || "none";
}

/** The mix of cases that were played, and the kinds of fault that they had. */
export function summaryOf(results, rulesets) {
  const requests = results.map(({ request }) => request);
  const covered = rulesets.flatMap(({ id, options }) =>
    options.flatMap((spec) =>
      valuesOf(spec).map((value) => requests.some((each) => each.ruleset === id && each.options[spec.key] === value)),
    ),
  );
  const kindsOf = ({ faults }) => [...new Set(faults.map((fault) => fault.split(":")[0]))];
  const lines = {
    Dungeons: results.length,
    Scenes: results.reduce((sum, { scenes }) => sum + scenes, 0),
    Rulesets: tally(requests.map(({ ruleset }) => ruleset)),
    Rooms: tally(requests.flatMap(({ rooms }) => (rooms ? bandOf(ROOMS, rooms) : []))),
    Levels: tally(requests.map(({ levels }) => bandOf(LEVELS, levels))),
    Foundry: tally(results.map(({ foundry }) => foundry)),
    "Option values": `${covered.filter(Boolean).length} of ${covered.length}`,
    Explored: requests.filter(({ explore }) => explore).length,
    "Rolled again": results.filter(({ rerolls }) => rerolls).length,
    Faults: tally(results.flatMap(kindsOf)),
  };
  return Object.entries(lines)
    .map(([heading, value]) => `${heading.padEnd(15)}${value}`)
    .join("\n");
}
