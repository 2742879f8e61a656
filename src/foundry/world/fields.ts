import { MODULE_ID } from "../ui/module";

/** A document's values by dotted path. An array is one value. */
export type Fields = Map<string, unknown>;

export function fieldsOf(data: object, prefix = "", fields: Fields = new Map()): Fields {
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === "object" && value !== null && !Array.isArray(value))
      fieldsOf(value, `${prefix}${key}.`, fields);
    else if (value !== undefined) fields.set(prefix + key, value);
  }
  return fields;
}

/** The inverse of `fieldsOf`. A later value wins. */
export function dataOf(id: string, fields: Iterable<readonly [string, unknown]>): { _id: string } {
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

export const isOurFlag = (path: string): boolean => path.startsWith(`flags.${MODULE_ID}.`);
