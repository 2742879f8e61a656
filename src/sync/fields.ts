// A document as a flat list of fields, which is how an update sees it.
import { MODULE_ID } from "../documents/flags";
import { isObject } from "../util/json";
import type { DocumentData } from "./world";

/** Values by dotted path. An array is one value. */
export type Fields = Map<string, unknown>;
export type FieldEntry = readonly [path: string, value: unknown];

export function fieldsOf(data: object, prefix = "", fields: Fields = new Map()): Fields {
  for (const [key, value] of Object.entries(data)) {
    if (isObject(value) && !Array.isArray(value)) fieldsOf(value, `${prefix}${key}.`, fields);
    else if (value !== undefined) fields.set(prefix + key, value);
  }
  return fields;
}

/** The inverse of `fieldsOf`. A later value wins. */
export function dataOf(id: string, fields: Iterable<FieldEntry>): DocumentData {
  const data = { _id: id };
  for (const [path, value] of fields) {
    if (value === undefined) continue;
    const keys = path.split(".");
    const last = keys.pop() ?? path;
    let branch: Record<string, unknown> = data;
    for (const key of keys) branch = (branch[key] ??= {}) as Record<string, unknown>;
    branch[last] = value;
  }
  return data;
}

export const OUR_FLAGS = `flags.${MODULE_ID}.`;

/** Whether a stored value says all that `wanted` says. Foundry fills in the fields that we leave out. */
export function holds(stored: unknown, wanted: unknown): boolean {
  if (!isObject(stored) || !isObject(wanted)) return stored === wanted || wanted === undefined;
  if (Array.isArray(wanted) && wanted.length !== stored.length) return false;
  return Object.entries(wanted).every(([key, value]) => holds(stored[key], value));
}
