import { expect } from "vitest";
import { project } from "../../src/plan/boundary";
import { boxOf, contains, cross, distance, edgesOf, midpoint } from "../../src/plan/geometry";

export const roleOf = (document) => document.flags?.tabledelve.role;
export const endsOf = ({ c }) => [c.slice(0, 2), c.slice(2)];

export function pointsOf({ x, y, shape: { points } }) {
  return points.flatMap((value, i) => (i % 2 ? [] : [[x + value, y + points[i + 1]]]));
}

const shown = (scene, role) => scene.drawings.filter((drawing) => !drawing.hidden && roleOf(drawing) === role);

/** Finds, for a point, those of `lines` whose box comes within a few pixels of it. */
function near(lines) {
  const boxes = lines.map((line) => ({ line, box: boxOf(line) }));
  return ([x, y]) =>
    boxes
      .filter(({ box }) => x > box[0] - 3 && y > box[1] - 3 && x < box[2] + 3 && y < box[3] + 3)
      .map(({ line }) => line);
}

function idFaults({ walls, drawings, notes }) {
  const seen = new Set();
  return [...walls, ...drawings, ...notes]
    .filter(({ _id }) => !/^[A-Za-z0-9]{16}$/.test(_id) || seen.size === seen.add(_id).size)
    .map(({ _id }) => `bad id ${_id}`);
}

function frameFaults({ width, height, grid, walls }) {
  const inside = (value, i) => Number.isInteger(value) && value > 0 && value < (i % 2 ? height : width);
  return [
    ...(Math.max(width, height) > 16_384 || grid.size < 50 ? [`bad frame ${width} x ${height} at ${grid.size}`] : []),
    ...walls.filter(({ c }) => !c.every(inside)).map(({ c }) => `wall out of frame ${c}`),
  ];
}

/** Solid walls close up by themselves, and a door hangs between two of their ends. */
function loopFaults({ walls }) {
  const meeting = new Map();
  for (const end of walls.flatMap(endsOf).map(String)) meeting.set(end, (meeting.get(end) ?? 0) + 1);
  return [...meeting].filter(([, count]) => count < 2).map(([end]) => `loose end ${end}`);
}

function clashFaults({ walls }) {
  const segments = walls.map(endsOf).map((ends) => ({ ends, box: boxOf(ends) }));
  const straddles = ([a, b], [p, q]) => cross(a, b, p) * cross(a, b, q) < 0;
  const liesOn = (one, other) => project(midpoint(...one), other).away < 0.01;
  return segments.flatMap(({ ends: one, box }, i) =>
    segments
      .slice(0, i)
      .filter((other) => other.box[0] <= box[2] && other.box[2] >= box[0])
      .map(({ ends }) => ends)
      .filter((other) => (straddles(one, other) && straddles(other, one)) || liesOn(one, other) || liesOn(other, one))
      .map((other) => `clash ${one} with ${other}`),
  );
}

const floorsOf = (scene) => shown(scene, "floor").map((drawing) => pointsOf(drawing).slice(1));

function floorTest(scene) {
  const floorsNear = near(floorsOf(scene));
  return (point) => floorsNear(point).some((ring) => contains(ring, point));
}

/** Counts, for a segment, on how many of its sides there is floor. */
function flanksIn(scene) {
  const isFloor = floorTest(scene);
  return ([a, b]) => {
    const [x, y] = midpoint(a, b);
    const [dx, dy] = [(b[1] - a[1]) / distance(a, b), (a[0] - b[0]) / distance(a, b)];
    return [2, -2].filter((step) => isFloor([x + dx * step, y + dy * step])).length;
  };
}

/** Every wall borders floor, every door has floor on both sides, and floor ends only at a wall. */
function floorFaults(scene) {
  const [floors, isFloor, flanks] = [floorsOf(scene), floorTest(scene), flanksIn(scene)];
  const wallsNear = near(scene.walls.map(endsOf));
  const isWalled = (point) => wallsNear(point).some((wall) => project(point, wall).away < 2);
  return [
    ...scene.walls.filter((wall) => flanks(endsOf(wall)) < (wall.door ? 2 : 1)).map(({ c }) => `wall in rock ${c}`),
    ...floors
      .flatMap(edgesOf)
      .filter((edge) => flanks(edge) < 2 && !isWalled(midpoint(...edge)))
      .map((edge) => `floor open to rock ${edge}`),
    ...[scene.initial, ...scene.notes].filter(({ x, y }) => !isFloor([x, y])).map(({ x, y }) => `in rock ${x},${y}`),
  ];
}

function inkFaults(scene) {
  const inkNear = near(shown(scene, "wall").flatMap((drawing) => edgesOf(pointsOf(drawing).slice(1))));
  const isInked = (point) => inkNear(point).some((edge) => project(point, edge).away < 2);
  // An arch's pier bends the line aside at the very middle of a cell, so look a quarter of the way in from each side.
  const samples = ([a, b]) => {
    const axis = Math.abs(b[0] - a[0]) > Math.abs(b[1] - a[1]) ? 0 : 1;
    const step = scene.grid.size / 2;
    const points = [a, b];
    for (
      let at = (Math.floor(Math.min(a[axis], b[axis]) / step) + 0.5) * step;
      at < Math.max(a[axis], b[axis]);
      at += step
    ) {
      const share = (at - a[axis]) / (b[axis] - a[axis]);
      if (share > 0 && share < 1) points.push(a.map((from, i) => from + (b[i] - from) * share));
    }
    return points;
  };
  // The walls of a pillar or a prop lie within its own drawing, or just round it.
  const reach = scene.grid.size / 2;
  const things = shown(scene, "feature").map((drawing) => boxOf(pointsOf(drawing)));
  const holds = ([left, top, right, bottom], [x, y]) =>
    x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
  const flanks = flanksIn(scene);
  const isObstacle = (ends) => flanks(ends) === 2 && things.some((box) => ends.every((end) => holds(box, end)));
  return scene.walls
    .filter((wall) => wall.door || !isObstacle(endsOf(wall)))
    .filter((wall) => wall.door !== 1 && !samples(endsOf(wall)).every(isInked))
    .map(({ c }) => `no ink ${c}`);
}

function spoilerFaults(scene) {
  const doorsNear = near(shown(scene, "door").map(pointsOf));
  return [
    ...(scene.active || scene.navigation || !scene.tokenVision ? ["scene on show"] : []),
    ...scene.drawings.filter(({ text, hidden }) => text && !hidden).map(({ text }) => `text on show ${text}`),
    ...scene.notes.filter(({ entryId }) => !entryId).map(({ text }) => `public note ${text}`),
    ...scene.walls
      .filter((wall) => wall.door === 2 && doorsNear(midpoint(...endsOf(wall))).length)
      .map(({ c }) => `secret door on show ${c}`),
  ];
}

export function faultsOf(scene) {
  const checks = [idFaults, frameFaults, loopFaults, clashFaults, floorFaults, inkFaults, spoilerFaults];
  return checks.flatMap((check) => check(scene));
}

export function expectSound(scene, message) {
  expect(faultsOf(scene), message).toEqual([]);
}
