import { sortedBy } from "../../util/lists";
import { memoize } from "../../util/memoize";
import { LEVEL_WAYS, type Feature } from "../feature";
import { cellsIn, clearIn } from "../floor-cells";
import { boxOf, distance } from "../geometry";
import { letterPassages } from "../letters";
import { isRoom, spacesOf, type Level, type Point, type Space } from "../model";
import { rockOf, type LevelRock } from "../rock";
import { linkEnds, noteChoice, type WayEnd } from "./ends";
import { digTunnel } from "./tunnel";

/** How far, in cells, a way may slide along its passage to find a place below or above. In a room it may lie anywhere. */
const SLIDE_IN_PASSAGE = 5;
const TUNNEL_TRIES = 24;

/** A stocked level may be in play, so nothing on it moves and nothing more is dug there. */
const isFinished = ({ rooms }: Level): boolean => rooms.some(({ stock }) => stock);

/** The places that a way could slide to in its own space, nearest first, starting with where it is. */
function placesFor({ level, space, feature }: WayEnd): Feature["corners"][] {
  if (isFinished(level)) return [feature.corners];
  const [left, top] = boxOf(feature.corners);
  const away = (cell: Point): number => distance(cell, [left, top]);
  const shifted = (cell: Point): Feature["corners"] =>
    feature.corners.map(([x, y]) => [x - left + cell[0], y - top + cell[1]]) as Feature["corners"];
  const others = { ...space, features: space.features.filter((other) => other !== feature) };
  const cells = cellsIn(space.outline).filter(
    (cell) => away(cell) > 0 && (isRoom(space) || away(cell) <= SLIDE_IN_PASSAGE),
  );
  const isClear = clearIn(level, others);
  return [
    feature.corners,
    ...sortedBy(cells, away)
      .map(shifted)
      .filter((corners) => isClear(boxOf(corners))),
  ];
}

/** Where a way can come out on another level, and in which space. A tunnel is dug to it if no floor lies there. */
function findLanding(end: WayEnd, level: Level, rock: LevelRock): [Feature["corners"], Space] | undefined {
  const places = placesFor(end);
  const clearOf = memoize((space: Space) => clearIn(level, space));
  const onFloor = places.flatMap((corners): [Feature["corners"], Space][] => {
    const box = boxOf(corners);
    const owner = rock.ownerAt([box[0], box[1]]);
    return owner && !("sill" in owner) && clearOf(owner)(box) ? [[corners, owner]] : [];
  });
  const landing = onFloor.find(([, space]) => isRoom(space) === (end.feature.lands !== "passage")) ?? onFloor[0];
  if (landing || isFinished(level)) return landing;
  for (const corners of places.slice(0, TUNNEL_TRIES)) {
    const tunnel = digTunnel(level, rock, { ...end.feature, corners });
    if (tunnel) return [corners, tunnel];
  }
  return undefined;
}

function linkWays(from: Level, to: Level, side: number): void {
  const way = to.number > from.number ? "down" : "up";
  const ends = spacesOf(from).flatMap((space) =>
    space.features
      .filter((feature) => feature.way === way && !feature.link && LEVEL_WAYS.includes(feature.kind))
      .map((feature): WayEnd => ({ level: from, space, feature })),
  );
  if (!ends.length) return;
  const rock = rockOf(to, side);
  for (const end of ends) {
    const { feature } = end;
    const [corners, space] = findLanding(end, to, rock) ?? [];
    if (!corners || !space) {
      feature.choked = true;
      noteChoice(end.space, "choked", "blocked");
      continue;
    }
    if (feature.lands && isRoom(space) !== (feature.lands === "room")) noteChoice(end.space, "landsElsewhere", "moved");
    feature.corners = corners;
    linkEnds(end, to, space);
  }
}

/** Gives every way between two levels its far end: on floor that lies there, else in a new passage, else none. */
export function linkLevels(upper: Level, lower: Level, side: number): void {
  linkWays(upper, lower, side);
  linkWays(lower, upper, side);
  letterPassages(upper);
  letterPassages(lower);
}
