// The stamp on an embedded document says that it is ours, and whether the GM has edited it.
// Worlds hold stamps from every release, so how a hash is taken must never change.
import { flagged, ourFlags, type Stamp } from "../documents/flags";
import { documentId } from "../documents/ids";
import { equal } from "../util/json";
import { BoundedMap } from "../util/memoize";
import { fieldsOf, type Fields } from "./fields";
import { formsOn13 } from "./upgrade";
import type { DocumentData, StoredData } from "./world";

/** Opening a door, drawing a result, and sharing or filing a page is play, not an edit. The id is watched, so a copy is the GM's. */
const UNWATCHED = /^(ds|drawn|author|locked|ownership|category|flags)(\.|$)/;

/** Foundry's defaults that we often leave unsaid and a GM often changes, by a field that tells the kind of document. */
const UNSAID: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  c: { move: 20, sight: 20, light: 20, sound: 20, door: 0, dir: 0 },
  "shape.type": { rotation: 0, hidden: false },
  "config.dim": {
    rotation: 0,
    hidden: false,
    walls: true,
    "config.angle": 360,
    "config.color": null,
    "config.animation.type": null,
  },
};

/** Springing a trap disables its region's behaviour, which is play too. */
const behaviorsOf = (value: unknown): object[] =>
  (value as { type: string; system?: object }[]).map(({ type, system }) => [type, system]);

function fieldsToHash(data: DocumentData): Fields {
  const given = fieldsOf(data);
  const unsaid = Object.entries(UNSAID).flatMap(([sign, values]) => (given.has(sign) ? Object.entries(values) : []));
  const fields: Fields = new Map(unsaid);
  for (const [path, value] of given) {
    if (!UNWATCHED.test(path)) fields.set(path, path === "behaviors" ? behaviorsOf(value) : value);
  }
  return fields;
}

/** A page or a category. On a Scene, `sort` says what lies over what. */
const isListItem = (data: DocumentData): boolean => "sort" in data && !("x" in data);

/** Moving a page or a category is no edit either. Stamps from 0.1.0 still cover a page's place. */
export const isWatched = (data: DocumentData, path: string): boolean => path !== "sort" || !isListItem(data);

/** The fields in which a difference is an edit. */
export function watchedFields(data: DocumentData): Fields {
  const fields = fieldsToHash(data);
  if (!isWatched(data, "sort")) fields.delete("sort");
  return fields;
}

const hashOf = (fields: Fields, paths: readonly string[]): string =>
  documentId(JSON.stringify(paths.map((path) => fields.get(path))));

/** The paths that a stored document's stamp covers. */
export const stampedPaths = (stored: DocumentData): string[] => ourFlags(stored).stamp?.fields?.split(" ") ?? [];

/** Most documents are the same from one commit to the next, and comparing one is quicker than hashing it. */
const hashed = new BoundedMap<string, { data: DocumentData; hash: string }>();

/** Tells whether what is wanted is what was sent last time, whatever Foundry or the GM has made of that since. */
export function sentHash(data: DocumentData): string {
  const last = hashed.get(data._id);
  if (last && equal(last.data, data)) return last.hash;
  const { flags, author, ds, category, ...rest } = data as StoredData;
  const hash = documentId(JSON.stringify(rest));
  hashed.set(data._id, { data, hash });
  return hash;
}

export function stampFor(wanted: DocumentData): Stamp {
  const fields = watchedFields(wanted);
  const paths = [...fields.keys()];
  return { fields: paths.join(" "), hash: hashOf(fields, paths), sent: sentHash(wanted) };
}

export const stamped = (wanted: DocumentData): DocumentData => flagged(wanted, { stamp: stampFor(wanted) });

/** Whether `data` has the values that `stored` was stamped with. */
export const matchesStamp = (data: DocumentData, stored: DocumentData): boolean =>
  ourFlags(stored).stamp?.hash === hashOf(fieldsToHash(data), stampedPaths(stored));

/** True as well of a document that was never ours. */
export const isEdited = (stored: DocumentData): boolean =>
  !matchesStamp(stored, stored) && !formsOn13(stored).some((earlier) => matchesStamp(earlier, stored));

/** The update that makes a stamp match what Foundry stored, since it cleans HTML and rounds numbers. */
export const restamp = (stored: DocumentData): DocumentData =>
  flagged({ _id: stored._id }, { stamp: { hash: hashOf(fieldsToHash(stored), stampedPaths(stored)) } });
