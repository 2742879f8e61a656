// How walls, floor and ink lie to one another. A painted scene has only walls.
import { between, boxOf, distanceTo, edgesOf, inBox, samplesOf } from "./geometry.js";
import { roleOf } from "./survey.js";

const DOOR = 1;
/** In pixels. */
const ON_THE_LINE = 2;

const liesUnder = ({ wallAtlas }, point, test) =>
  wallAtlas.some(point, (wall) => test(wall) && distanceTo(wall.ends, point) < ON_THE_LINE);

/** Floor ends only at a solid wall, which a door that has rock behind it is not. */
function rockFaults(survey) {
  const { scene, walls, floors, flanks, isFloor, cell } = survey;
  const isShut = (point) => liesUnder(survey, point, ({ isSolid }) => isSolid);
  const isOpen = (edge) => samplesOf(edge, cell / 2).some((point) => !isShut(point) && flanks(edge, point) < 2);
  const doors = walls.filter(({ data }) => data.door && roleOf(data) !== "unexplored");
  return [
    ...floors
      .flatMap(({ line }) => edgesOf(line))
      .filter(isOpen)
      .map((edge) => `floor open to rock: ${edge}`),
    ...walls.filter(({ ends }) => !flanks(ends)).map(({ ends }) => `wall in rock: ${ends}`),
    ...doors.filter(({ ends }) => flanks(ends) < 2).map(({ ends }) => `door into rock: ${ends}`),
    ...[scene.initial, ...scene.notes].filter(({ x, y }) => !isFloor([x, y])).map(({ x, y }) => `in rock: ${x},${y}`),
  ];
}

function inkFaults(survey) {
  const { walls, obstacles, shown, atlasOf, joining, cell } = survey;
  const strokesOf = (role) =>
    atlasOf(
      shown(role).flatMap(({ drawing, line }) => {
        const reach = Math.max(ON_THE_LINE, drawing.strokeWidth / 2);
        return drawing.strokeWidth ? edgesOf(line).map((edge) => ({ edge, reach, box: boxOf(edge, reach) })) : [];
      }),
    );
  const ink = strokesOf("wall");
  const isInked = (point) => ink.some(point, ({ edge, reach }) => distanceTo(edge, point) <= reach);
  // An obstacle's walls lie within its own drawing, or just round it, and so do a tram's.
  const things = atlasOf(shown("feature", cell / 2));
  const isThing = (wall) =>
    (obstacles.has(wall) || survey.flanks(wall.ends) === 2) &&
    things.some(wall.ends[0], ({ box }) => inBox(box, wall.ends[1]));
  // What lies between an unexplored door and its cap belongs to a space that is not drawn yet.
  const isBeyondDoor = (cap) => cap.isCap && !liesUnder(survey, between(cap.ends, 0.5), ({ data }) => data.door);
  const isUnseen = (wall) => wall.isCap || wall.ends.some((end) => joining(wall, end).some(isBeyondDoor));
  return walls
    .filter(({ data }) => data.door !== DOOR && !data.dir)
    .filter((wall) => !samplesOf(wall.ends, cell / 4).every(isInked))
    .filter((wall) => wall.data.door || !(isThing(wall) || isUnseen(wall)))
    .map(({ ends }) => `no ink: ${ends}`);
}

function capFaults({ walls }) {
  const capped = new Set(walls.filter(({ isSolid }) => isSolid).map(({ data }) => data.flags?.tabledelve?.cap));
  return walls
    .filter(({ data }) => roleOf(data) === "unexplored" && !capped.has(data.flags.tabledelve.doorway))
    .map(({ ends }) => `no cap: ${ends}`);
}

export const floorFaults = (survey) =>
  (survey.isPainted ? [capFaults] : [capFaults, rockFaults, inkFaults]).flatMap((check) => check(survey));
