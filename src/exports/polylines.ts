import type { Point, Segment } from "../plan/model";

interface Junction {
  /** Missing on the one that stands for lifting the pen. */
  point?: Point;
  /** The far ends of the segments that are not drawn yet. */
  onward: Junction[];
}

function join(a: Junction, b: Junction): void {
  a.onward.push(b);
  b.onward.push(a);
}

/** A closed walk over all the undrawn segments that `start` leads to, by Hierholzer's method. */
function circuitFrom(start: Junction): Junction[] {
  const circuit: Junction[] = [];
  const path = [start];
  for (let here = path.pop(); here; here = path.pop()) {
    const next = here.onward.pop();
    if (next) {
      next.onward.splice(next.onward.indexOf(here), 1);
      path.push(here, next);
    } else circuit.push(here);
  }
  return circuit;
}

/** The fewest lines that draw each segment once, so that no two of them have an end in common. */
export function polylinesOf(segments: readonly Segment[]): Point[][] {
  const junctions = new Map<string, Junction>();
  const junctionAt = (point: Point): Junction => {
    const junction = junctions.get(String(point)) ?? { point, onward: [] };
    junctions.set(String(point), junction);
    return junction;
  };
  for (const [a, b] of segments) join(junctionAt(a), junctionAt(b));
  // A line must end wherever an odd number of segments meet.
  const lifted: Junction = { onward: [] };
  for (const junction of junctions.values()) if (junction.onward.length % 2) join(lifted, junction);

  const lines: Point[][] = [];
  for (const start of [lifted, ...junctions.values()]) {
    lines.push([]);
    for (const { point } of circuitFrom(start)) {
      if (point) lines.at(-1)?.push(point);
      else lines.push([]);
    }
  }
  return lines.filter((line) => line.length > 1);
}
