import { doorwayOutline } from "../plan/geometry";
import { isRoom, spacesOf, type Level, type Point, type Space } from "../plan/model";
import { doorMarks } from "./doors";
import { featureMarks } from "./features";
import { inkMarks } from "./ink";
import { ROLES, type Mark } from "./mark";

const NUMBER_SIZE = 1.35;
const LETTER_SIZE = 0.95;

/** What a space is called on the map and in the key, if anything. */
export const labelOf = (space: Space): string | undefined => (isRoom(space) ? String(space.number) : space.letter);

function floorMark(id: string, points: Point[]): Mark {
  return { id: `floor ${id}`, role: "floor", points, closed: true, fill: "floor" };
}

function labelMarks(space: Space): Mark[] {
  const text = labelOf(space);
  if (!text) return [];
  const size = isRoom(space) ? NUMBER_SIZE : LETTER_SIZE;
  return [{ id: `label ${space.id}`, role: "label", gmOnly: true, text, centre: space.centre, size, paint: "ink" }];
}

/** Everything that is drawn of a level, from the bottom up. The sheet and the Scene's Drawings both come from it. */
export function marksOf(level: Level): Mark[] {
  const spaces = spacesOf(level);
  return [
    ...spaces.map(({ id, outline }) => floorMark(id, outline)),
    ...level.doorways.filter(({ length }) => length).map((doorway) => floorMark(doorway.id, doorwayOutline(doorway))),
    ...spaces.flatMap(({ features }) => features.flatMap(featureMarks)),
    ...inkMarks(level),
    ...level.doorways.flatMap(doorMarks),
    ...spaces.flatMap(labelMarks),
  ].sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}
