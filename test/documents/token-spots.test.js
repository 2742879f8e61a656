import { describe, expect, test } from "vitest";
import { frameOf } from "../../src/documents/frame";
import { tokenSpots } from "../../src/documents/token-spots";
import { cornersOfCell } from "../../src/plan/floor-cells";

// prettier-ignore
const room = {
  id: "R", number: 1, centre: [2.5, 2.5], outline: [[0, 0], [4, 0], [4, 4], [0, 4]],
  features: [{ kind: "prop", corners: cornersOfCell([0, 0]) }],
};
const level = { bounds: [0, 0, 4, 4], entrance: [9.5, 9.5], doorways: [] };
const CELLS = Array.from({ length: 16 }, (_, i) => [i % 4, Math.floor(i / 4)]);

describe.each([undefined, "flat", "pointy"])("tokens on the grid %s", (grid) => {
  const frame = frameOf({ levels: [level], grid }, level);
  const spots = (size, standing = []) =>
    tokenSpots(room, { count: 99, width: size, height: size }, { level, frame, grid, standing });
  const half = { flat: [57.7, 50], pointy: [50, 57.7] }[grid] ?? [50, 50];

  test("take one cell each, and none with a prop or a token", () => {
    const [x, y] = frame.centre([3, 3]);
    const centres = spots(1, [[x - 9, y - 9, x + 9, y + 9]]).map(([x, y]) => [x + half[0], y + half[1]]);
    const expected = CELLS.slice(1, -1).map(frame.centre);
    expect(centres.map((centre) => String(centre.map(Math.round))).sort()).toEqual(expected.map(String).sort());
  });

  test("stand only where their whole size fits", () => {
    expect([spots(3).length, spots(4).length]).toEqual([1, 0]);
  });
});
