import { t } from "../../text/translate";
import { join, lengthsFrom, thresholdAt, type Threshold } from "./doorways";
import type { Front } from "./front";
import { digPassage } from "./passages";
import { placesAround } from "./places";
import { digRoom, facesFreeSquare } from "./rooms";
import { depart, type DugSpace, type Exit, type Site } from "./site";

/** A door is moved or forced only to a wall that faces this many free cells a side. */
const OPEN_GROUND = 8;

/** Opens a door: on something new, else on something near, else not at all. Answers whether it was made. */
function open(site: Site, { from, places, roll, roller, secret }: Exit, mayJoin: boolean): boolean {
  const { rules } = site.order;
  const { door: rolled, rolls: doorRolls } = secret
    ? { door: { kind: "secret" as const }, rolls: [] }
    : rules.door(roller);
  const opensAt = (at: readonly Front[], attempt: (threshold: Threshold) => boolean): boolean =>
    at.some((place) => {
      const threshold = thresholdAt(from, place, rolled);
      return threshold && attempt(threshold);
    });
  const beyond = site.mayGrow(from.hidden || rolled.kind === "secret") ? rules.beyond(roller) : undefined;
  const passage = beyond && beyond.beyond !== "room" ? rules.passage(roller) : undefined;
  const rolls = [...doorRolls, ...(beyond?.rolls ?? [])];

  const dig = (threshold: Threshold): boolean => {
    const space = passage
      ? digPassage(site, threshold, passage, beyond?.beyond === "parallel", roll)
      : digRoom(site, threshold, roller);
    space?.rolls.unshift(...(roll.die ? [] : [roll]), ...rolls);
    return space !== undefined;
  };
  // The first place is where the dice put the door. Joining comes before trying the rest, because it makes loops.
  if (beyond && opensAt(places.slice(0, 1), dig)) return true;
  const joined = mayJoin && opensAt(places, (threshold) => join(site, threshold));
  if (!joined && beyond && opensAt(places.slice(1), dig)) return true;
  if (mayJoin) from.rolls.push(...rolls, ...(passage?.rolls ?? []));
  if (mayJoin && beyond) depart(beyond.rolls.at(-1), "blocked");
  if (joined) depart(roll, "joined");
  return joined;
}

export function openExit(site: Site, exit: Exit): void {
  if (open(site, exit, true)) return;
  if (exit.secret || exit.from.hidden || exit.from.type === "passage") depart(exit.roll, "dropped");
  else site.dropped.push(exit);
}

function placesFacingOpenGround(site: Site, space: DugSpace, exit: Pick<Exit, "roller">): Exit["places"] {
  return placesAround(space, exit.roller).filter((place) =>
    lengthsFrom(space).some((gap) => facesFreeSquare(site, place, gap, OPEN_GROUND)),
  );
}

/** Gives a dropped door another wall of its room. */
export function moveDoor(site: Site): boolean {
  for (let exit = site.dropped.shift(); exit; exit = site.dropped.shift()) {
    const moved = open(site, { ...exit, places: placesFacingOpenGround(site, exit.from, exit) }, false);
    depart(exit.roll, moved ? "moved" : "dropped");
    if (moved) return true;
  }
  return false;
}

/** A door may roll a secret one, or a passage too wide for the place, so each space gets a few tries. */
const FORCING_TRIES = 4;

/** Adds a door that no table rolled: to a room in plain sight if possible. Spaces found to be walled in join `spent`. */
export function forceDoor(site: Site, spent: Set<DugSpace>): boolean {
  const roller = site.roller(site.nextId("X"));
  const unspent = (spaces: readonly DugSpace[]): DugSpace[] =>
    roller.shuffled(spaces.filter((space) => !space.hidden && !spent.has(space)));
  for (const from of [...unspent(site.rooms), ...unspent(site.passages)]) {
    const places = placesFacingOpenGround(site, from, { roller });
    for (let tries = 0; places.length && tries < FORCING_TRIES; tries++) {
      const roll = { table: t("rolls.fitting"), die: "", total: 0, row: t("rolls.forcedDoor") };
      depart(roll, "forced");
      if (open(site, { from, places, roll, roller }, false)) return true;
    }
    spent.add(from);
  }
  return false;
}
