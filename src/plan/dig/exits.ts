import { t } from "../../text/translate";
import { join, lengthsFrom, thresholdAt, type Threshold } from "./doorways";
import type { Front } from "../front";
import { digPassage } from "./passages";
import { placesAround } from "./places";
import { digRoom, facesFreeSquare } from "./rooms";
import type { BeyondSpec } from "./rules";
import { noteDeparture, type DugSpace, type PendingExit, type DigSite } from "./site";

/** A door is moved or forced only to a wall that faces this many free cells a side. */
const OPEN_GROUND = 8;

/** Whether `attempt` succeeds at any threshold from one index up to another. */
type Thresholds = (attempt: (at: Threshold) => boolean, first?: number, past?: number) => boolean;

/** The thresholds at some places, each worked out when it is first asked for: the first nearly always serves. */
function thresholdsAt(
  from: DugSpace,
  places: readonly Front[],
  door: Threshold["door"],
  suits?: PendingExit["suits"],
): Thresholds {
  const known: (Threshold | false)[] = [];
  return (attempt, first = 0, past = places.length) => {
    for (let i = first; i < Math.min(past, places.length); i++) {
      const place = places[i] as Front;
      const threshold = (known[i] ??= (suits?.(place) !== false && thresholdAt(from, place, door)) || false);
      if (threshold && attempt(threshold)) return true;
    }
    return false;
  };
}

function digBeyond(
  site: DigSite,
  threshold: Threshold,
  beyond: BeyondSpec,
  { roller, roll }: PendingExit,
): DugSpace | undefined {
  return beyond.passage
    ? digPassage(site, threshold, beyond.passage, beyond.parallel === true, roll)
    : digRoom(site, threshold, roller, beyond.room);
}

/** Opens a door: on something new, else on something near, else not at all. Answers whether it was made. */
function openDoor(site: DigSite, exit: PendingExit, mayJoin: boolean): boolean {
  const { from, places, roll, roller, secret } = exit;
  const { rules } = site.request;
  const { door, rolls: doorRolls } = secret ? { door: { kind: "secret" as const }, rolls: [] } : rules.door(roller);
  const mayDig = !exit.open && site.mayGrow(from.hidden || door.kind === "secret");
  const beyond = mayDig ? rules.beyond(roller, from.type === "passage" ? from.spec : undefined) : undefined;
  const rolls = [...doorRolls, ...(beyond?.rolls ?? [])];
  const anywhere = thresholdsAt(from, places, door, exit.suits);
  const dig = (threshold: Threshold): boolean => {
    const space = beyond && digBeyond(site, threshold, beyond, exit);
    space?.rolls.unshift(...(roll.die ? [] : [roll]), ...rolls);
    return space !== undefined;
  };

  // The first place is where the dice put the door. Joining comes before trying the rest, because it makes loops.
  if (anywhere(dig, 0, 1)) return true;
  const joined = mayJoin && anywhere((threshold) => join(site, threshold));
  if (!joined && beyond && anywhere(dig, 1)) return true;
  if (mayJoin) {
    from.rolls.push(...rolls, ...(beyond?.passage?.rolls ?? []));
    noteDeparture(beyond?.rolls.at(-1), "blocked");
  }
  if (joined) noteDeparture(roll, "joined");
  return joined;
}

/** A passage that leaves a room with no door. If it has no space, it may still join something through one. */
function openPassage(site: DigSite, { from, roll, open: way }: PendingExit): boolean {
  if (!way || !site.mayGrow(from.hidden)) return false;
  const anywhere = thresholdsAt(from, way.places, { kind: "open" });
  return anywhere((at) => digPassage(site, at, way.spec, false, roll) !== undefined);
}

export function openExit(site: DigSite, exit: PendingExit): void {
  if (openPassage(site, exit) || openDoor(site, exit, true)) return;
  if (exit.secret || exit.from.hidden || exit.from.type === "passage") noteDeparture(exit.roll, "dropped");
  else site.dropped.push(exit);
}

/** An exit from anywhere in a space that faces open ground. It has no places if there is nowhere. */
function towardOpenGround(
  site: DigSite,
  from: DugSpace,
  roll: PendingExit["roll"],
  roller: PendingExit["roller"],
): PendingExit {
  const gaps = lengthsFrom(from);
  const suits = (place: Front): boolean => gaps.some((gap) => facesFreeSquare(site, place, gap, OPEN_GROUND));
  const all = placesAround(from, roller);
  const first = all.findIndex(suits);
  return { from, places: first < 0 ? [] : all.slice(first), suits, roll, roller };
}

/** Gives a dropped door another wall of its room. */
export function moveDoor(site: DigSite): boolean {
  for (let exit = site.dropped.shift(); exit; exit = site.dropped.shift()) {
    const moved = openDoor(site, towardOpenGround(site, exit.from, exit.roll, exit.roller), false);
    noteDeparture(exit.roll, moved ? "moved" : "dropped");
    if (moved) return true;
  }
  return false;
}

/** A door may roll a secret one, or a passage too wide for the place, so each space gets a few tries. */
const FORCING_TRIES = 4;

/** Adds a door that no table rolled: to a room in plain sight if possible. Spaces found to be walled in join `spent`. */
export function forceDoor(site: DigSite, spent: Set<DugSpace>): boolean {
  const roller = site.roller(site.nextId("X"));
  const unspent = (spaces: readonly DugSpace[]): DugSpace[] =>
    roller.shuffled(spaces.filter((space) => !space.hidden && !spent.has(space)));
  for (const from of [...unspent(site.rooms), ...unspent(site.passages)]) {
    const roll = { table: t("rolls.fitting"), die: "", total: 0, row: t("rolls.forcedDoor") };
    noteDeparture(roll, "forced");
    const exit = towardOpenGround(site, from, roll, roller);
    for (let tries = 0; exit.places.length && tries < FORCING_TRIES; tries++)
      if (openDoor(site, exit, false)) return true;
    spent.add(from);
  }
  return false;
}
