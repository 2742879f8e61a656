import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { InputError } from "../text/input-error";
import { reasonFor } from "./command";

type Files = ReadonlyMap<string, string | Uint8Array>;

/** The folders to make for `folder` to exist, outermost first. (A recursive `mkdir` can loop on a virtual drive.) */
function missingFolders(folder: string): string[] {
  const missing: string[] = [];
  let path = resolve(folder);
  for (; !existsSync(path) && path !== dirname(path); path = dirname(path)) missing.unshift(path);
  if (!statSync(path).isDirectory()) throw new InputError("cli.notFolder", { folder, path });
  return missing;
}

/** Refuses a folder that plainly cannot be written, before any time is spent on what goes in it. */
export function checkFolder(folder: string): void {
  try {
    const [outermost] = missingFolders(folder);
    // This throws on a name that is too long.
    statSync(folder, { throwIfNoEntry: false });
    accessSync(outermost ? dirname(outermost) : folder, constants.W_OK);
  } catch (error) {
    throw new InputError("cli.unwritable", { folder, reason: reasonFor(error) });
  }
}

/** Writes beside the files' places and then moves them in, so that a full disk cannot spoil an earlier dungeon. */
function replaceFiles(folder: string, files: Files): void {
  for (const name of files.keys()) {
    const path = join(folder, name);
    const parent = dirname(path);
    if (existsSync(parent) && !statSync(parent).isDirectory())
      throw new InputError("cli.notFolder", { folder, path: parent });
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new InputError("cli.isFolder", { folder, path });
  }
  const staging = mkdtempSync(join(folder, ".tabledelve-"));
  try {
    const staged = (name: string): string => join(staging, encodeURIComponent(name));
    for (const [name, content] of files) writeFileSync(staged(name), content);
    for (const name of files.keys()) for (const path of missingFolders(dirname(join(folder, name)))) mkdirSync(path);
    for (const name of files.keys()) renameSync(staged(name), join(folder, name));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Looks only in the folders that `files` go to. */
function removeOthers(folder: string, files: Files, isOurs: (name: string) => boolean): void {
  for (const within of new Set([...files.keys()].map(posix.dirname))) {
    for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
      const name = posix.join(within, entry.name);
      if (entry.isFile() && !files.has(name) && isOurs(name)) rmSync(join(folder, name));
    }
  }
}

/**
 * Writes all of `files`, by name, into `folder`, or throws an `InputError` and leaves nothing behind. Once they are
 * written, any other file whose name `isOurs` is removed, as the remains of an earlier run.
 */
export function writeFolder(folder: string, files: Files, isOurs: (name: string) => boolean): void {
  let outermost: string | undefined;
  try {
    for (const path of missingFolders(folder)) {
      mkdirSync(path);
      outermost ??= path;
    }
    replaceFiles(folder, files);
    removeOthers(folder, files, isOurs);
  } catch (error) {
    if (outermost) rmSync(outermost, { recursive: true, force: true });
    throw new InputError("cli.unwritable", { folder, reason: reasonFor(error) });
  }
}
