import { describe, expect, it } from "vitest";
import { sceneData } from "../../src/documents/scene";
import { generate } from "../../src/rulesets/generate";
import { fewOrAll } from "../sample.js";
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
    [1, fewOrAll(8, 24)],
    [5, fewOrAll(8, 24)],
    [20, fewOrAll(8, 24)],
    [fewOrAll(80, 200), 1],
  ])("is sound at %i rooms", (rooms, count) => {
    scenes(count, rooms, varied).forEach((scene, i) => expectSound(scene, `scene ${i}`));
  });

  it("has a median of at most 16 walls and 9 drawings a built room at 20 rooms, or 22 and 19 with its props", () => {
    const dungeons = Array.from({ length: 41 }, (_, i) =>
      generate({ ruleset: "d100", seed: `scene ${i}`, options: { build: "masonry" } }),
    );
    const perRoom = (keeps) => {
      const sample = dungeons.map((dungeon) => {
        const [level] = dungeon.levels;
        const [rooms, passages] = [level.rooms, level.passages].map((spaces) =>
          spaces.map((space) => ({ ...space, features: space.features.filter(keeps) })),
        );
        return sceneData(dungeon, { ...level, rooms, passages }, { foundry: 14, instance: dungeon.seed });
      });
      return ["walls", "drawings"].map((kind) => median(sample.map((scene) => scene[kind].length / 20)));
    };
    const [bare, furnished] = [perRoom(({ prop }) => !prop), perRoom(() => true)];
    expect(bare[0]).toBeLessThanOrEqual(16);
    expect(bare[1]).toBeLessThanOrEqual(9);
    expect(furnished[0]).toBeLessThanOrEqual(22);
    expect(furnished[1]).toBeLessThanOrEqual(19);
  });
});
