import { around, contains, rounded } from "./geometry";
import type { Point } from "./model";
import { across, along, pointAt, reversed, type Front } from "./front";

/** How far a wall may slant across a doorway, in cells. */
const MAX_SLANT = 2;

/** The piece of an outline that a doorway cuts away. */
export interface Mouth {
  /** From left to right. */
  points: Point[];
  /** Its least and greatest `u`. */
  first: number;
  last: number;
}

/** Where a doorway dug from `front` would break into a clockwise outline, if a token could walk in there. */
export function mouthAhead(outline: readonly Point[], { heading, u: start, left, right }: Front): Mouth | undefined {
  const ring = outline.map((point): Point => [along(heading, point), across(heading, point)]);
  // The edges that face the front run from right to left.
  const firstHit = (v: number, inward: number): { edge: number; u: number } | undefined => {
    let best;
    for (const [edge, [ua, va]] of ring.entries()) {
      const [ub, vb] = around(ring, edge + 1);
      if (va <= v + inward || vb >= v + inward) continue;
      const u = ua + ((ub - ua) * (v - va)) / (vb - va);
      if (u >= start && u < (best?.u ?? Infinity)) best = { edge, u };
    }
    return best;
  };
  const [atLeft, atRight] = [firstHit(left, 1e-6), firstHit(right, -1e-6)];
  if (!atLeft || !atRight) return undefined;

  const path: Point[] = [[atLeft.u, left]];
  for (let i = atLeft.edge; (i - atRight.edge) % ring.length !== 0; i--) {
    const corner = around(ring, i);
    if (corner[1] <= around(path, -1)[1] || corner[1] >= right) return undefined;
    path.push(corner);
  }
  path.push([atRight.u, right]);

  const depths = path.map(([u]) => u);
  const [first, last] = [Math.min(...depths), Math.max(...depths)];
  if (last - first > MAX_SLANT) return undefined;
  // Near a sharp corner a doorway would only graze the room.
  const isFloor = (depth: number): boolean => contains(ring, [Math.ceil(last) + depth, (left + right) / 2]);
  if (last > first && !(isFloor(0.5) && isFloor(1.5))) return undefined;
  return { points: path.map(([u, v]) => rounded(pointAt(heading, u, v))), first, last };
}

/** The same for the outline that `front` looks out of. */
export function mouthBehind(outline: readonly Point[], front: Front): Mouth | undefined {
  const mouth = mouthAhead(outline, reversed(front));
  return mouth && { points: mouth.points.toReversed(), first: -mouth.last, last: -mouth.first };
}

export const isFlat = ({ first, last }: Mouth): boolean => first === last;
