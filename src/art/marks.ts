import { doorwayOutline } from "../plan/geometry";
import { featuresOf, spacesOf, type Dungeon, type Level, type Point, type Space } from "../plan/model";
import { addTo, flatMap } from "../util/lists";
import { doorMarks } from "./doors";
import { featureMarks } from "./features";
import { inkMarks } from "./ink";
import { labelOf } from "./labels";
import { heightOf, markOf, patch, type Mark } from "./mark";
import { cragMarks } from "./props/crags";
import { scatterMarks } from "./props/scatter";
import { stationMarks } from "./station/marks";

function floorMark(id: string, points: Point[]): Mark {
  return markOf(`floor ${id}`, "floor", patch(points, "floor"));
}

function labelMarks(space: Space): Mark[] {
  const label = labelOf(space);
  return label ? [{ id: `label ${space.id}`, role: "label", gmOnly: true, ...label }] : [];
}

function dungeonMarks(level: Level, detailed: boolean): Mark[] {
  const spaces = spacesOf(level);
  return [
    ...spaces.map(({ id, outline }) => floorMark(id, outline)),
    ...level.doorways.filter(({ length }) => length).map((doorway) => floorMark(doorway.id, doorwayOutline(doorway))),
    ...(detailed ? scatterMarks(level) : []),
    ...flatMap(featuresOf(level), (feature) => featureMarks(feature, detailed)),
    ...cragMarks(level),
    ...inkMarks(level),
    ...flatMap(level.doorways, doorMarks),
    ...flatMap(spaces, labelMarks),
  ];
}

/** Everything that is drawn of a level, from the bottom up. Pictures are `detailed`, and a Scene's Drawings are not. */
export function marksOf(level: Level, { style, grid }: Pick<Dungeon, "style" | "grid"> = {}, detailed = true): Mark[] {
  const marks = style === "station" ? stationMarks(level, grid) : dungeonMarks(level, detailed);
  const heights = new Map<number, Mark[]>();
  for (const mark of marks) if (detailed || !mark.pictureOnly) addTo(heights, heightOf(mark), mark);
  return flatMap(
    [...heights].sort(([a], [b]) => a - b),
    ([, layer]) => layer,
  );
}
