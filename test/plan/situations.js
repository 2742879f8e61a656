// Small dungeons in the states that tests of exploring and editing start from.
import { explore } from "../../src/edit/explore";
import { spacesOf } from "../../src/plan/model";
import { unexplored } from "../../src/plan/seen";
import { generate } from "../../src/rulesets/generate";

export const roomsOf = ({ levels }) => levels.flatMap(({ rooms }) => rooms);
export const newRooms = (before, after) => roomsOf(after).filter(({ id }) => !roomsOf(before).some((r) => r.id === id));

/** The unexplored doors that a player can open, and that have a room behind them. */
export const doorsToRooms = (dungeon) =>
  dungeon.levels[0].doorways
    .filter(({ unexplored, kind, lock, type }) => unexplored && kind === "door" && !lock && !type)
    .map(({ id }) => id)
    .filter((id) => newRooms(dungeon, explore(dungeon, id)).length);

export const stairsOf = ({ levels }) =>
  spacesOf(levels[0]).flatMap(({ features }) => features.filter((way) => way.unexplored && way.kind !== "landing"));

/** The first dungeon that `suits`, after as many steps as that takes. */
export function exploredUntil(suits, request = {}) {
  for (let seed = 0; seed < 200; seed++) {
    let dungeon = generate({ ruleset: "d100", seed: String(seed), rooms: 6, explore: true, ...request });
    while (dungeon.levels.length === 1 && unexplored(dungeon).length) {
      if (suits(dungeon)) return dungeon;
      dungeon = explore(dungeon, unexplored(dungeon)[0]);
    }
  }
  throw new Error("No seed suits");
}

/** With a room in sight, and two doors to different rooms. */
export const atTwoDoors = (request) =>
  exploredUntil((dungeon) => {
    const [first, second] = doorsToRooms(dungeon);
    return roomsOf(dungeon).length && second && doorsToRooms(explore(dungeon, first)).includes(second);
  }, request);

export const atStairs = () => exploredUntil((dungeon) => stairsOf(dungeon).length, { levels: 2, rooms: 4 });

/** A small dungeon that has a secret doorway through rock. */
export function withSecretDoor(rooms = 6) {
  for (let seed = 0; seed < 500; seed++) {
    const dungeon = generate({ ruleset: "d100", seed: String(seed), rooms });
    const doorway = dungeon.levels[0].doorways.find(({ kind, length, lock }) => kind === "secret" && length && !lock);
    if (doorway) return { dungeon, doorway };
  }
  throw new Error("No seed gave a secret door");
}
