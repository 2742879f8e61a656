// Lays a level's rooms on the mat, one at a time.
import type { Stream } from "../../dice/stream";
import type { Box } from "../../plan/geometry";
import { Mat, ORIGIN, type Piece } from "./mat";
import { lay, place, type Newcomer } from "./place";
import { isPit, isSpan, waysOn, type RoomSpec } from "./rooms";
import { shapesFor } from "./shapes";
import { middleOf } from "./stretch";

const LEAST_ROWS = 30;
const SLACK = 1.3;
/** Rows kept free beside the biggest room, and beside the elevator from above. */
const MARGIN = 8;
const HOSTS = { required: 8, optional: 4, outermost: 2 };
/** A room that so many others could not lie against is only tried as a last resort. */
const MAX_MISSES = 3;
/** Dead ends wait while fewer rooms than this have exits to spare. */
const LEAST_OPEN = 4;
/** How many places a misfit goes back in the queue. */
const WAIT = 4;
/** Spans are spread through this much of the queue, so that rooms are left to lie beyond the last. */
const SPAN_SHARE = 0.7;

/** The elevator from the level above, and the cells that it must lie on. */
export interface Anchor {
  spec: RoomSpec;
  box: Box;
}

function matFor(specs: readonly RoomSpec[], lane: number, stream: Stream, anchor?: Anchor): Mat {
  const shapes = specs.flatMap((spec) => (isSpan(spec) ? [] : shapesFor(spec, lane, 0, stream).slice(0, 1)));
  const area = shapes.reduce((sum, { cells }) => sum + cells.length, 0);
  const longest = Math.max(0, ...shapes.flatMap(({ box }) => box));
  const rows = Math.max(LEAST_ROWS, longest + 2 * MARGIN, Math.ceil(Math.sqrt(SLACK * area)));
  const top = ORIGIN[1] - Math.floor(rows / 2);
  if (!anchor) return new Mat(top, rows, lane);
  return new Mat(Math.max(Math.min(top, anchor.box[1] - MARGIN), anchor.box[3] + MARGIN - rows), rows, lane);
}

/** As rolled, but with spans spread out, and last the small dead ends that can fill any gap. */
function queueOf(specs: readonly RoomSpec[]): RoomSpec[] {
  const isLast = ({ kind }: RoomSpec): boolean => kind === "vestibule" || kind === "elevator";
  const spans = specs.filter(isSpan);
  const queue = specs.filter((spec) => !isSpan(spec) && !isLast(spec));
  const gap = (SPAN_SHARE * (queue.length + spans.length)) / (spans.length + 1);
  for (const [i, span] of spans.entries()) queue.splice(Math.floor((i + 1) * gap), 0, span);
  return [...queue, ...specs.filter((spec) => !isSpan(spec) && isLast(spec))];
}

/** Where the party boards: if there is one, a room of three exits or more that they can stand up in. */
function startAmong(specs: readonly RoomSpec[]): RoomSpec | undefined {
  const merit = (spec: RoomSpec): number =>
    spec.rule === "crawl" || isSpan(spec) || spec.shape === "hall" ? 1.5 : Math.min(2, waysOn(spec));
  return specs.filter((spec) => !isPit(spec)).sort((a, b) => merit(b) - merit(a))[0];
}

function shortlist(open: readonly Piece[], outward: boolean): Set<Piece> {
  const owing = open.filter(({ slots }) => slots[0]?.required);
  const others = open.filter(({ slots }) => !slots[0]?.required);
  const westmost = outward ? open.toSorted((a, b) => a.shape.box[0] - b.shape.box[0]) : [];
  const eastmost = outward ? open.toSorted((a, b) => b.shape.box[2] - a.shape.box[2]) : [];
  return new Set([
    ...owing.slice(0, HOSTS.required),
    ...others.slice(0, HOSTS.optional),
    ...westmost.slice(0, HOSTS.outermost),
    ...eastmost.slice(0, HOSTS.outermost),
  ]);
}

/** Yields the number of rooms laid so far. Returns nothing if some room found no place. */
export function* fitRooms(
  specs: readonly RoomSpec[],
  lane: number,
  stream: Stream,
  anchor?: Anchor,
): Generator<number, Mat | undefined> {
  const mat = matFor(specs, lane, stream, anchor);
  const start = anchor?.spec ?? startAmong(specs);
  if (!start) return undefined;
  const shape = stream.pick(shapesFor(start, lane, mat.rows, stream));
  const [x, y] = middleOf(shape.box);
  const [left, top] = anchor?.box ?? [ORIGIN[0] - Math.floor(x), ORIGIN[1] - Math.floor(y)];
  lay(mat, start, shape, [left, top]);
  const queue = queueOf(specs.filter((spec) => spec !== start)).map((spec): Newcomer => ({
    spec,
    shapes: shapesFor(spec, lane, mat.rows, stream),
  }));
  // Those that have found no place since the mat last changed.
  const misfits = new Set<Newcomer>();
  while (queue.length) {
    yield mat.pieces.length;
    const hosts = mat.pieces.filter(({ spec, slots }) => slots.length && !isPit(spec));
    const open = hosts.filter(({ misses }) => misses < MAX_MISSES);
    const untried = queue.filter((newcomer) => !misfits.has(newcomer));
    const next = (open.length < LEAST_OPEN && untried.find(({ spec }) => waysOn(spec) > 0)) || untried[0];
    if (!next || !hosts.length) return undefined;
    const at = queue.indexOf(next);
    queue.splice(at, 1);
    const spanWaits = queue.slice(0, 2 * WAIT).some(({ spec }) => isSpan(spec));
    const search = { mat, stream, spanWaits };
    const likely = shortlist(open, spanWaits || isSpan(next.spec) || mat.pieces.some(({ spec }) => isSpan(spec)));
    const unlikely = hosts.filter((host) => !likely.has(host));
    if (place(search, next, likely) || place(search, next, unlikely)) misfits.clear();
    else {
      misfits.add(next);
      queue.splice(at + WAIT, 0, next);
    }
  }
  return mat;
}
