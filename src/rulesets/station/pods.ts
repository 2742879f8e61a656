import type { Box } from "../../plan/geometry";
import type { Segment } from "../../plan/model";
import { frontages } from "./exits";
import type { PlacedRoom } from "./mat";
import { boxAlong } from "./stretch";

/** Each pod in a row, from west to east or north to south. Other rooms have none. */
export function podsOf({ spec, shape }: PlacedRoom): Box[] {
  const front = spec.shape === "pods" && shape.walls.find(({ takes }) => takes === "side");
  return front ? frontages(spec, front, front).map((part) => boxAlong(part, spec.sizes[2])) : [];
}

export function partitionsOf(pods: readonly Box[]): Segment[] {
  return pods
    .slice(1)
    .map(([left, top, right, bottom]) => [[left, top], left === pods[0]?.[0] ? [right, top] : [left, bottom]]);
}
