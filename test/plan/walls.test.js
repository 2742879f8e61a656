import { describe, expect, it } from "vitest";
import { wallsOf } from "../../src/plan/walls";
import { box, doorway, dungeonOf, line, passage, room } from "./hand-built";

function walls(plan) {
  const all = wallsOf(dungeonOf(plan).levels[0]);
  const named = (some) => some.map(({ ends }) => ends.join(" ")).sort();
  return { solid: named(all.filter((wall) => !wall.doorway)), doors: named(all.filter((wall) => wall.doorway)) };
}

const pair = (kind) => ({
  rooms: [room(1, box(0, 0, 3, 3)), room(2, box(4, 0, 7, 3))],
  doorways: [doorway("d", kind, "r1", "r2", "3,1 3,2", "4,1 4,2")],
});

describe("wallsOf", () => {
  it("makes one wall of each straight run", () => {
    const { solid } = walls({ rooms: [room(1, line("1,0 2,0 3,0 3,3 0,3 0,0"))] });
    expect(solid).toEqual(["0,0 0,3", "0,0 3,0", "0,3 3,3", "3,0 3,3"]);
  });

  it("cuts a doorway out of both outlines and walls its sides", () => {
    const { solid, doors } = walls(pair("door"));
    expect(solid).toHaveLength(12);
    expect(solid).toEqual(expect.arrayContaining(["3,0 3,1", "3,2 3,3", "4,0 4,1", "4,2 4,3", "3,1 4,1", "3,2 4,2"]));
    expect(doors).toEqual(["3,1 3,2"]);
  });

  it.each([
    ["open", []],
    ["arch", []],
    ["gate", ["3,1 3,2"]],
    ["secret", ["3,1 3,2", "4,1 4,2"]],
  ])("changes only the doors for kind %s", (kind, doors) => {
    expect(walls(pair(kind))).toEqual({ solid: walls(pair("door")).solid, doors });
  });

  it("runs a straight wall on past the place where two passages meet", () => {
    const { solid } = walls({
      passages: [passage("a", box(0, 0, 4, 2)), passage("b", box(4, 0, 8, 2))],
      doorways: [doorway("d", "open", "a", "b", "4,0 4,2", "4,0 4,2")],
      entrance: [0.5, 0.5],
    });
    expect(solid).toEqual(["0,0 0,2", "0,0 8,0", "0,2 8,2", "8,0 8,2"]);
  });

  it("gives rooms that touch one wall between them, and one secret door", () => {
    const { solid, doors } = walls({
      rooms: [room(1, box(0, 0, 3, 4)), room(2, box(3, 1, 6, 6))],
      doorways: [doorway("d", "secret", "r1", "r2", "3,2 3,3", "3,2 3,3")],
    });
    expect(solid.filter((ends) => /^3,. 3,.$/.test(ends))).toEqual(["3,0 3,1", "3,1 3,2", "3,3 3,4", "3,4 3,6"]);
    expect(doors).toEqual(["3,2 3,3"]);
  });

  it("meets a slanted wall at the doorway's rounded points, and hangs the door on wall ends", () => {
    const { solid, doors } = walls({
      rooms: [room(1, line("0,0 2,0 4,6 0,6")), room(2, box(5, 0, 8, 6))],
      doorways: [doorway("d", "door", "r1", "r2", "2.333,1 2.667,2", "5,1 5,2", { sill: line("3,1 3,2") })],
    });
    expect(solid).toEqual(expect.arrayContaining(["2,0 2.333,1", "2.333,1 3,1", "3,1 5,1", "2.667,2 4,6"]));
    expect(solid).toHaveLength(14);
    expect(doors).toEqual(["3,1 3,2"]);
  });

  it("takes away a corner that lies in a doorway, even the outline's first", () => {
    const { solid } = walls({
      rooms: [room(1, line("4,1.5 2.5,3 0,3 0,0 2.5,0")), room(2, box(5, 0, 8, 3))],
      doorways: [doorway("d", "arch", "r1", "r2", "3.5,1 4,1.5 3.5,2", "5,1 5,2")],
    });
    expect(solid.join()).not.toContain("4,1.5");
    expect(solid).toHaveLength(12);
  });
});
