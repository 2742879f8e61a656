import { Stream } from "../../../dice/stream";
import { stretchesOf } from "../../../plan/boundary";
import { atWrapped, distance, edgesOf } from "../../../plan/geometry";
import type { Level, Point, Segment } from "../../../plan/model";
import { DUNGEON_PEN, markOf } from "../../kit/figures";
import { placer } from "../../kit/shapes";
import type { Mark } from "../../mark";
import { WALL_WIDTH } from "../ink";

const { line } = DUNGEON_PEN;

/** In cells. The rough line always overlaps the wall's own ink, so that the two make one. */
const STEP = 0.3;
const SWAY = 0.16;
const WIDTH = WALL_WIDTH * 0.9;

function roughened([a, b]: Segment): Point[] {
  const stream = new Stream("crag", ...a);
  const length = distance(a, b);
  const count = Math.round(length / STEP);
  const bumps = Array.from({ length: Math.max(0, count - 1) }, (_, i): Point => [
    ((i + 1 + stream.between(-0.3, 0.3)) * length) / count,
    stream.between(0.2, 1) * (i % 2 ? -SWAY : SWAY),
  ]);
  return [a, ...bumps.map(placer(a, b))];
}

/** A ragged line over each stretch of cave wall. It takes no notice of secret doors. */
export function cragMarks(level: Level): Mark[] {
  const caves = level.rooms.filter(({ kind }) => kind === "cave");
  const doorways = level.doorways.filter(({ kind }) => kind !== "secret");
  return stretchesOf({ ...level, rooms: caves, passages: [], doorways }).flatMap(({ space, points, after }): Mark[] => {
    const edges = edgesOf(points)
      .slice(0, -1)
      .filter((edge) => distance(...edge));
    const ragged = [...edges.flatMap(roughened), atWrapped(points, -1)];
    const id = `crag ${space.id} ${after?.doorway.id ?? ""}`;
    return edges.length ? [markOf(id, "feature", line(ragged, "ink", WIDTH))] : [];
  });
}
