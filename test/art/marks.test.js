import { describe, expect, it } from "vitest";
import { featureMarks } from "../../src/art/dungeon/features";
import { marksOf } from "../../src/art/kinds";
import { boxOf } from "../../src/plan/geometry";
import { box, doorway, dungeonOf, line, room, showcase } from "../plan/hand-built";

const marksIn = (dungeon) => marksOf(dungeon, dungeon.levels[0]);
const drawn = (kind, way, corners = box(0, 0, 2, 2)) => featureMarks({ id: "f", kind, way, corners })[0];

function inkOf(kind) {
  const rooms = [room(1, box(0, 0, 3, 3)), room(2, box(4, 0, 7, 3))];
  const doorways = [doorway("d", kind, "r1", "r2", "3,1 3,2", "4,1 4,2")];
  return marksIn(dungeonOf({ rooms, doorways })).filter(({ role }) => role === "wall");
}

describe("marksOf", () => {
  it("gives each space, and each doorway through rock, its own floor under everything else", () => {
    const roles = marksIn(showcase()).map(({ role }) => role);
    expect(roles.lastIndexOf("floor") + 1).toBe(7 + 8);
    expect(new Set(roles.slice(0, 7 + 8))).toEqual(new Set(["floor"]));
  });

  it.each(["open", "arch", "gate", "portcullis"])("inks one ring through kind %s", (kind) => {
    expect(inkOf(kind).map(({ points }) => boxOf(points))).toEqual([[0, 0, 7, 3]]);
  });

  it("sets a letter midway between the walls of a passage two cells wide", () => {
    expect(marksIn(showcase()).find(({ text }) => text === "A").centre[1]).toBe(11);
  });

  it("sets an arch's piers square to each other, though it opens on a slanted wall", () => {
    const rooms = [room(1, box(0, 0, 3, 4)), room(2, line("3.5,0 9,0 9,4 5.5,4"))];
    const doorways = [doorway("d", "arch", "r1", "r2", "3,1 3,3", "4,1 5,3")];
    const { points } = marksIn(dungeonOf({ rooms, doorways })).find(({ role }) => role === "wall");
    const tips = points.filter(([, y]) => y > 1.01 && y < 2.99).map(([x]) => x.toFixed(2));
    expect(tips.sort()).toEqual(["3.43", "3.43", "3.57", "3.57"]);
  });

  it("closes the ink across a door's sill from both sides", () => {
    expect(inkOf("door").map(({ points }) => String(boxOf(points)))).toEqual(["3,0,7,3", "0,0,3,3"]);
  });

  it("inks rooms with a secret door as if they had none", () => {
    expect(inkOf("secret").map(({ points }) => points.length)).toEqual([4, 4, 4]);
  });
});

describe("featureMarks", () => {
  const widthAt = ({ points }, x) => {
    const [, top, , bottom] = boxOf(points.filter((point) => Math.abs(point[0] - x) < 1e-9));
    return bottom - top;
  };

  it.each(["steps", "slope", "ladder"])("draws %s widest at the top", (kind) => {
    expect(widthAt(drawn(kind, "down"), 0)).toBeCloseTo(2);
    expect(widthAt(drawn(kind, "down"), 2)).toBeLessThan(1);
    expect(widthAt(drawn(kind, "up"), 2)).toBeCloseTo(2);
    expect(widthAt(drawn(kind, "up"), 0)).toBeLessThan(1);
  });

  it("keeps steps inside a passage at 45 degrees", () => {
    for (const [x, y] of drawn("steps", "down", line("0,2 2,0 4,2 2,4")).points) {
      expect(Math.abs(x - 2) + Math.abs(y - 2)).toBeLessThan(2.001);
    }
  });

  it("tells trapdoors from chutes, and floor from ceiling", () => {
    const marks = ["trapdoor", "chute"].flatMap((kind) => [drawn(kind, "down"), drawn(kind, "up")]);
    expect(marks.map(({ fill }) => Boolean(fill))).toEqual([true, false, true, false]);
    expect(new Set(marks.map(({ points }) => String(points))).size).toBe(4);
  });
});
