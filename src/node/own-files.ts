// Which of a folder's files are ours to replace: those that we wrote there, and that have not changed since.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { unlistedFiles } from "./unlisted-files";

/** The list of what a run wrote, which lies beside it. */
export const LIST = ".tabledelve.json";
export const HASH = "sha256";

const LISTED = v.object({ [HASH]: v.record(v.string(), v.string()) });

export const listText = (hashes: Record<string, string>): string => `${JSON.stringify({ [HASH]: hashes }, null, 2)}\n`;

function hashesIn(list: string): Record<string, string> | undefined {
  try {
    return v.parse(LISTED, JSON.parse(list))[HASH];
  } catch {
    return undefined;
  }
}

function filesIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [entry.name] : []));
}

/** Their names, with that of the list. */
export function ownFiles(folder: string): string[] {
  // Names come from the disk, so a list that names a path elsewhere is never obeyed.
  const names = [...filesIn(folder), ...filesIn(join(folder, "tables")).map((name) => `tables/${name}`)];
  if (!names.includes(LIST)) return unlistedFiles(folder, names);
  const hashes = hashesIn(readFileSync(join(folder, LIST), "utf8"));
  if (!hashes) return [];
  const hashOf = (name: string): string =>
    createHash(HASH)
      .update(readFileSync(join(folder, name)))
      .digest("hex");
  return [LIST, ...names.filter((name) => Object.hasOwn(hashes, name) && hashes[name] === hashOf(name))];
}
