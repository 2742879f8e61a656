// What a schema cannot see: whether the parts of a plan agree with each other.
import { project } from "../plan/boundary";
import type { Feature } from "../plan/feature";
import { areaOf, atWrapped, type Box } from "../plan/geometry";
import { spacesOf, type Doorway, type Level, type Point, type Space } from "../plan/model";
import { quote } from "../text/input-error";
import { hasString } from "../text/translate";

/** In cells. Far more than rounding, so that only damage is refused. */
const LEEWAY = 0.5;
/** The key has no words of its own for these. */
const NAMED_KINDS: readonly Feature["kind"][] = ["fixture", "tram", "waste"];

const isWithin = (point: Point, box?: Box): boolean =>
  !box ||
  (point[0] > box[0] - LEEWAY &&
    point[1] > box[1] - LEEWAY &&
    point[0] < box[2] + LEEWAY &&
    point[1] < box[3] + LEEWAY);

function isOnOutline(point: Point, { outline }: Space): boolean {
  return outline.some((corner, i) => project(point, [corner, atWrapped(outline, i + 1)]).away < LEEWAY);
}

function isWhole({ kind, name, prop, blocks, corners }: Feature, bounds?: Box): boolean {
  if (!corners.every((corner) => isWithin(corner, bounds))) return false;
  if (kind === "prop") return prop !== undefined && (!blocks || hasString(`key.props.${prop}`));
  return name !== undefined || !NAMED_KINDS.includes(kind);
}

function spaceFault({ outline, features }: Space, bounds?: Box): string | undefined {
  if (areaOf(outline) <= 0 || !outline.every((corner) => isWithin(corner, bounds))) return "outline";
  const broken = features.findIndex((feature) => !isWhole(feature, bounds));
  return broken < 0 ? undefined : `features.${broken}`;
}

function joins({ from, to, near, far, unexplored }: Doorway, spaces: ReadonlyMap<string, Space>): boolean {
  const [start, end] = [spaces.get(from), spaces.get(to)];
  const meets = (mouth: readonly Point[], space?: Space): boolean =>
    !space || mouth.every((point) => isOnOutline(point, space));
  const known = Number(Boolean(start)) + Number(Boolean(end));
  return from !== to && known === (unexplored ? 1 : 2) && meets(near, start) && meets(far, end);
}

function levelFault(level: Level): string | undefined {
  for (const list of ["rooms", "passages"] as const) {
    for (const [i, space] of level[list].entries()) {
      const fault = spaceFault(space, level.bounds);
      if (fault) return `${list}.${i}.${fault}`;
    }
  }
  const spaces = new Map(spacesOf(level).map((space) => [space.id, space]));
  if (!spaces.size) return "rooms";
  const loose = level.doorways.findIndex((doorway) => !joins(doorway, spaces));
  return loose < 0 ? undefined : `doorways.${loose}`;
}

/** The path of the first part of some levels that does not agree with the rest. */
export function disagreementIn(levels: readonly Level[]): string | undefined {
  const seen = new Set<string>();
  for (const [i, level] of levels.entries()) {
    if (level.number !== i + 1) return `levels.${i}.number`;
    const twice = spacesOf(level).find(({ id }) => seen.size === seen.add(id).size);
    if (twice) return `levels.${i} (${quote(twice.id)})`;
    const fault = levelFault(level);
    if (fault) return `levels.${i}.${fault}`;
  }
  return undefined;
}
