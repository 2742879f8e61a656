// `npx vitest bench --run test/bench/step`: all that a step of exploring computes, without Foundry's own writes.
import { bench } from "vitest";
import { difference } from "../../src/documents/difference";
import { toDocuments } from "../../src/documents/documents";
import { cardContent } from "../../src/foundry/explore/card-content";
import { stamped } from "../../src/foundry/world/stamp";
import { writesFor } from "../../src/foundry/world/writes";
import { explore, unexplored } from "../../src/plan/seen";
import { generate } from "../../src/rulesets/generate";
import { fromFlags, toFlags } from "../../src/saved/flags";

const ROOMS = 100;

function documentsOf(dungeon) {
  const { scenes, journal, tables } = toDocuments(dungeon);
  return { Scene: scenes, JournalEntry: [journal], RollTable: tables };
}

for (const ruleset of ["d100", "d8", "station"]) {
  // The last door costs the most, since every other room is in sight by then.
  let dungeon = generate({ ruleset, seed: "bench", rooms: ROOMS, explore: true });
  for (let next = dungeon; unexplored(next).length; next = explore(next, unexplored(next)[0])) dungeon = next;
  // The module keeps the documents of the step before, too.
  const [flags, known] = [toFlags(dungeon), documentsOf(dungeon)];

  const step = () => {
    const before = fromFlags(flags);
    const after = explore(before, unexplored(before)[0]);
    const changes = difference(known, documentsOf(after));
    const stored = new Map(changes.map(({ id, before }) => [id, before && stamped(before)]));
    writesFor(changes, (_place, id) => stored.get(id));
    const seen = new Set(before.levels[0].rooms.map(({ id }) => id));
    const fresh = after.levels[0].rooms.filter(({ id }) => !seen.has(id));
    cardContent(after, "bench", { shows: (space) => fresh.includes(space), audience: "gm" });
  };
  bench(`the last step of ${ROOMS} ${ruleset} rooms`, step, { iterations: 15, warmupIterations: 3 });
}
