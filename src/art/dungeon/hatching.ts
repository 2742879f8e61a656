import { Stream } from "../../dice/stream";
import { project } from "../../plan/boundary";
import { atWrapped, boxOf, cross, distance, edgesOf } from "../../plan/geometry";
import type { Point } from "../../plan/model";
import { units } from "../svg";

// Bundles of strokes stand on a jittered lattice that repeats, so they are cut against each other only once.
const PITCH = 0.5;
const REPEAT = 24;
/** From top to bottom of any map. */
const MOST_PATCHES = 4096;
const JITTER = 0.09;
const STROKE_OFFSETS = [0, -0.19, 0.19];
const HALF_STROKE = 0.45;
const HALF_CORE = 0.17;

// Angles are in steps of 9 degrees. Their sines are written out, because engines compute them differently.
const SINES = [0, 0.1564, 0.309, 0.454, 0.5878, 0.7071, 0.809, 0.891, 0.9511, 0.9877, 1];
const [QUARTER_TURN, HALF_TURN] = [10, 20];
const LEAST_TURN = 3;
const ANGLES = Array.from({ length: HALF_TURN }, (_, angle) => angle);

// A bundle is drawn when its middle is this near a wall: outside it, or just inside, where the floor covers part.
const REACH = 0.62;
const REACH_INSIDE = 0.25;

interface Stroke {
  middle: Point;
  direction: Point;
  from: number;
  to: number;
}

interface Bundle {
  /** From its lattice point, as are its strokes. */
  middle: Point;
  angle: number;
  strokes: Stroke[];
}

const NEIGHBOURS = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j): Point => [i, j])).filter(([i, j]) => i || j);

const wrap = (index: number): number => ((index % REPEAT) + REPEAT) % REPEAT;
const slotOf = (column: number, row: number): number => wrap(row) * REPEAT + wrap(column);

function neighboursOf(bundles: readonly Bundle[], slot: number): { bundle: Bundle; shift: Point }[] {
  return NEIGHBOURS.flatMap(([i, j]) => {
    const bundle = bundles[slotOf(slot + i, Math.floor(slot / REPEAT) + j)];
    return bundle ? [{ bundle, shift: [i * PITCH, j * PITCH] }] : [];
  });
}

function newBundle(stream: Stream, taken: readonly number[]): Bundle {
  const clashes = (angle: number): boolean =>
    taken.some((other) => Math.min(Math.abs(angle - other), HALF_TURN - Math.abs(angle - other)) < LEAST_TURN);
  const free = ANGLES.filter((angle) => !clashes(angle));
  const angle = stream.pick(free.length ? free : ANGLES);
  const [x, y] = [stream.between(-JITTER, JITTER), stream.between(-JITTER, JITTER)];
  const dx = Math.sign(QUARTER_TURN - angle) * atWrapped(SINES, Math.abs(QUARTER_TURN - angle));
  const dy = atWrapped(SINES, Math.min(angle, HALF_TURN - angle));
  const strokes = STROKE_OFFSETS.map((offset): Stroke => ({
    middle: [x - dy * offset, y + dx * offset],
    direction: [dx, dy],
    from: -HALF_CORE,
    to: HALF_CORE,
  }));
  return { middle: [x, y], angle, strokes };
}

/** Lengthens a stroke both ways until it meets another. */
function grow(stroke: Stroke, neighbours: ReturnType<typeof neighboursOf>): void {
  const [dx, dy] = stroke.direction;
  [stroke.from, stroke.to] = [-HALF_STROKE, HALF_STROKE];
  for (const { bundle, shift } of neighbours) {
    for (const { middle, direction, from, to } of bundle.strokes) {
      const [x, y] = [middle[0] + shift[0] - stroke.middle[0], middle[1] + shift[1] - stroke.middle[1]];
      const turn = dx * direction[1] - dy * direction[0];
      const [own, theirs] = [(x * direction[1] - y * direction[0]) / turn, (x * dy - y * dx) / turn];
      if (!(theirs >= from && theirs <= to)) continue;
      if (own > 0) stroke.to = Math.min(stroke.to, own);
      else stroke.from = Math.max(stroke.from, own);
    }
  }
}

/** Path data for a bundle, relative to its lattice point. */
function relativePath({ strokes }: Bundle): string {
  const ends = strokes.flatMap(({ middle: [x, y], direction: [dx, dy], from, to }) =>
    [from, to].map((along): Point => [units(x + dx * along), units(y + dy * along)]),
  );
  const steps = ends.map(([x, y], i) => {
    const [lastX, lastY] = ends[i - 1] ?? [0, 0];
    return `${i % 2 ? " " : "m"}${x - lastX} ${y - lastY}`;
  });
  return steps.join("").replaceAll(" -", "-");
}

function weave(): { middle: Point; path: string }[] {
  const stream = new Stream("hatching");
  const bundles: Bundle[] = [];
  for (let slot = 0; slot < REPEAT * REPEAT; slot++) {
    const taken = neighboursOf(bundles, slot).map(({ bundle }) => bundle.angle);
    bundles.push(newBundle(stream, taken));
  }
  for (const slot of stream.shuffled([...bundles.keys()])) {
    const neighbours = neighboursOf(bundles, slot);
    for (const stroke of atWrapped(bundles, slot).strokes) grow(stroke, neighbours);
  }
  return bundles.map((bundle) => ({ middle: bundle.middle, path: relativePath(bundle) }));
}

let woven: ReturnType<typeof weave> | undefined;

/**
 * Path data for the hatching on the left of each ring. It comes in patches, so that a browser can skip those out of
 * view. A bundle depends on nothing but its place, so the hatching hints at nothing behind a wall.
 */
export function hatching(rings: readonly Point[][]): string[] {
  const tile = (woven ??= weave());
  const patches = new Map<number, { slots: Set<number>; data: string }>();
  const margin = REACH + JITTER;
  for (const edge of rings.flatMap(edgesOf)) {
    const box = boxOf(edge);
    const length = distance(edge[0], edge[1]);
    for (let row = Math.ceil((box[1] - margin) / PITCH); row * PITCH <= box[3] + margin; row++) {
      for (let column = Math.ceil((box[0] - margin) / PITCH); column * PITCH <= box[2] + margin; column++) {
        const slot = slotOf(column, row);
        const { middle, path } = atWrapped(tile, slot);
        const place: Point = [column * PITCH + middle[0], row * PITCH + middle[1]];
        if (cross(edge[0], edge[1], place) > REACH_INSIDE * length || project(place, edge).away > REACH) continue;
        const key = Math.floor(column / REPEAT) * MOST_PATCHES + Math.floor(row / REPEAT);
        let patch = patches.get(key);
        if (!patch) patches.set(key, (patch = { slots: new Set(), data: "" }));
        if (patch.slots.has(slot)) continue;
        patch.slots.add(slot);
        patch.data += `M${units(column * PITCH)} ${units(row * PITCH)}${path}`;
      }
    }
  }
  return [...patches.values()].map(({ data }) => data);
}
