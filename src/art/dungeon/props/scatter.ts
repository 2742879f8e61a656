// Pebbles, cracks and bones, for pictures only. They take no notice of secret doors or traps, and so hint at none.
import { Stream } from "../../../dice/stream";
import { project } from "../../../plan/boundary";
import { atWrapped, contains, cross, distance, edgesOf, simplified } from "../../../plan/geometry";
import { isRoom, spacesOf, type Level, type Point, type Space } from "../../../plan/model";
import { markOf, moved, placed } from "../../kit/figures";
import { ORIGIN, path, placer, shifted, star } from "../../kit/shapes";
import type { Mark } from "../../mark";
import { fineLines, fineSolids, type Sketch } from "./sketch";

/** Cells of wall to each piece of litter. */
const SPACING = { cave: 3, room: 9, passage: 16 };
const SPILL_TRIES = 44;
/** One corner of a room in so many has a spill. */
const SPILL_ODDS = 5;
const CLEARANCE = 0.3;
// prettier-ignore
const BONE = path(-0.2, -0.07, -0.13, -0.025, 0.13, -0.025, 0.2, -0.07, 0.2, 0.07, 0.13, 0.025, -0.13, 0.025, -0.2, 0.07);

/** Sketched from a wall at (0, 0), with the floor below. */
type Litter = (stream: Stream) => Sketch;

const pebbles: Litter = (stream) =>
  Array.from({ length: stream.int(3, 6) }, (_, i) => {
    const radius = stream.between(0.1, 0.19) / (1 + i / 4);
    const pebble = star(ORIGIN, stream.int(5, 7), [radius, radius * 0.75, radius * 0.95]);
    const aside = (i % 2 ? 1 : -1) * (i * 0.13 + stream.between(0, 0.1));
    return fineSolids("stone", shifted(pebble, aside, stream.between(0.28, 0.4 + i * 0.12)));
  }).flat();

const crack: Litter = (stream) => {
  const lean = stream.between(-0.2, 0.2);
  const step = (i: number): Point => [lean * i + stream.between(-0.13, 0.13), 0.05 + i * 0.26];
  const fork = step(2);
  const twig = shifted(path(0, 0, 0.22, 0.08, 0.34, 0.3), ...fork);
  return fineLines([step(0), step(1), fork, step(3), step(4)], twig);
};

const bones: Litter = (stream) =>
  [-1, 1].flatMap((x) => {
    const at: Point = [x * 0.3, stream.between(0.4, 0.9)];
    return fineSolids("slab", BONE.map(placer(at, [stream.between(-4, 4), 2])));
  });

/** Stones that have come down in a corner, the largest nearest to it. The other wall runs down from (0, 0). */
const spill: Litter = (stream) => {
  const reach = stream.between(1.6, 2.8);
  const stones: { at: Point; radius: number }[] = [];
  for (let tries = 0; tries < SPILL_TRIES; tries++) {
    const [out, share] = [(reach * (tries + 1)) / SPILL_TRIES, stream.between(0, 1)];
    const radius = stream.between(0.6, 1) * (0.3 - (0.24 * out) / reach);
    const lean = share * share * (3 - 2 * share);
    const at: Point = [0.1 + radius + out * lean, 0.1 + radius + out * (1 - lean)];
    if (stones.every((other) => distance(at, other.at) > radius + other.radius + out * 0.06))
      stones.push({ at, radius });
  }
  return fineSolids(
    "stone",
    ...stones.map(({ at, radius }) =>
      star(ORIGIN, stream.int(5, 7), [radius, radius * 0.8, radius]).map(placer(at, [0, 0])),
    ),
  );
};

const LITTER = [pebbles, pebbles, pebbles, pebbles, crack, crack, crack, bones];

function scatterIn(space: Space, mouths: readonly Point[][]): Sketch {
  const { id, outline, features } = space;
  const spacing = isRoom(space) ? SPACING[space.kind === "cave" ? "cave" : "room"] : SPACING.passage;
  const things = [
    ...mouths,
    ...features.filter(({ kind }) => kind !== "trap" && kind !== "gallery").map(({ corners }) => corners),
  ];
  const edges = things.flatMap(edgesOf);
  const isBare = (point: Point): boolean =>
    contains(outline, point) &&
    !things.some((ring) => contains(ring, point)) &&
    !edges.some((edge) => project(point, edge).away < CLEARANCE);
  const ring = simplified(outline);
  return edgesOf(ring).flatMap(([a, b], index) => {
    const stream = new Stream("scatter", id, ...a);
    const length = distance(a, b);
    const count = Math.floor(length / spacing + stream.between(0, 1));
    const before = atWrapped(ring, index - 1);
    const isSquare = cross(before, a, b) > 0.95 * length * distance(before, a);
    if (isRoom(space) && isSquare && Math.min(length, distance(before, a)) > 4 && stream.int(1, SPILL_ODDS) === 1) {
      const stones = moved(spill(stream), placer(a, b));
      return stones.filter(({ points }) => points.every(isBare));
    }
    return Array.from({ length: count }, (_, i) => {
      const along = ((i + stream.between(0.1, 0.9)) * length) / count;
      const figures = moved(placed(stream.pick(LITTER)(stream), [along, 0]), placer(a, b));
      return figures.every(({ points }) => points.every(isBare)) ? figures : [];
    }).flat();
  });
}

export function scatterMarks(level: Level): Mark[] {
  const plain = level.doorways.filter(({ kind }) => kind !== "secret");
  // The scraps of floor in a legend have no height.
  return spacesOf(level)
    .filter(({ height }) => height)
    .flatMap((space) => {
      const mouths = plain.flatMap(({ from, to, near, far }) =>
        from === space.id ? [near] : to === space.id ? [far] : [],
      );
      return scatterIn(space, mouths).map((figure, i) => markOf(`scatter ${space.id} ${i}`, "feature", figure));
    });
}
