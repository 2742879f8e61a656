import type { DocumentData } from "../../documents/difference";
import { documentId } from "../../documents/ids";
import { equal } from "../../util/equal";
import { MODULE_ID, ourFlags } from "../ui/module";
import { dataOf, fieldsOf, type Fields } from "./fields";

const STAMP = `flags.${MODULE_ID}.stamp`;

/** Opening a door, drawing a result or sharing a page is play, not an edit. */
const UNWATCHED = /^(_id|ds|drawn|author|locked|ownership|flags)(\.|$)/;

/** So is springing a trap, which disables its region's behaviour. */
const watched = (path: string, value: unknown): unknown =>
  path === "behaviors"
    ? ((value ?? []) as { type: string; system?: object }[]).map(({ type, system }) => [type, system])
    : value;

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

const withDefaults = (fields: Fields): Fields =>
  new Map([
    ...Object.entries(UNSAID).flatMap(([sign, values]) => (fields.has(sign) ? Object.entries(values) : [])),
    ...fields,
  ]);

const hashOf = (fields: Fields, paths: readonly string[]): string =>
  documentId(JSON.stringify(paths.map((path) => watched(path, fields.get(path)))));

/** The flags that record what we set. They name the fields, so that a later release can check them too. */
export function stampFor(given: Fields): [string, string][] {
  const fields = withDefaults(given);
  const paths = [...fields.keys()].filter((path) => !UNWATCHED.test(path));
  return [
    [`${STAMP}.fields`, paths.join(" ")],
    [`${STAMP}.hash`, hashOf(fields, paths)],
  ];
}

export function stamped(data: DocumentData): DocumentData {
  const fields = fieldsOf(data);
  return {
    ...data,
    ...dataOf(data._id, [...[...fields].filter(([path]) => path.startsWith("flags.")), ...stampFor(fields)]),
  };
}

/** Whether the two differ in nothing that a stamp watches. */
export const looksAlike = (a: DocumentData, b: DocumentData): boolean =>
  equal(stampFor(fieldsOf(a)), stampFor(fieldsOf(b)));

const storedHash = (stored: DocumentData): string =>
  hashOf(withDefaults(fieldsOf(stored)), ourFlags(stored).stamp?.fields.split(" ") ?? []);

export const isEdited = (stored: DocumentData): boolean => ourFlags(stored).stamp?.hash !== storedHash(stored);

/** The update that makes a stamp match what Foundry stored, since it cleans HTML and rounds numbers. */
export const restamp = (stored: DocumentData): DocumentData =>
  dataOf(stored._id, [[`${STAMP}.hash`, storedHash(stored)]]);
