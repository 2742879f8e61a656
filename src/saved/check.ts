// Checks a plan: its version, its schema, and then whether its parts agree with each other.
import * as v from "valibot";
import { project } from "../plan/boundary";
import { LEVEL_WAYS, type Feature } from "../plan/feature";
import { areaOf, atWrapped, type Box } from "../plan/geometry";
import { kindOf } from "../plan/kind";
import { spacesOf, type Doorway, type Dungeon, type Level, type Point, type Space } from "../plan/model";
import { checkRows } from "../stocking/sources/check";
import { InputError, quote } from "../text/input-error";
import { hasString } from "../text/translate";
import { migrate, PLAN_FORMAT } from "./migrate";
import { DUNGEON } from "./plan-schema";

const VERSIONED = v.object({ schemaVersion: v.number() });
/** In cells. Far more than rounding, so that only damage is refused. */
const LEEWAY = 0.5;
/** The journal has no standard name for these kinds, so each must carry its own. */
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

function isWhole({ kind, name, prop, blocks, corners, link, unexplored }: Feature, bounds?: Box): boolean {
  if ((link || unexplored) && kind !== "landing" && !LEVEL_WAYS.includes(kind)) return false;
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
function disagreementIn(levels: readonly Level[]): string | undefined {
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

export const damaged = (path: string): InputError => new InputError("plan.damaged", { path });

/**
 * The plan itself if it is whole, or an up-to-date copy of one that an earlier release saved. Throws an `InputError` if
 * it is newer, or that says where it is damaged.
 */
export function checkDungeon(given: unknown): Dungeon {
  if (!v.is(VERSIONED, given)) throw new InputError("plan.missing");
  const value = migrate(given, PLAN_FORMAT);
  const result = v.safeParse(DUNGEON, value, { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? "levels");
  // The parsed copy reorders keys and drops unknown ones, and a plan must be saved again byte for byte.
  const dungeon = value as Dungeon;
  const { options, levels, exploration, sources } = dungeon;
  // An overland square has no size in feet or metres.
  if (kindOf(dungeon).indoors && options.units !== "ft" && options.units !== "m") throw damaged("options.units");
  const path = disagreementIn(levels) ?? disagreementIn(exploration?.levels ?? []);
  if (path) throw damaged(path);
  for (const source of sources ?? []) checkRows(source);
  return dungeon;
}
