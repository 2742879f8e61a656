import { project } from "../../plan/boundary";
import { boxOf, contains, distance, edgesOf, midpoint } from "../../plan/geometry";
import type { Level, Point, Room } from "../../plan/model";
import { doorwaysAt } from "../../plan/reach";
import { t } from "../../text/translate";
import { leastOf } from "../../util/lists";
import { drawnAt, gridCentre, type Grid } from "../lattice";
import type { Mark } from "../mark";

const [NUMBER_SIZE, ELEVATION_SIZE] = [0.56, 0.42];
const NUDGES = [0, -1, 1, -2, 2];

/** The room that a number needs, and what a door or a sign takes up. In cells. */
const [ELBOW_ROOM, SIGN_REACH] = [0.7, 0.4];
const COST_OF_A_CELL = 0.04;

/** The hex near the room's centre where its number covers least of a wall, a door or a fixture. */
function numberPlace(level: Level, { id, centre, outline, features, partitions = [] }: Room, grid: Grid): Point {
  const things = features.filter(({ kind }) => !["waste", "sunken", "elevator"].includes(kind));
  const edges = [...partitions, ...[outline, ...things.map(({ corners }) => corners)].flatMap(edgesOf)];
  const signs = [
    ...doorwaysAt(level, { id }).map(({ sill }) => midpoint(...sill)),
    ...features.filter(({ kind }) => kind === "elevator").map(({ corners }) => midpoint(corners[0], corners[2])),
  ];
  const cost = (at: Point): number => {
    let room = ELBOW_ROOM;
    for (const edge of edges) room = Math.min(room, project(at, edge).away);
    for (const sign of signs) room = Math.min(room, distance(at, sign) - SIGN_REACH);
    return COST_OF_A_CELL * distance(at, centre) - room;
  };
  const places = NUDGES.flatMap((dx) => NUDGES.map((dy) => gridCentre([centre[0] + dx, centre[1] + dy], grid)));
  const clear = places.filter((at) => contains(outline, at) && !things.some(({ corners }) => contains(corners, at)));
  return leastOf([gridCentre(centre, grid), ...clear], cost) ?? centre;
}

/** A room's number, and how far it or a part of it lies below the deck. */
export function labelMarks(level: Level, room: Room, grid: Grid): Mark[] {
  const { id, number, outline, elevation = 0, features } = room;
  const label = { role: "label", gmOnly: true } as const;
  const height = (at: Point, steps: number): { text: string; centre: Point; size: number } => ({
    text: t("map.station.elevation", { elevation: steps > 0 ? `+${steps}` : `−${-steps}` }),
    centre: drawnAt(at, grid),
    size: ELEVATION_SIZE,
  });
  const at = numberPlace(level, room, grid);
  const text = String(number);
  const marks: Mark[] = [
    { ...label, id: `label ${id}`, text, centre: drawnAt(at, grid), size: NUMBER_SIZE, paint: "slab", badge: "ink" },
  ];
  const isClear = ([x, y]: Point): boolean =>
    distance([x, y], at) >= 1 &&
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
    const places = [bottom - 0.5, top + 0.5].flatMap((y) => [left + 1.2, right - 1.2].map((x): Point => [x, y]));
    // When it is full, the mark goes on the rim, beside its edge.
    const place = places.find(isClear) ?? [(left + right) / 2, bottom + 0.3];
    marks.push({ ...label, id: `elevation ${sunken}`, ...height(place, elevation - 1), paint: "ink" });
  }
  return marks;
}
