import { isDeepStrictEqual } from "node:util";
import { faultsOf } from "../documents/sound/faults.js";

const roomsOf = ({ levels }) => levels.flatMap(({ rooms }) => rooms);

/** Spreads the choices of one case over a list, the same way each time. */
const nth = (list, turn) => list[(turn * 7 + 3) % list.length];

/** As after an upload, which only Foundry can make. */
const painted = (dungeon) => ({
  ...dungeon,
  levels: dungeon.levels.map((level) => ({ ...level, painting: "a.webp" })),
});

/**
 * Rolls a case with the public `api`, explores and rolls rooms again with a save and a load before each change, and
 * checks the scenes of the first and the last state. Gives those scenes, and every fault.
 */
export function play(api, { request, foundry = 14, steps = 0, rerolls = 0 }) {
  const [scenes, faults] = [[], []];
  const check = (dungeon, stage) => {
    const isPainted = request.options?.painted && !request.explore && !dungeon.rerolls && foundry === 13;
    for (const [i, scene] of api.toDocuments(isPainted ? painted(dungeon) : dungeon, { foundry }).scenes.entries()) {
      const found = faultsOf(scene, { foundry });
      scenes.push({ name: `${stage}-level-${i + 1}`, scene, isSound: !found.length });
      faults.push(...found.map((fault) => `${fault} (level ${i + 1}, ${stage})`));
    }
    const counts = dungeon.levels.map(({ rooms }) => rooms.length);
    const isShort =
      counts.length !== (request.levels ?? 1) || counts.some((count) => count !== (request.rooms ?? count));
    if (isShort && !request.explore) faults.push(`wrong count: ${counts} rooms (${stage})`);
  };
  const reloaded = (dungeon) => {
    const copy = JSON.parse(JSON.stringify(dungeon));
    if (!isDeepStrictEqual(copy, dungeon)) faults.push("not plain JSON: saving changes the dungeon");
    return copy;
  };

  const rolled = api.generate(request);
  check(rolled, "rolled");
  let dungeon = rolled;
  for (let turn = 0; turn < Math.max(steps, rerolls); turn++) {
    const exit = turn < steps && nth(api.unexplored(dungeon), turn);
    if (exit) dungeon = api.explore(reloaded(dungeon), exit);
    const room = turn < rerolls && nth(roomsOf(dungeon), turn);
    if (room) dungeon = api.rerollRoom(reloaded(dungeon), room.id, turn % 3 === 2 ? { only: "contents" } : {});
  }
  if (dungeon !== rolled) check(dungeon, "played");
  return { scenes, faults };
}
