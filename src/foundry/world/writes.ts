import { broodsOf, type Change, type DocumentData, type Place } from "../../documents/difference";
import { documentId } from "../../documents/ids";
import { equal } from "../../util/equal";
import { dataOf, fieldsOf, isOurFlag, type Fields } from "./fields";
import { isEdited, looksAlike, stamped, stampFor } from "./stamp";

/** One call to Foundry. */
export interface Write {
  action: "create" | "update" | "delete";
  place: Place;
  documents: DocumentData[];
}

/** A document as the world holds it. */
export type Lookup = (place: Place, id: string) => DocumentData | undefined;

/** In order. Walls come before any go, and the journal's saved plan changes once all else has. */
const PHASES = {
  add: "create",
  edit: "update",
  vacate: "delete",
  replace: "create",
  remove: "delete",
  describe: "update",
  save: "update",
} as const;

type Step = [phase: keyof typeof PHASES, data: DocumentData];

/** Foundry 14 keeps a scene's background in its Level, which is made with the scene but updated on its own. */
function withLevel(change: Change): Change[] {
  const [before, after] = [change.before, change.after] as ((DocumentData & { levels?: DocumentData[] }) | undefined)[];
  const [old, wanted] = [before?.levels?.[0], after?.levels?.[0]];
  if (!before || !after || !old || !wanted) return [change];
  const place: Place = { type: "Level", parent: { type: "Scene", id: change.id } };
  const scene = { ...after, levels: before.levels };
  return [
    { ...change, after: scene },
    { place, id: wanted._id, before: old, after: wanted },
  ];
}

function topSteps({ place, id, before, after }: Change, stored: DocumentData | undefined): Step[] {
  if (!after) return stored ? [["remove", { _id: id }]] : [];
  if (!before) {
    const broods = place.parent ? [] : broodsOf(place.type, after);
    const children = broods.map(({ field, children }) => [field, children.map(stamped)]);
    return stored ? [] : [["add", { ...after, ...Object.fromEntries(children) }]];
  }
  if (!stored) return [];
  // Field by field, so that a renamed journal keeps its name and still gets its plan.
  const [old, current] = [fieldsOf(before), fieldsOf(stored)];
  const changed = [...fieldsOf(after)].filter(
    ([path, value]) => !equal(value, old.get(path)) && (isOurFlag(path) || equal(current.get(path), old.get(path))),
  );
  return changed.length ? [[place.type === "JournalEntry" ? "save" : "describe", dataOf(id, changed)]] : [];
}

const spareId = (id: string): string => documentId(id, "spare");

/** The new values. A flag of ours that goes is set to null, because the generations delete keys in different ways. */
function changedFields(old: Fields, wanted: Fields): [string, unknown][] {
  const unflagged = [...old.keys()].filter((path) => isOurFlag(path) && !wanted.has(path));
  return [
    ...[...wanted].filter(([path, value]) => !equal(value, old.get(path))),
    ...unflagged.map((path): [string, unknown] => [path, null]),
  ];
}

function revisionSteps(change: Change, before: DocumentData, after: DocumentData, stored: DocumentData): Step[] {
  const { place, id } = change;
  const [old, wanted, current] = [fieldsOf(before), fieldsOf(after), fieldsOf(stored)];
  // A door that someone has opened or locked stays so.
  const moved = old.has("ds") && current.get("ds") !== old.get("ds");
  const changed = changedFields(old, wanted).filter(([path]) => path !== "ds" || !moved);
  const dropped = [...old.keys()].filter((path) => !wanted.has(path) && !isOurFlag(path));
  const newBehaviors = changed.some(([path]) => path === "behaviors");
  if (!dropped.length && !newBehaviors) return [["edit", dataOf(id, [...changed, ...stampFor(wanted)])]];

  // An update cannot give a field its default back or take a behaviour away, so the document is made afresh.
  // A spare wall stands in meanwhile.
  const kept = [...current].filter(([path]) => !dropped.includes(path) && !path.startsWith("_stats."));
  const fresh = dataOf(id, [...kept, ...changed, ...stampFor(wanted)]);
  const steps: Step[] = [
    ["vacate", { _id: id }],
    ["replace", fresh],
  ];
  const spare = { _id: spareId(id) };
  return place.type === "Wall" ? [["add", { ...fresh, ...spare }], ...steps, ["remove", spare]] : steps;
}

/** Our flags are no part of the GM's work, so they follow the plan on an edited document too. */
function flagSteps(before: DocumentData, after: DocumentData): Step[] {
  const flags = changedFields(fieldsOf(before), fieldsOf(after)).filter(([path]) => isOurFlag(path));
  return flags.length ? [["edit", dataOf(after._id, flags)]] : [];
}

/** The calls that make `changes`, and how many documents they leave alone because the GM edited them. */
export function writesFor(changes: readonly Change[], lookup: Lookup): { writes: Write[]; edited: number } {
  let edited = 0;

  function stepsFor(change: Change): Step[] {
    const { place, id, before, after, overrules } = change;
    const stored = lookup(place, id);
    if (!place.parent || place.type === "Level") return topSteps(change, stored);
    if (!before) return after && !stored ? [["add", stamped(after)]] : [];
    if (!stored) return [];
    if (!isEdited(stored)) return after ? revisionSteps(change, before, after, stored) : [["remove", { _id: id }]];
    if (after && overrules) return [["edit", stamped(after)]];
    if (!after || !looksAlike(before, after)) edited++;
    return after ? flagSteps(before, after) : [];
  }

  /** A change that was interrupted may have left its spare wall. */
  function withSpare(change: Change): Step[] {
    const [steps, spare] = [stepsFor(change), { _id: spareId(change.id) }];
    if (change.place.type !== "Wall" || !lookup(change.place, spare._id)) return steps;
    return [...steps.filter(([, { _id }]) => _id !== spare._id), ["remove", spare]];
  }

  const steps = changes
    .flatMap(withLevel)
    .flatMap((change) => withSpare(change).map(([phase, data]) => ({ phase, data, ...change })));
  const writes = Object.entries(PHASES).flatMap(([name, action]) => {
    const batches = new Map<string, Write>();
    for (const { place, data } of steps.filter(({ phase }) => phase === name)) {
      const key = JSON.stringify(place);
      const batch = batches.get(key) ?? { action, place, documents: [] };
      batch.documents.push(data);
      batches.set(key, batch);
    }
    // What was made last goes first.
    return action === "delete" ? [...batches.values()].reverse() : [...batches.values()];
  });
  return { writes, edited };
}
