// Walls as the long lines that importers of Universal VTT expect.
import { distance, midpoint } from "../plan/geometry";
import type { Point, Segment } from "../plan/model";

interface Junction {
  point: Point;
  /** The far ends of its segments that are in no line yet. */
  onward: Junction[];
  /** Whether no line may run on through it. */
  isStop: boolean;
  /** Whether the lines that meet here all start here, or all end here. */
  starts?: boolean;
}

function junctionsOf(segments: readonly Segment[], shortest: number): Junction[] {
  const junctions = new Map<string, Junction>();
  const junctionAt = (point: Point): Junction => {
    const junction = junctions.get(String(point)) ?? { point, onward: [], isStop: false };
    junctions.set(String(point), junction);
    return junction;
  };
  for (const [from, to] of segments) {
    const [a, b] = [junctionAt(from), junctionAt(to)];
    a.onward.push(b);
    b.onward.push(a);
  }
  for (const junction of junctions.values()) {
    const { point, onward } = junction;
    junction.isStop = onward.length !== 2 || onward.some((next) => distance(point, next.point) < shortest);
  }
  return [...junctions.values()];
}

/** Uses up the segments from `start` to the next stop, or round a loop. */
function follow(start: Junction): { line: Point[]; end: Junction } {
  const line = [start.point];
  let end = start;
  for (let next = end.onward.pop(); next; next = end.isStop ? undefined : end.onward.pop()) {
    next.onward.splice(next.onward.indexOf(end), 1);
    line.push(next.point);
    end = next;
  }
  return { line, end };
}

/** The line, as one or two that suit its ends. */
function directed(line: Point[], start: Junction, end: Junction): Point[][] {
  const from = (junction: Junction, points: Point[]): Point[] => (junction.starts ? points : points.reverse());
  if (start.starts !== end.starts) return [from(start, line)];
  const points = line.length > 2 ? line : [start.point, midpoint(start.point, end.point), end.point];
  return [from(start, points.slice(0, 2)), from(end, points.slice(1).reverse())];
}

/**
 * Joins segments into lines. None starts where another ends, because importers add a wall of no length there. A segment
 * under `shortest` stays alone, because they smooth it out of a line.
 */
export function polylinesOf(segments: readonly Segment[], shortest: number): Point[][] {
  const junctions = junctionsOf(segments, shortest);
  const lines: Point[][] = [];
  for (const first of junctions.filter(({ isStop }) => isStop)) {
    first.starts ??= true;
    const reached = [first];
    for (const start of reached) {
      while (start.onward.length) {
        const { line, end } = follow(start);
        end.starts ??= !start.starts;
        reached.push(end);
        lines.push(...directed(line, start, end));
      }
    }
  }
  // What is left are loops that meet nothing.
  for (const junction of junctions) if (junction.onward.length) lines.push(follow(junction).line);
  return lines;
}
