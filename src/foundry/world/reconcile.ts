// The difference between two plans' documents, fitted to a world in which the GM has been at work.
import {
  broodsOf,
  difference,
  withoutChildren,
  type Change,
  type DocumentData,
  type DocumentSet,
  type TopType,
} from "../../documents/difference";
import { documentId } from "../../documents/ids";
import { t } from "../../text/translate";
import { equal } from "../../util/equal";
import { exists, lookup } from "./database";
import { fieldsOf } from "./fields";
import { isEdited } from "./stamp";

/** Where a scene holds what we never make. */
const GM_COLLECTIONS = ["tokens", "tiles", "sounds", "templates"];

const keyOf = ({ place, id }: Change): string => documentId(place.parent?.id ?? "", place.type, id);

function holdsWork(type: TopType, ours: DocumentData): boolean {
  const stored = lookup({ type }, ours._id);
  if (!stored) return false;
  const [made, fields] = [broodsOf(type, ours), fieldsOf(stored)];
  return (
    type === "Folder" ||
    fields.get("active") === true ||
    fields.get("name") !== fieldsOf(ours).get("name") ||
    GM_COLLECTIONS.some((field) => !equal(fields.get(field) ?? [], [])) ||
    broodsOf(type, stored).some(
      ({ children }, i) => children.length !== made[i]?.children.length || children.some(isEdited),
    )
  );
}

/** A document that should be new but exists: it was kept for the GM's work in it, or its making was interrupted. */
function leftOver(type: TopType, wanted: DocumentData): DocumentData[] {
  const stored = lookup({ type }, wanted._id);
  if (!stored) return [];
  const { name, active, formula } = stored as { name?: string; active?: boolean; formula?: string };
  const unnamed = type === "Scene" && name === t("world.blankScene");
  return [{ ...withoutChildren(type, wanted), ...(unnamed && { name, active }), ...(formula && { formula }) }];
}

/** Like `difference`, but a scene or table with the GM's work in it loses only what is ours, and may be filled again. */
export function differenceHere(before: DocumentSet, after: DocumentSet): Change[] {
  const [from, to] = [{ ...before }, { ...after }];
  for (const type of Object.keys({ ...before, ...after }) as TopType[]) {
    const [old = [], wanted = []] = [before[type], after[type]];
    const coming = wanted.filter(({ _id }) => !old.some((data) => data._id === _id));
    const going = old.filter(({ _id }) => !wanted.some((data) => data._id === _id));
    from[type] = [...old, ...coming.flatMap((data) => leftOver(type, data))];
    to[type] = [...wanted, ...going.filter((data) => holdsWork(type, data)).map((data) => withoutChildren(type, data))];
  }
  return difference(from, to);
}

/**
 * What the GM has deleted: as `known` before, and whatever `changes` expect and do not find. It has to be remembered,
 * because a document that an undo takes out of the plan would come back with the next step.
 */
export function deletedAmong(changes: readonly Change[], known: readonly string[]): string[] {
  const deleted = new Set(known);
  for (const change of changes) {
    const { place, id, before } = change;
    if (exists(place, id)) deleted.delete(keyOf(change));
    else if (before && (!place.parent || exists({ type: place.parent.type }, place.parent.id)))
      deleted.add(keyOf(change));
  }
  return [...deleted];
}

export function editedAmong(changes: readonly Change[]): Change[] {
  return changes.filter(({ place, id }) => {
    const stored = place.parent && lookup(place, id);
    return stored !== undefined && isEdited(stored);
  });
}

/** Leaves out what is `deleted`. Any other child that is missing was lost to an interruption, and is made again. */
export function sparing(changes: readonly Change[], deleted: readonly string[]): Change[] {
  const spared = new Set(deleted);
  return changes
    .filter((change) => !spared.has(keyOf(change)))
    .map((change) =>
      change.place.parent && !exists(change.place, change.id) ? { ...change, before: undefined } : change,
    );
}
