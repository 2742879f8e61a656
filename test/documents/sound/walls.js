// How walls lie to one another and to the grid.
import { between, boxOf, distance, distanceTo, sideOf } from "./geometry.js";

const SQUARES = 1;
/** In pixels: what rounding can do to a line. */
const SLACK = 0.75;

const offset = (segment, point) => sideOf(segment, point) / distance(...segment);

function straddles(one, other) {
  const [p, q] = other.map((end) => offset(one, end));
  return p * q < 0 && Math.min(Math.abs(p), Math.abs(q)) > SLACK;
}

function overlaps(one, other) {
  if (other.some((end) => Math.abs(offset(one, end)) > SLACK)) return false;
  const [[x, y], [u, v]] = one;
  const length = distance(...one);
  const [p, q] = other.map((end) => ((end[0] - x) * (u - x) + (end[1] - y) * (v - y)) / length);
  return Math.min(length, Math.max(p, q)) - Math.max(0, Math.min(p, q)) > 2 * SLACK;
}

/** A door may have a cap or a one-way wall on it. */
const mayLieOn = ({ data, isCap }, other) => (isCap || data.dir) && other.data.door;
const mayStack = (one, other) => mayLieOn(one, other) || mayLieOn(other, one);

function clashFaults({ walls, wallAtlas }) {
  const done = new Set();
  return walls.flatMap((wall) => {
    const { ends } = wall;
    const earlier = wallAtlas.around(boxOf(ends, 1)).filter((other) => done.has(other));
    done.add(wall);
    return earlier
      .filter(
        (other) =>
          (straddles(ends, other.ends) && straddles(other.ends, ends)) ||
          (!mayStack(wall, other) && (overlaps(ends, other.ends) || overlaps(other.ends, ends))),
      )
      .map((other) => `clash: ${ends} with ${other.ends}`);
  });
}

/** Only a solid wall may end by itself, as the jamb of an opening, and then well clear of the next. */
function gapFaults({ walls, wallAtlas, cell }) {
  const isLoose = (wall, end) => {
    const liesOnIt = (other) => distance(between(wall.ends, 0.5), between(other.ends, 0.5)) < SLACK;
    const others = wallAtlas.at(end).filter((other) => !liesOnIt(other));
    const gap = Math.min(...others.map(({ ends }) => distanceTo(ends, end)));
    return gap > SLACK && (gap < cell / 4 || !wall.isSolid);
  };
  return walls.flatMap((wall) => wall.ends.filter((end) => isLoose(wall, end)).map((end) => `loose end: ${end}`));
}

function gridFaults({ scene, walls, obstacles, joining, cell }) {
  if (scene.grid.type !== SQUARES) return [];
  const axisOf = ({ ends: [a, b] }) => [0, 1].find((axis) => a[axis] === b[axis]);
  const isOffGrid = (wall) => {
    const within = wall.ends[0][axisOf(wall)] % cell;
    const isNarrowPassage = Math.abs(Math.abs(within - cell / 2) - cell / 4) < SLACK;
    return within && !isNarrowPassage;
  };
  const isFlat = (wall) => wall.ends.some((end) => joining(wall, end).some((other) => axisOf(other) === undefined));
  // Two flats of a cave may meet, and then a short one need have no slant beside it.
  const isBesideFlat = (wall) =>
    distance(...wall.ends) < cell &&
    wall.ends.some((end) => joining(wall, end).some((other) => isOffGrid(other) && isFlat(other)));
  // A door in a cave's neck hangs between two flats, wherever the rock has drifted to.
  const isInNeck = (wall) => !wall.isSolid && wall.ends.every((end) => joining(wall, end).some(isFlat));
  return walls
    .filter((wall) => axisOf(wall) !== undefined && isOffGrid(wall) && !obstacles.has(wall))
    .filter((wall) => !isFlat(wall) && !isBesideFlat(wall) && !isInNeck(wall))
    .map(({ ends }) => `off the grid: ${ends}`);
}

export const wallFaults = (survey) => [clashFaults, gapFaults, gridFaults].flatMap((check) => check(survey));
