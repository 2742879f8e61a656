import { spacesOf, type Level } from "../plan/model";
import { reachWithoutSecrets } from "../plan/reach";

/** The level without its secret doorways, or anything that only they lead to from its entrance and its arrivals. */
export function withoutSecrets(level: Level): Level {
  const plain = level.doorways.filter(({ kind }) => kind !== "secret");
  // A way down is not one, or every stair behind a secret door would give its room away.
  const arrivals = spacesOf(level).filter(({ features }) =>
    features.some(({ link }) => link && link.level < level.number),
  );
  const starts = [level.entrance, ...arrivals.map(({ centre }) => centre)];
  const found = new Set(starts.flatMap((entrance) => reachWithoutSecrets({ ...level, entrance })));
  return {
    ...level,
    rooms: level.rooms.filter(({ id }) => found.has(id)),
    passages: level.passages.filter(({ id }) => found.has(id)),
    doorways: plain.filter(({ from, to }) => found.has(from) || found.has(to)),
  };
}
