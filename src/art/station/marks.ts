import { stretchesOf } from "../../plan/boundary";
import { boxOf, contains, simplified } from "../../plan/geometry";
import type { Feature, Level, Point, Room, Segment } from "../../plan/model";
import { t } from "../../text/translate";
import { drawnAt, gridCentre, type Grid } from "../lattice";
import type { Mark } from "../mark";
import { stationDoorMarks } from "./doors";
import { stationFeatureMarks } from "./features";
import { floorMarks } from "./floors";
import { PALETTE } from "./palette";
import { line, ring, stacked } from "./parts";

const [TRIM_WIDTH, WALL_WIDTH] = [0.3, 0.16];
const [NUMBER_SIZE, ELEVATION_SIZE] = [0.56, 0.42];

/** Each room inks its own side of a shared wall. Doors lie over the ink, so only an open doorway breaks it. */
function inkMarks(level: Level, draw: (point: Point) => Point): Mark[] {
  const doorways = level.doorways.filter(({ kind }) => kind === "open");
  const ink = (id: string, points: Point[], closed: boolean): Mark[] => {
    const [stroke, drawn] = [closed ? ring : line, (closed ? simplified(points) : points).map(draw)];
    return stacked(`ink ${id}`, "wall", [stroke(drawn, PALETTE.steel, TRIM_WIDTH), stroke(drawn, "ink", WALL_WIDTH)]);
  };
  return [
    ...stretchesOf({ ...level, doorways }).flatMap(({ space, points, after }) =>
      ink(after ? `${space.id} ${after.doorway.id}` : space.id, points, !after),
    ),
    ...level.rooms.flatMap(({ id, partitions = [] }) =>
      partitions.flatMap((ends, i) => ink(`${id} part ${i}`, ends, false)),
    ),
  ];
}

function labelMarks({ id, number, centre, outline, elevation = 0, features }: Room, grid: Grid): Mark[] {
  const label = { role: "label", gmOnly: true } as const;
  const height = (at: Point, steps: number): { text: string; centre: Point; size: number } => ({
    text: t("map.station.elevation", { elevation: steps > 0 ? `+${steps}` : `−${-steps}` }),
    centre: drawnAt(at, grid),
    size: ELEVATION_SIZE,
  });
  const at = gridCentre(centre, grid);
  const text = String(number);
  const marks: Mark[] = [
    { ...label, id: `label ${id}`, text, centre: drawnAt(at, grid), size: NUMBER_SIZE, paint: "slab", badge: "ink" },
  ];
  const isClear = ([x, y]: Point): boolean =>
    [-1, 0, 1].every(
      (dx) =>
        contains(outline, [x + dx, y]) &&
        !features.some(({ kind, corners }) => kind !== "sunken" && contains(corners, [x + dx, y])),
    );
  if (elevation) {
    // The cell below the number is the note's, in a Scene.
    const places = [-1, 2, -2, 3, -3].map((dy): Point => [at[0], at[1] + dy]);
    marks.push({
      ...label,
      id: `elevation ${id}`,
      ...height(places.find(isClear) ?? [at[0], at[1] - 1], elevation),
      paint: "slab",
    });
  }
  for (const { id: sunken, corners } of features.filter(({ kind }) => kind === "sunken")) {
    const [left, top, right, bottom] = boxOf(corners);
    const places = [bottom - 0.5, top + 0.5].flatMap((y) => [left + 1.5, right - 1.5].map((x): Point => [x, y]));
    const place = places.find(isClear) ?? [left + 1.5, bottom - 0.5];
    marks.push({ ...label, id: `elevation ${sunken}`, ...height(place, elevation - 1), paint: "ink" });
  }
  return marks;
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
    ...level.rooms.flatMap((room) => labelMarks(room, grid)),
  ];
}
