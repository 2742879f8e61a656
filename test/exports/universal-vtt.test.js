import { describe, expect, it } from "vitest";
import { universalVtt } from "../../src/exports/universal-vtt";
import { generate } from "../../src/index";
import { wallsOf } from "../../src/plan/walls";

const nameOf = ({ x, y }) => `${x},${y}`;

describe.each([
  ["d100", {}],
  ["d8", {}],
  ["solo", {}],
  ["station", { grid: "square" }],
])("the lines of %s", async (ruleset, options) => {
  const dungeon = generate({ ruleset, seed: "lines", options, ...(ruleset !== "solo" && { rooms: 12 }) });
  const [level] = dungeon.levels;
  const file = JSON.parse(await universalVtt(dungeon, level, async () => new Uint8Array()));

  // An importer joins such lines with a wall of no length.
  it("never start where another ends, or repeat a point", () => {
    const lines = [...file.line_of_sight, ...file.objects_line_of_sight].map((line) => line.map(nameOf));
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter((line) => lines.some((other) => other !== line && other.at(-1) === line[0]))).toEqual([]);
    expect(lines.filter((line) => line.some((point, i) => point === line[i - 1]))).toEqual([]);
  });

  it("go once round each obstacle", () => {
    const obstacles = new Set(wallsOf(level).flatMap(({ obstacle }) => obstacle ?? []));
    expect(file.objects_line_of_sight).toHaveLength(obstacles.size);
    for (const ring of file.objects_line_of_sight) {
      expect(ring.length).toBeGreaterThan(3);
      expect(ring.at(-1)).toEqual(ring[0]);
    }
  });
});
