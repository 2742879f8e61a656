import { project } from "../plan/boundary";
import { edgesOf } from "../plan/geometry";
import { isRoom, type Point, type Space } from "../plan/model";
import type { Lettering } from "./mark";

const NUMBER_SIZE = 1.4;
const LETTER_SIZE = 0.9;
const NUDGES = [0, -0.5, 0.5];

/** A centre is a cell's, and so hugs one wall of a passage two cells wide. Half a cell away there may be more room. */
function clearestPlace({ centre: [x, y], outline, features }: Space): Point {
  const obstacles = [outline, ...features.map(({ corners }) => corners)].flatMap(edgesOf);
  return NUDGES.flatMap((dx) => NUDGES.map((dy): Point => [x + dx, y + dy]))
    .map((place) => ({ place, room: Math.min(...obstacles.map((edge) => project(place, edge).away)) }))
    .reduce((best, next) => (next.room > best.room ? next : best)).place;
}

/** A room's number, or a passage's letter if it has one. */
export function labelOf(space: Space): Lettering | undefined {
  const [text, size] = isRoom(space) ? [String(space.number), NUMBER_SIZE] : [space.letter, LETTER_SIZE];
  return text ? { text, centre: clearestPlace(space), size, paint: "ink" } : undefined;
}
