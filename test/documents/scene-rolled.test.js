import { describe, expect, it } from "vitest";
import { sceneData } from "../../src/documents/scene";
import { generate } from "../../src/rulesets/generate";
import { expectSound } from "./sound";

function scenes(count, rooms, options) {
  return Array.from({ length: count }, (_, i) => {
    const dungeon = generate({ ruleset: "d100", seed: `scene ${i}`, rooms, options: options?.(i) });
    return sceneData(dungeon, dungeon.levels[0], { foundry: 14, instance: dungeon.seed });
  });
}

const varied = (i) => ({ curvedTurns: Boolean(i & 1), typedDoors: Boolean(i & 2), passageContents: Boolean(i & 4) });
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

describe("a rolled d100 Scene", () => {
  it.each([
    [1, 24],
    [5, 24],
    [20, 24],
    [200, 1],
  ])("is sound at %i rooms", (rooms, count) => {
    scenes(count, rooms, varied).forEach((scene, i) => expectSound(scene, `scene ${i}`));
  });

  it("has at most 15 walls and 8 drawings a room, as a median at 20 rooms", () => {
    const sample = scenes(41, 20);
    expect(median(sample.map(({ walls }) => walls.length / 20))).toBeLessThanOrEqual(15);
    expect(median(sample.map(({ drawings }) => drawings.length / 20))).toBeLessThanOrEqual(8);
  });
});
