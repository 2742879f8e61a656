// `EDIT_SEEDS=50 npx vitest run test/edit/random-edits.test.js` is the full run.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Stream } from "../../src/dice/stream";
import { applyEdit } from "../../src/edit/edit";
import { generate } from "../../src/index";
import { spacesOf } from "../../src/plan/model";
import { checkDungeon } from "../../src/saved/check";
import { fewOrAll, FULL } from "../sample.js";
import { faultsAfter, randomEdit } from "./random-edits";

const SEEDS = Array.from({ length: Number(process.env.EDIT_SEEDS ?? fewOrAll(1, 2)) }, (_, i) => i);
const EDITS = FULL || process.env.EDIT_SEEDS ? 30 : 12;

const seenIn = ({ levels }) => levels.flatMap(spacesOf).map(({ id }) => id);

/** Makes so many edits, not counting those that are refused. Undo goes back to the plan before, so that must not change. */
function expectToHold(first, count = EDITS) {
  const stream = new Stream(first.seed, "edits");
  let [dungeon, made] = [first, 0];
  for (let tries = 0; made < count && tries < 5 * count; tries++) {
    const [before, saved, edit] = [dungeon, JSON.stringify(dungeon), randomEdit(dungeon, stream)];
    const step = `${first.seed}, try ${tries}: ${JSON.stringify(edit)}`;
    try {
      dungeon = applyEdit(before, edit).dungeon;
    } catch (error) {
      if (error.name !== "InputError") throw new Error(step, { cause: error });
    }
    expect(JSON.stringify(before) === saved, step).toBe(true);
    if (dungeon === before) continue;
    made++;
    expect(faultsAfter(before, edit, checkDungeon(dungeon)), step).toEqual([]);
    const whole = new Set(seenIn(dungeon.exploration ?? dungeon));
    expect(seenIn(dungeon), step).toEqual(expect.arrayContaining(seenIn(before).filter((id) => whole.has(id))));
  }
  expect(made).toBe(count);
}

describe.each(["d100", "d8", "station"])("random edits of %s", (ruleset) => {
  it.each(SEEDS)("keep the Scene sound, the adventure whole, the key true and other rooms as they were (%i)", (i) => {
    const options = ruleset === "station" ? {} : { build: ["masonry", "caves", "themed", "mixed"][i % 4] };
    const size = i % 5 === 3 ? { rooms: 5, levels: 2 } : { rooms: 8 };
    expectToHold(generate({ ruleset, seed: `edited ${i}`, ...size, options, explore: i % 7 === 5 }));
  });

  it("do so on a dungeon of 0.1.0", () => {
    const saved = readFileSync(new URL(`../fixtures/0.1.0/${ruleset}.dungeon.json`, import.meta.url), "utf8");
    expectToHold(checkDungeon(JSON.parse(saved)), SEEDS.length > 2 ? EDITS : 10);
  });
});
