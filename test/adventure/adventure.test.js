import { describe, expect, it } from "vitest";
import { Stream } from "../../src/dice/stream";
import { addLevel } from "../../src/edit/reroll";
import { explore, generate, rerollRoom, unexplored } from "../../src/index";
import { LEVEL_WAYS } from "../../src/plan/feature";
import { checkDungeon } from "../../src/saved/check";
import { fewOrAll, FULL } from "../sample.js";
import { faultsOf, isPlain } from "./faults";
import { solverFor } from "./solver";

/** `FULL=1 ADVENTURE_SEEDS=200 npx vitest run test/adventure` is the full run. */
const SEEDS = Array.from({ length: Number(process.env.ADVENTURE_SEEDS ?? fewOrAll(12, 20)) }, (_, i) => `quest ${i}`);
const SIZES = [{ rooms: 6 }, { rooms: 10 }, { rooms: 20 }, { rooms: 10, levels: 3 }];
// A quick run has each size in one ruleset, on as many seeds.
const CASES = ["d100", "d8", "station"].flatMap((ruleset, turn) =>
  SIZES.filter((_size, i) => FULL || i % 3 === turn).map((size) => ({ ruleset, levels: 1, ...size })),
);

/** Whether the goal is in the farthest third, both for those who find every secret door and for those who find none. */
function isFar(dungeon) {
  const { summary, distances } = solverFor(dungeon);
  return [() => true, isPlain].every((passes) => {
    const entered = distances(passes);
    const farther = [...entered.values()].filter((rooms) => rooms > entered.get(summary.goal.room));
    return farther.length < entered.size / 3;
  });
}

const shareOf = (dungeons, test) => dungeons.filter(test).length / dungeons.length;

function rerolled(dungeon, times) {
  const stream = new Stream(dungeon.seed, "test");
  const { goal, keys, climaxes } = dungeon.adventure;
  const ids = [
    goal.room,
    ...keys.map(({ room }) => room),
    ...climaxes,
    ...dungeon.levels.flatMap(({ rooms }) => rooms.map(({ id }) => id)),
  ];
  let result = rerollRoom(dungeon, goal.room);
  for (let i = 1; i < times; i++) result = rerollRoom(result, stream.pick(ids));
  return result;
}

describe.each(CASES)("an adventure in $ruleset, of $levels x $rooms rooms", (request) => {
  const dungeons = SEEDS.map((seed) => generate({ ...request, seed }));

  it("can be won and left, behind a gate, in a far room", () => {
    expect(dungeons.flatMap((dungeon) => faultsOf(dungeon))).toEqual([]);
    expect(
      dungeons.filter(({ adventure }) => !adventure.keys.some(({ gate }) => gate)).map(({ seed }) => seed),
    ).toEqual([]);
    expect(shareOf(dungeons, isFar)).toBeGreaterThanOrEqual(0.9);
  });

  it("stays whole when rooms are rolled again", () => {
    const changed = dungeons.map((dungeon) => rerolled(dungeon, 4));
    expect(changed.flatMap((dungeon) => faultsOf(dungeon))).toEqual([]);
    expect(shareOf(changed, isFar)).toBeGreaterThanOrEqual(0.9);
    const bossOf = ({ levels }) =>
      levels.flatMap(({ rooms }) => rooms).find(({ stock }) => stock.creatures?.boss).stock.creatures.boss;
    expect(changed.map(bossOf)).toEqual(dungeons.map(bossOf));
  });

  it("moves its goal down to a new level", () => {
    const deeper = dungeons.slice(0, SEEDS.length / 4).map((dungeon) => checkDungeon(addLevel(dungeon)));
    expect(deeper.flatMap((dungeon) => faultsOf(dungeon))).toEqual([]);
    for (const { levels, adventure } of deeper)
      expect(levels.at(-1).rooms.map(({ id }) => id)).toContain(adventure.goal.room);
  });

  it("has enough to do, and no way off the map", () => {
    for (const { rooms, passages } of dungeons.flatMap(({ levels }) => levels)) {
      const loose = [...rooms, ...passages]
        .filter(({ features }) => !features.some(({ kind }) => kind === "gallery"))
        .flatMap(({ features }) =>
          features.filter(({ kind, link, choked }) => LEVEL_WAYS.includes(kind) && !link && !choked),
        );
      expect(loose).toEqual([]);
      expect(rooms.some(({ stock }) => stock.creatures && !stock.creatures.boss)).toBe(true);
      if (rooms.length < 8) continue;
      expect(rooms.filter(({ stock }) => stock.creatures).length).toBeGreaterThanOrEqual(3);
      expect(rooms.filter(({ stock }) => stock.treasure).length).toBeGreaterThanOrEqual(2);
      expect(rooms.some(({ stock }) => stock.trap || stock.oddity)).toBe(true);
    }
  });

  it("has a hoard or a clue behind each secret door that is no short cut", () => {
    for (const dungeon of dungeons) {
      const { spaces, start, walk } = solverFor(dungeon);
      const open = walk(start, isPlain);
      const rewards = new Set([
        ...spaces.filter(({ stock }) => stock?.treasure).map(({ id }) => id),
        ...dungeon.adventure.clues.map(({ space }) => space),
      ]);
      const bare = spaces.filter(
        ({ id }) => !open.has(id) && ![...walk(id, isPlain)].some((other) => rewards.has(other)),
      );
      expect(bare.map(({ id }) => `${dungeon.seed} ${id}`)).toEqual([]);
    }
  });
});

describe.each(["d100", "d8", "station"])("the adventure of %s", (ruleset) => {
  it("overrides at most four Contents rolls of the median 20 rooms, and notes each", () => {
    const counts = SEEDS.map((seed) => {
      const [told, plain] = [true, false].map((adventure) => generate({ ruleset, seed, options: { adventure } }));
      expect(plain.adventure).toBeUndefined();
      const added = told.levels[0].rooms.filter(({ contents }, i) =>
        contents.some((each) => !plain.levels[0].rooms[i].contents.includes(each)),
      );
      for (const { rolls } of added) expect(rolls.flatMap(({ departures = [] }) => departures)).toContain("adventure");
      return added.length;
    });
    expect(counts.toSorted((a, b) => a - b)[Math.floor(counts.length / 2)]).toBeLessThanOrEqual(4);
  });

  it.each([1, 2, 3])("has a boss and a goal even in %i rooms", (rooms) => {
    expect(SEEDS.slice(0, 10).flatMap((seed) => faultsOf(generate({ ruleset, seed, rooms })))).toEqual([]);
  });

  it("leaves the goal where it is if the party has seen it when a level is added", () => {
    let dungeon = generate({ ruleset, seed: "seen", rooms: 6, explore: true });
    while (unexplored(dungeon).length) dungeon = explore(dungeon, unexplored(dungeon)[0]);
    const deeper = addLevel(dungeon);
    expect(deeper.adventure.goal).toEqual(dungeon.adventure.goal);
    expect(faultsOf(deeper)).toEqual([]);
  });
});
