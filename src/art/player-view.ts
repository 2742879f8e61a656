import { contains } from "../plan/geometry";
import { spacesOf, type Level } from "../plan/model";

/** The level without its secret doorways, or anything that only they lead to. */
export function withoutSecrets(level: Level): Level {
  const plain = level.doorways.filter(({ kind }) => kind !== "secret");
  const entrances = spacesOf(level).filter(({ outline }) => contains(outline, level.entrance));
  const found = new Set(entrances.map(({ id }) => id));
  for (const id of found) {
    for (const { from, to } of plain) {
      if (from === id || to === id) found.add(from).add(to);
    }
  }
  return {
    ...level,
    rooms: level.rooms.filter(({ id }) => found.has(id)),
    passages: level.passages.filter(({ id }) => found.has(id)),
    doorways: plain.filter(({ from }) => found.has(from)),
  };
}
