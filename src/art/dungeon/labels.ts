import { project, TOLERANCE } from "../../plan/boundary";
import { edgesOf } from "../../plan/geometry";
import { isRoom, type Point, type Space } from "../../plan/model";
import { flatMap, leastOf } from "../../util/lists";
import type { Lettering } from "../mark";

const NUMBER_SIZE = 1.4;
const LETTER_SIZE = 0.9;
const NUDGE = 0.5;
const NUDGES = [0, -NUDGE, NUDGE].flatMap((dx) => [0, -NUDGE, NUDGE].map((dy): Point => [dx, dy]));

/** A centre is a cell's, and so hugs one wall of a passage two cells wide. Half a cell away there may be more room. */
function clearestPlace({ centre, outline, features }: Space): Point {
  const edges = flatMap([outline, ...features.map(({ corners }) => corners)], edgesOf);
  const away = edges.map((edge) => project(centre, edge).away);
  // No nudge brings any other edge nearer than the nearest.
  const within = Math.min(...away) + 2 * Math.hypot(NUDGE, NUDGE) + TOLERANCE;
  const obstacles = edges.filter((_, i) => !((away[i] as number) > within));
  const places = NUDGES.map((nudge): Point => [centre[0] + nudge[0], centre[1] + nudge[1]]);
  const roomAt = (place: Point): number =>
    obstacles.reduce((least, edge) => Math.min(least, project(place, edge).away), Infinity);
  return leastOf(places, (place) => -roomAt(place)) ?? centre;
}

/** A room's number, or a passage's letter if it has one. */
export function labelOf(space: Space): Lettering | undefined {
  const [text, size] = isRoom(space) ? [String(space.number), NUMBER_SIZE] : [space.letter, LETTER_SIZE];
  return text ? { text, centre: clearestPlace(space), size, paint: "ink" } : undefined;
}
