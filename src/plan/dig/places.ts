import type { Stream } from "../../dice/stream";
import type { Heading } from "../model";
import { across, ahead, along, isDiagonal, sideOf, SQUARE_HEADINGS, type Front } from "../front";
import { mouthBehind } from "../mouth";
import { SIDES } from "./rules";
import type { DugPassage, DugRoom, DugSpace } from "./site";

/** The fronts of `width` along `front`, in random order. Those in a corner are left out where there are others. */
export function placesAlong(front: Front, stream: Stream, width = 1): Front[] {
  const { heading, u, left, right } = front;
  if (right - left < width) return [front];
  const margin = right - left > width + 1 ? 1 : 0;
  const places = [];
  for (let v = left + margin; v + width <= right - margin; v++) places.push({ heading, u, left: v, right: v + width });
  return stream.shuffled(places);
}

/** Where a door could stand in the wall of a room that faces `heading`. */
export function placesInWall({ outline, kind }: DugRoom, heading: Heading, stream: Stream, width = 1): Front[] {
  const widths = outline.map((point) => across(heading, point));
  const u = Math.ceil(Math.max(...outline.map((point) => along(heading, point))));
  const wall = { heading, u, left: Math.ceil(Math.min(...widths)), right: Math.floor(Math.max(...widths)) };
  const places = placesAlong(wall, stream, width);
  if (kind === "rectangle") return places;
  return places.flatMap((place) => {
    const mouth = mouthBehind(outline, place);
    return mouth ? [{ ...place, u: Math.ceil(mouth.last) }] : [];
  });
}

function placesInPassage({ stretches }: DugPassage): Front[] {
  return stretches
    .filter(({ end, length, sealed }) => length === 1 && !sealed && !isDiagonal(end.heading))
    .flatMap(({ end }) => [SIDES.left, SIDES.right].map((side) => sideOf(ahead(end, -1), side)));
}

/** Everywhere that a door could stand in a space, in random order. */
export function placesAround(space: DugSpace, stream: Stream): Front[] {
  if (space.type === "passage") return stream.shuffled(placesInPassage(space));
  return stream.shuffled(SQUARE_HEADINGS).flatMap((heading) => placesInWall(space, heading, stream));
}
