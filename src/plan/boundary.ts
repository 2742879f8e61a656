import { around, distance, edgesOf, simplified } from "./geometry";
import { spacesOf, type Doorway, type Level, type Point, type Segment, type Space } from "./model";

/** Points off the lattice are stored rounded, so two this close are one. In cells. */
export const TOLERANCE = 0.004;

/** One end of a doorway, as a gap in a space's outline. */
export interface Mouth {
  doorway: Doorway;
  end: "near" | "far";
}

/** A space's outline from one mouth clockwise to the next. Without mouths it comes back to its first point. */
export interface Stretch {
  space: Space;
  points: Point[];
  after?: Mouth;
  before?: Mouth;
}

/** How far `point` is from a segment, and how far along the segment its nearest point lies. */
export function project(point: Point, segment: Segment): { away: number; along: number } {
  const a = segment[0];
  const length = distance(a, segment[1]);
  const dx = (segment[1][0] - a[0]) / length;
  const dy = (segment[1][1] - a[1]) / length;
  const along = Math.max(0, Math.min(length, (point[0] - a[0]) * dx + (point[1] - a[1]) * dy));
  return { away: distance(point, [a[0] + dx * along, a[1] + dy * along]), along };
}

export type Side = [near: Point, sill: Point, far: Point];

/** A doorway's two sides, as seen along its heading. */
export function sidesOf({ near, far, sill }: Doorway): { left: Side; right: Side } {
  const [nearLeft, nearRight] = [around(near, 0), around(near, -1)];
  const [farLeft, farRight] = [around(far, 0), around(far, -1)];
  const side = (from: Point, by: Point, to: Point): Side => [
    from,
    [from, to].find((end) => distance(end, by) < TOLERANCE) ?? by,
    to,
  ];
  return { left: side(nearLeft, sill[0], farLeft), right: side(nearRight, sill[1], farRight) };
}

/** Where the gap begins and ends, going clockwise round its space. */
function gapOf({ doorway: { near, far }, end }: Mouth): Segment {
  return end === "near" ? [around(near, 0), around(near, -1)] : [around(far, -1), around(far, 0)];
}

function cut(space: Space, mouths: readonly Mouth[]): Stretch[] {
  const ring = simplified(space.outline);
  if (!mouths.length) return [{ space, points: [...ring, around(ring, 0)] }];

  let perimeter = 0;
  const edges = edgesOf(ring).map((edge) => {
    const start = perimeter;
    perimeter += distance(...edge);
    return { edge, start };
  });
  const placeOf = (point: Point): number => {
    const places = edges.map(({ edge, start }) => ({ start, ...project(point, edge) }));
    const { start, along } = places.reduce((best, place) => (place.away < best.away ? place : best));
    return start + along;
  };

  const gaps = mouths
    .map((mouth) => ({ mouth, gap: gapOf(mouth), place: placeOf(gapOf(mouth)[0]) }))
    .sort((a, b) => a.place - b.place);
  return gaps.map(({ mouth, gap: [, first] }, i) => {
    const next = around(gaps, i + 1);
    const origin = placeOf(first);
    const onward = (place: number): number => (place - origin + perimeter) % perimeter;
    const length = distance(first, next.gap[0]) < TOLERANCE ? 0 : onward(next.place);
    const corners = edges
      .filter(({ start }) => onward(start) > TOLERANCE && onward(start) < length - TOLERANCE)
      .sort((a, b) => onward(a.start) - onward(b.start))
      .map(({ edge }) => edge[0]);
    return { space, points: [first, ...corners, next.gap[0]], after: mouth, before: next.mouth };
  });
}

/** What is left of every outline once the doorways' ends are cut out of it. Walls and ink both follow it. */
export function stretchesOf(level: Level): Stretch[] {
  const mouths = new Map(spacesOf(level).map(({ id }): [string, Mouth[]] => [id, []]));
  for (const doorway of level.doorways) {
    mouths.get(doorway.from)?.push({ doorway, end: "near" });
    mouths.get(doorway.to)?.push({ doorway, end: "far" });
  }
  return spacesOf(level).flatMap((space) => cut(space, mouths.get(space.id) ?? []));
}
