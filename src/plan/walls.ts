import { project, sidesOf, stretchesOf, TOLERANCE } from "./boundary";
import { distance, edgesOf, midpoint, samePoint } from "./geometry";
import { spacesOf, type Doorway, type Feature, type Level, type Point, type Segment } from "./model";

export interface Wall {
  /** Unique on its level, and the same for as long as the wall is. */
  id: string;
  ends: Segment;
  /** Only on a wall that opens. */
  door?: true;
  /** Of every door but a tram's. */
  doorway?: Doorway;
  /** The id of the unexplored doorway that it closes. */
  cap?: string;
  /** What it stands round. */
  obstacle?: Feature;
}

const LINE_PRECISION = 1000;

const hasDoor = ({ kind }: Doorway): boolean => kind !== "open" && kind !== "arch";
const westFirst = (a: Point, b: Point): number => a[0] - b[0] || a[1] - b[1];

function segmentsOf(line: readonly Point[]): Segment[] {
  return edgesOf(line)
    .slice(0, -1)
    .filter(([a, b]) => !samePoint(a, b));
}

function sideSegments(doorway: Doorway): Segment[] {
  // A door that stands partway along its doorway needs a wall end to meet on each side.
  const breaksAtSill = hasDoor(doorway) && doorway.kind !== "secret";
  return Object.values(sidesOf(doorway)).flatMap(([near, sill, far]) =>
    segmentsOf(breaksAtSill ? [near, sill, far] : [near, far]),
  );
}

function doorsOf(doorway: Doorway): Wall[] {
  const { left, right } = sidesOf(doorway);
  const door = (name: string, at: 0 | 1 | 2): Wall => ({
    id: `${doorway.id} ${name}`,
    ends: [left[at], right[at]],
    door: true,
    doorway,
  });
  if (doorway.kind !== "secret") return [door("door", 1)];
  return doorway.length ? [door("door", 0), door("far door", 2)] : [door("door", 0)];
}

function lineOf([a, b]: Segment): string {
  const length = distance(a, b);
  const [dx, dy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
  return [dx, dy, a[0] * dy - a[1] * dx].map((value) => Math.round(value * LINE_PRECISION)).join();
}

/**
 * Splits the segments of each line at one another's ends, so that a wall which two spaces share comes out once, and at
 * any of `joints` that they pass.
 */
function swept(segments: readonly Segment[], seams: ReadonlySet<string>, joints: readonly Point[]): Wall[] {
  const lines = new Map<string, Segment[]>();
  for (const [a, b] of segments) {
    const segment: Segment = westFirst(a, b) < 0 ? [a, b] : [b, a];
    const key = lineOf(segment);
    lines.set(key, [...(lines.get(key) ?? []), segment]);
  }
  return [...lines.values()].flatMap((line) => {
    const stops = [...line.flat(), ...joints].sort(westFirst);
    const pieces = line.flatMap((segment) =>
      segmentsOf(stops.filter((stop) => project(stop, segment).away < TOLERANCE)),
    );
    const walls: Segment[] = [];
    for (const [a, b] of new Map(
      pieces.sort(([p], [q]) => westFirst(p, q)).map((ends) => [ends.join(" "), ends]),
    ).values()) {
      const last = walls.at(-1);
      if (last && samePoint(last[1], a) && seams.has(a.join())) last[1] = b;
      else walls.push([a, b]);
    }
    return walls.map((ends) => ({ id: ends.join(" "), ends }));
  });
}

/** A pillar is small and there are many, so it gets the fewest walls that close. */
function ringOf({ kind, corners }: Feature): Point[] {
  const [nearLeft, farLeft, farRight, nearRight] = corners;
  return kind === "pillar" ? [nearLeft, midpoint(farLeft, farRight), nearRight] : corners;
}

function featureWalls(feature: Feature): Wall[] {
  const { id, blocks, doors = [] } = feature;
  return [
    ...doors.map((ends, i): Wall => ({ id: `${id} door ${i}`, ends, door: true })),
    ...(blocks ? edgesOf(ringOf(feature)) : []).map((ends, i) => ({ id: `${id} side ${i}`, ends, obstacle: feature })),
  ];
}

/** Walls across the unseen end of each unexplored doorway, so that opening its door shows no void. */
function capsOf(level: Level): Wall[] {
  const seen = new Set(spacesOf(level).map(({ id }) => id));
  return level.doorways
    .filter(({ unexplored }) => unexplored)
    .flatMap(({ id, from, near, far }) =>
      segmentsOf(seen.has(from) ? far : near).map((ends, i) => ({ id: `${id} cap ${i}`, ends, cap: id })),
    );
}

/** Every wall and door of a level. Walls run from corner to corner and break at both ends of each doorway that has a door. */
export function wallsOf(level: Level): Wall[] {
  const features = spacesOf(level).flatMap((space) => space.features);
  const inner = [
    ...level.rooms.flatMap(({ partitions = [] }) => partitions),
    ...features.flatMap(({ walls = [] }) => walls),
  ];
  const joints = [...inner, ...features.flatMap(({ doors = [] }) => doors), level.breaks ?? []].flat();
  const solid = [
    ...inner,
    ...stretchesOf(level).flatMap(({ points }) => segmentsOf(points)),
    ...level.doorways.flatMap(sideSegments),
  ];
  // What lies on both sides of an opening is always seen at once, so a wall may run on past it.
  const openings = level.doorways.filter((doorway) => !hasDoor(doorway));
  const seams = new Set(openings.flatMap(({ near, far }) => [...near, ...far].map(String)));
  for (const { near, far } of level.doorways.filter(hasDoor))
    for (const end of [...near, ...far]) seams.delete(String(end));
  for (const joint of joints) seams.delete(String(joint));
  return [
    ...swept(solid, seams, joints),
    ...level.doorways.filter(hasDoor).flatMap(doorsOf),
    ...features.flatMap(featureWalls),
    ...capsOf(level),
  ];
}
