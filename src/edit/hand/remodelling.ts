// One edit of a level's walls, and all that has to follow from it.
import { isOpenTo } from "../../adventure/mend";
import { Routes } from "../../adventure/routes";
import { samePoint, widenedBounds } from "../../plan/geometry";
import { isHall, letterPassages } from "../../plan/letters";
import { isRoom, spacesOf, type Doorway, type Dungeon, type Level, type Space } from "../../plan/model";
import { doorwaysBySpace } from "../../plan/reach";
import type { Remodeller, RemodelSite } from "../../plan/remodel";
import { makeWay } from "../../stocking/furnish/make-way";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { scaled, type Steps } from "../../util/steps";
import { HandRevision } from "./revision";
import { findSpace, nameOf } from "./find";

/** So many of the rooms that an edit would cut off are named. */
const MOST_NAMED = 4;

export interface Remodelled {
  dungeon: Dungeon;
  /** What else it did, as sentences for the GM. */
  notes: string[];
}

/** Changes the copy. `siteOf` gives what the ruleset needs for one of its levels. */
type Change<Result> = (dungeon: Dungeon, remodeller: Remodeller, siteOf: (level: Level) => RemodelSite) => Result;

export interface Remodelling {
  /** A long one gives its steps. */
  change: Change<void> | Change<Steps<unknown>>;
  /** The room that the goal moves to. */
  goal?: string;
  /** A secret door that the goal now needs is made plain. Otherwise the edit is refused. */
  mayUnhide?: boolean;
}

/** By id, all that decides where a space's props may stand. */
function groundsOf(level: Level): Map<string, string> {
  const doorways = doorwaysBySpace(level.doorways);
  const groundOf = ({ id, outline, features }: Space): string =>
    JSON.stringify([
      outline,
      doorways.get(id)?.map(({ near, far, kind }) => [near, far, kind === "secret"]),
      features.flatMap(({ prop, corners }) => (prop ? [] : corners)),
    ]);
  return new Map(spacesOf(level).map((space) => [space.id, groundOf(space)]));
}

/** The ids of the spaces that can be walked to and left again, by any door. */
function joined(routes: Routes): Set<string> {
  const back = routes.reachBack(() => false);
  return new Set([...routes.reach(() => false)].filter((id) => back.has(id)));
}

function refuseCuttingOff(before: Dungeon, routes: Routes): void {
  const [was, is] = [joined(new Routes(before.levels)), joined(routes)];
  const lost = routes.levels.flatMap(spacesOf).filter(({ id }) => was.has(id) && !is.has(id));
  if (!lost.length) return;
  const rooms = lost.filter(isRoom);
  const names = (rooms.length ? rooms : lost.slice(0, 1)).slice(0, MOST_NAMED).map(nameOf);
  if (rooms.length > MOST_NAMED) names.push(t("source.more", { count: rooms.length - MOST_NAMED }));
  throw new InputError("edit.cutOff", { rooms: names.join(", ") });
}

/** In a shared wall, a door right beside an opening between the same rooms would have no jamb. */
function refuseLooseDoors({ doorways }: Level): void {
  const isOpening = ({ kind }: Doorway): boolean => kind === "open" || kind === "arch";
  const thin = doorways.filter(({ length }) => !length);
  for (const opening of thin.filter(isOpening)) {
    const ends = [opening.from, opening.to];
    const isBeside = ({ from, to, sill }: Doorway): boolean =>
      ends.includes(from) && ends.includes(to) && sill.some((a) => opening.sill.some((b) => samePoint(a, b)));
    if (thin.some((door) => !isOpening(door) && isBeside(door))) throw new InputError("edit.noJamb");
  }
}

/** New rooms take the numbers that this edit has freed, and then those after the last. */
function numberRooms(level: Level, before?: Level): void {
  const taken = new Set(level.rooms.map(({ number }) => number));
  const numbers = before?.rooms.map(({ number }) => number) ?? [];
  const freed = numbers.filter((number) => !taken.has(number));
  let last = Math.max(0, ...numbers);
  for (const room of level.rooms) room.number ||= freed.shift() ?? ++last;
  level.rooms.sort((a, b) => a.number - b.number);
}

/** A fate whose heart is gone is at its worst nowhere, and one that is left with passages alone is over. */
function pruneFates(level: Level): void {
  const hearts = new Set(level.rooms.map(({ fate }) => fate?.heart));
  for (const passage of level.passages) if (!hearts.has(passage.fate?.heart)) delete passage.fate;
}

