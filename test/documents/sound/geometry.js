// Plane geometry in pixels. It shares nothing with src/, so that a mistake there cannot hide itself.

export const distance = (a, b) => Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
export const between = ([a, b], share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
export const shifted = ([x, y], [dx, dy], by) => [x + dx * by, y + dy * by];

/** Positive when `p` is to the right of someone walking along the segment on screen. */
export const sideOf = ([a, b], p) => (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);

export function normalOf([a, b]) {
  const length = distance(a, b);
  return [(b[1] - a[1]) / length, (a[0] - b[0]) / length];
}

export function distanceTo(segment, p) {
  const [a, b] = segment;
  const along = ((p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
  return distance(p, between(segment, Math.min(1, Math.max(0, along || 0))));
}

/** Whether two segments have a point in common, without lying on one line. */
export function meet(one, other) {
  const [p, q] = [sideOf(one, other[0]), sideOf(one, other[1])];
  return p * q <= 0 && p !== q && sideOf(other, one[0]) * sideOf(other, one[1]) <= 0;
}

/** The middles of equal pieces of a segment, none longer than `step`. */
export function samplesOf(segment, step) {
  const count = Math.ceil(distance(...segment) / step);
  const samples = [];
  for (let i = 0; i < count; i++) samples.push(between(segment, (i + 0.5) / count));
  return samples;
}

export const edgesOf = (line) => line.slice(1).map((point, i) => [line[i], point]);

export function boxOf(points, margin = 0) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

export const inBox = (box, p) => p[0] >= box[0] && p[1] >= box[1] && p[0] <= box[2] && p[1] <= box[3];

export function inRing(ring, p) {
  let inside = false;
  for (let i = 0, a = ring.at(-1); i < ring.length; a = ring[i++]) {
    const b = ring[i];
    if (a[1] > p[1] !== b[1] > p[1] && p[0] < a[0] + ((p[1] - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}
