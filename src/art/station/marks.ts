import { stretchesOf } from "../../plan/boundary";
import type { Feature } from "../../plan/feature";
import { atWrapped, samePoint, simplified } from "../../plan/geometry";
import type { Level, Point, Segment } from "../../plan/model";
import { stacked, STATION_PEN } from "../kit/figures";
import { drawnAt, type Grid } from "../lattice";
import type { Mark } from "../mark";
import { stationDoorMarks } from "./doors";
import { stationFeatureMarks } from "./features";
import { floorMarks } from "./floors";
import { labelMarks } from "./labels";
import { PALETTE } from "./palette";

const { line, ring } = STATION_PEN;

const [TRIM_WIDTH, WALL_WIDTH] = [0.3, 0.16];

/** Each room inks its own side of a shared wall. Doors lie over the ink, so only an open doorway breaks it. */
function inkMarks(level: Level, draw: (point: Point) => Point): Mark[] {
  const doorways = level.doorways.filter(({ kind }) => kind === "open");
  const ink = (id: string, points: Point[], closed: boolean): Mark[] => {
    const [stroke, drawn] = [closed ? ring : line, (closed ? simplified(points) : points).map(draw)];
    return stacked(`ink ${id}`, "wall", [stroke(drawn, PALETTE.steel, TRIM_WIDTH), stroke(drawn, "ink", WALL_WIDTH)]);
  };
  // Two drops that meet at a corner leave no wall between them.
  const stretches = stretchesOf({ ...level, doorways }).filter(({ points }) =>
    points.some((point) => !samePoint(point, atWrapped(points, 0))),
  );
  return [
    ...stretches.flatMap(({ space, points, after }) =>
      ink(after ? `${space.id} ${after.doorway.id}` : space.id, points, !after),
    ),
    ...level.rooms.flatMap(({ id, partitions = [] }) =>
      partitions.flatMap((ends, i) => ink(`${id} part ${i}`, ends, false)),
    ),
  ];
}

/** Everything that is drawn of a deck, where `drawnAt` puts it. */
export function stationMarks(level: Level, grid: Grid): Mark[] {
  const draw = (point: Point): Point => drawnAt(point, grid);
  const drawSegment = ([a, b]: Segment): Segment => [draw(a), draw(b)];
  const drawFeature = ({ corners: [a, b, c, d], doors, ...rest }: Feature): Feature => ({
    ...rest,
    corners: [draw(a), draw(b), draw(c), draw(d)],
    doors: doors?.map(drawSegment),
  });
  return [
    ...level.rooms.flatMap((room) => floorMarks({ ...room, outline: simplified(room.outline).map(draw) })),
    ...level.rooms.flatMap(({ features }) => features.map(drawFeature).flatMap(stationFeatureMarks)),
    ...inkMarks(level, draw),
    ...level.doorways.flatMap((doorway) => stationDoorMarks({ ...doorway, sill: drawSegment(doorway.sill) })),
    ...level.rooms.flatMap((room) => labelMarks(level, room, grid)),
  ];
}
