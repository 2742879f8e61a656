import { doorwayOutline } from "../../plan/geometry";
import { featuresOf, spacesOf, type Level, type Point, type Space } from "../../plan/model";
import { flatMap } from "../../util/lists";
import { doorMarks } from "./doors";
import { featureMarks } from "./features";
import { inkMarks } from "./ink";
import { labelOf } from "./labels";
import { markOf, patch, type Mark } from "../mark";
import { cragMarks } from "./props/crags";
import { scatterMarks } from "./props/scatter";

function floorMark(id: string, points: Point[]): Mark {
  return markOf(`floor ${id}`, "floor", patch(points, "floor"));
}

function labelMarks(space: Space): Mark[] {
  const label = labelOf(space);
  return label ? [{ id: `label ${space.id}`, role: "label", gmOnly: true, ...label }] : [];
}

export function dungeonMarks(level: Level, detailed: boolean): Mark[] {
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
