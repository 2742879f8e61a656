import { describe, expect, test } from "vitest";
import { frameOf } from "../../src/documents/frame";
import { TokenPlacer } from "../../src/documents/token-placer";
import { cornersOfCell } from "../../src/plan/floor-cells";
import { box, doorway, dungeonOf, passage, room } from "../plan/hand-built";

const sized = (side) => ({ width: side, height: side });

describe.each([undefined, "flat", "pointy"])("creatures on the grid %s", (grid) => {
  const den = room(1, box(0, 0, 4, 4), {
    centre: [2.5, 2.5],
    features: [{ kind: "prop", corners: cornersOfCell([0, 0]) }],
  });
  const level = { bounds: [0, 0, 4, 4], entrance: [9.5, 9.5], doorways: [] };
  const cells = Array.from({ length: 16 }, (_, i) => [i % 4, Math.floor(i / 4)]);
  const dungeon = { levels: [level], grid };
  const frame = frameOf(dungeon, level);
  const half = { flat: [57.7, 50], pointy: [50, 57.7] }[grid] ?? [50, 50];

  function spots(side, standing) {
    const placer = new TokenPlacer(dungeon, level, undefined, standing);
    return Array.from({ length: 20 }, () => placer.inSpace(den, sized(side))).filter(Boolean);
  }

  test("take one cell each, and none with a prop or a token", () => {
    const [x, y] = frame.centre([3, 3]);
    const centres = spots(1, [[x - 9, y - 9, x + 9, y + 9]]).map(([x, y]) => [x + half[0], y + half[1]]);
    const expected = cells.slice(1, -1).map(frame.centre);
    expect(centres.map((centre) => String(centre.map(Math.round))).sort()).toEqual(expected.map(String).sort());
  });

  test("stand only where their whole size fits", () => {
    expect([spots(3).length, spots(4).length]).toEqual([1, 0]);
  });
});

describe("the party", () => {
  const dungeon = dungeonOf({
    entrance: [0.5, 0.5],
    passages: [passage("hall", box(0, 0, 4, 1), { features: [{ kind: "trap", corners: box(2, 0, 3, 1) }] })],
    rooms: [room(1, box(5, 0, 7, 2)), room(2, box(0, 2, 4, 6))],
    doorways: [
      doorway("door", "door", "hall", "r1", "4,0 4,1", "5,0 5,1"),
      doorway("secret", "secret", "hall", "r2", "1,1 0,1", "1,2 0,2"),
    ],
  });

  /** The top left cell of each token. */
  function lineUp(plan, sides) {
    const [level] = plan.levels;
    const [placer, { corner, grid }] = [new TokenPlacer(plan, level), frameOf(plan, level)];
    return sides.map((side) =>
      placer
        .nearEntrance(sized(side))
        ?.map((pixels, i) => pixels / grid + corner[i])
        .join(),
    );
  }

  test("lines up from the entrance, off traps, and passes a door only when it must", () => {
    expect(lineUp(dungeon, [1, 1, 1, 1])).toEqual(["0,0", "1,0", "3,0", "5,0"]);
  });

  test("never starts behind a secret door", () => {
    expect(lineUp(dungeon, Array(8).fill(1)).filter(Boolean)).toHaveLength(7);
  });

  test("leaves a large token all its cells", () => {
    const hall = dungeonOf({ entrance: [0.5, 0.5], rooms: [room(1, box(0, 0, 6, 2))] });
    expect(lineUp(hall, [2, 1, 1])).toEqual(["0,0", "2,0", "2,1"]);
  });

  test("centres a token that is too big for the passage on its floor", () => {
    expect(lineUp(dungeon, [3])).toEqual(["-1,-1"]);
  });
});
