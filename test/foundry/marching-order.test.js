import { expect, test } from "vitest";
import { marchingOrder, middleOf } from "../../src/foundry/dungeon/marching-order";
import { box, doorway, dungeonOf, passage, room } from "../plan/hand-built";

const party = (count) => Array.from({ length: count }, () => [1, 1]);

const [level] = dungeonOf({
  entrance: [0.5, 0.5],
  passages: [passage("hall", box(0, 0, 4, 1), { features: [{ kind: "trap", corners: box(2, 0, 3, 1) }] })],
  rooms: [room(1, box(5, 0, 7, 2)), room(2, box(0, 2, 4, 6))],
  doorways: [
    doorway("door", "door", "hall", "r1", "4,0 4,1", "5,0 5,1"),
    doorway("secret", "secret", "hall", "r2", "1,1 0,1", "1,2 0,2"),
  ],
}).levels;

test("the party lines up from the entrance, off traps, and passes a door only when it must", () => {
  expect(marchingOrder(level, party(4)).map(String)).toEqual(["0,0", "1,0", "3,0", "5,0"]);
});

test("nobody starts behind a secret door", () => {
  expect(marchingOrder(level, party(8)).filter(Boolean)).toHaveLength(7);
});

test("a large token keeps all its cells", () => {
  const [hall] = dungeonOf({ entrance: [0.5, 0.5], rooms: [room(1, box(0, 0, 6, 2))] }).levels;
  expect(marchingOrder(hall, [[2, 2], ...party(2)]).map(String)).toEqual(["0,0", "2,0", "2,1"]);
});

test("a huge token is centred on its middle cell, unless that lies beyond a wall", () => {
  expect(middleOf(level, [0, 2], [3, 3])).toEqual([1, 3]);
  expect(middleOf(level, [0, 0], [3, 3])).toEqual([0, 0]);
});
