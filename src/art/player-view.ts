import type { Level } from "../plan/model";
import { plainReach } from "../plan/reach";

/** The level without its secret doorways, or anything that only they lead to. */
export function withoutSecrets(level: Level): Level {
  const plain = level.doorways.filter(({ kind }) => kind !== "secret");
  const found = new Set(plainReach(level));
  return {
    ...level,
    rooms: level.rooms.filter(({ id }) => found.has(id)),
    passages: level.passages.filter(({ id }) => found.has(id)),
    doorways: plain.filter(({ from }) => found.has(from)),
  };
}