/** The zones and objectives that are in another room now, or gone. */
function battleNotes([old]: readonly Level[], after: Dungeon): string[] {
  const { zones = [], objectives = [] } = after.levels[0] ?? {};
  const moved = (thing: string, id: string): string =>
    t("edit.notes.relaid", { thing, room: nameOf(findSpace(after, id)[1]) });
  return [
    ...zones.flatMap(({ side, room }, i) =>
      old?.zones?.[i]?.room === room ? [] : moved(t(`map.station.legend.zone${side}`), room),
    ),
    ...(old?.objectives ?? []).flatMap(({ name, room }) => {
      const now = objectives.find((each) => each.name === name);
      if (!now) return t("edit.notes.spentObjective", { thing: name });
      return now.room === room ? [] : moved(name, now.room);
    }),
  ];
}

export function notesOn({ adventure: old, levels }: Dungeon, after: Dungeon, chosen?: string): string[] {
  const { adventure } = after;
  if (!old || !adventure) return battleNotes(levels, after);
  const place = (id: string): string => nameOf(findSpace(after, id)[1]);
  const keys = adventure.keys.flatMap(({ name, room }) => {
    const was = old.keys.find((key) => key.name === name);
    return was?.room === room ? [] : t(`edit.notes.${was ? "moved" : "newKey"}`, { thing: name, room: place(room) });
  });
  const spent = old.keys.filter(({ name }) => !adventure.keys.some((key) => key.name === name));
  const prizes = adventure.prizes.filter(
    ({ room, faction }) => old.prizes.find((each) => each.faction === faction)?.room !== room,
  );
  const kinds = new Map(levels.flatMap(({ doorways }) => doorways.map(({ id, kind }) => [id, kind])));
  const unhidden = after.levels
    .flatMap(({ doorways }) => doorways)
    .filter(({ id, kind }) => kinds.get(id) === "secret" && kind !== "secret");
  return [
    ...(adventure.goal.room === (chosen ?? old.goal.room)
      ? []
      : [t("edit.notes.goal", { room: place(adventure.goal.room) })]),
    ...keys,
    ...spent.map(({ name }) => t("edit.notes.spentKey", { thing: name })),
    ...prizes.map(({ name, room }) => t("edit.notes.moved", { thing: name, room: place(room) })),
    ...(chosen ? unhidden.map(({ from }) => t("edit.notes.unhidden", { room: place(from) })) : []),
  ];
}

/** `whole` has nothing hidden, and is left unchanged. */
export function* remodelled(whole: Dungeon, { change, goal, mayUnhide }: Remodelling): Steps<Remodelled> {
  const revision = new HandRevision(whole, whole.tables);
  const { dungeon } = revision;
  const touched = new Map<Level, Map<string, string>>();
  yield 0.1;
  const steps = change(dungeon, revision.remodeller, (level) => {
    if (!touched.has(level)) touched.set(level, groundsOf(level));
    return revision.siteOf(level);
  });
  if (steps) yield* scaled(steps, (done) => 0.1 + 0.5 * done);
  yield 0.6;

  const known = new Set(whole.levels.flatMap(spacesOf).map(({ id }) => id));
  for (const level of touched.keys()) {
    numberRooms(level, whole.levels[level.number - 1]);
    refuseLooseDoors(level);
    pruneFates(level);
    level.bounds = widenedBounds(level, level);
  }
  const routes = new Routes(dungeon.levels);
  refuseCuttingOff(whole, routes);
  const wanted = goal ?? whole.adventure?.goal.room;
  const lair = dungeon.levels.flatMap(spacesOf).find(({ id }) => id === wanted);
  if (lair && !mayUnhide && !isOpenTo(routes, lair.id)) throw new InputError("edit.secretGoal", { room: nameOf(lair) });

  const fresh = new Set(dungeon.levels.flatMap(spacesOf).flatMap(({ id }) => (known.has(id) ? [] : id)));
  revision.mend(whole, fresh, goal);
  for (const [level, grounds] of touched) {
    yield 0.7;
    letterPassages(level, (passage) => fresh.has(passage.id) && isHall(passage));
    revision.stockFresh(level, fresh);
    for (const [id, ground] of groundsOf(level))
      if (!fresh.has(id) && ground !== grounds.get(id))
        makeWay(level, routes.space(id), whole.levels[level.number - 1]);
  }
  yield 0.9;
  const after = revision.finish();
  return { dungeon: after, notes: notesOn(whole, after, goal) };
}
