import { createHash } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isWhole, type FileContent, type PlannedFile } from "../exports/files";
import { InputError } from "../text/input-error";
import { t } from "../text/translate";
import { reasonFor } from "./command";
import { HASH, LIST, listText, ownFiles } from "./own-files";
import type { Status } from "./progress";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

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

/** Our earlier files in `folder`. Throws an `InputError` if anything else is in the way of one of `names`. */
function replaceable(folder: string, names: readonly string[]): string[] {
  const ours = ownFiles(folder);
  const taken = names.filter((name) => {
    const path = join(folder, name);
    const parent = dirname(path);
    if (existsSync(parent) && !statSync(parent).isDirectory())
      throw new InputError("cli.notFolder", { folder, path: parent });
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw new InputError("cli.isFolder", { folder, path });
    return found && !ours.includes(name);
  });
  // With a list that cannot be read, every file looks like someone else's.
  const files = taken.includes(LIST) ? LIST : taken.join(", ");
  if (files) throw new InputError("cli.notOurs", { folder, files });
  return ours;
}

/** Writes a file a piece at a time, and gives its hash. */
function writeFile(path: string, content: FileContent): string {
  const hash = createHash(HASH);
  const file = openSync(path, "w");
  try {
    for (const piece of isWhole(content) ? [content] : content) {
      writeFileSync(file, piece);
      hash.update(piece);
    }
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

/** Makes all the moves, or takes back those that it made. */
function moveAll(moves: readonly [from: string, to: string][]): void {
  const done: [string, string][] = [];
  try {
    for (const [from, to] of moves) {
      renameSync(from, to);
      done.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw error;
  }
}

function removeIfEmpty(folder: string): void {
  if (lstatSync(folder).isDirectory() && !readdirSync(folder).length) rmdirSync(folder);
}

/** Runs `work`, and then `tidy`, even if the process is told to stop meanwhile. */
async function withTidying(work: () => Promise<void>, tidy: () => void): Promise<void> {
  const end = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    tidy();
  };
  const stop = (signal: NodeJS.Signals): void => {
    end();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  await work().finally(end);
}

/**
 * Replaces our earlier files in `folder` with `files`, or throws an `InputError` and leaves it as it was. Each is made
 * and written in turn, out of the way, and they are moved in only when all are there.
 */
export async function writeFolder(folder: string, files: readonly PlannedFile[], status: Status): Promise<void> {
  const names = [...files.map(({ name }) => name), LIST];
  const place = (name: string): string => join(folder, name);
  /** The folders that go if they are left empty, innermost first. */
  const spare: string[] = [];
  let staging = "";
  const staged = (name: string): string => join(staging, encodeURIComponent(name));

  function makeFolder(path: string): void {
    for (const missing of missingFolders(path)) {
      mkdirSync(missing);
      spare.unshift(missing);
    }
  }

  async function write(): Promise<void> {
    replaceable(folder, names);
    makeFolder(folder);
    staging = mkdtempSync(place(".tabledelve-"));
    const hashes: Record<string, string> = {};
    for (const [i, { name, make }] of files.entries()) {
      status(t("cli.writing", { name, number: i + 1, count: files.length }));
      hashes[name] = writeFile(staged(name), await make());
      // Lets Ctrl+C be heard.
      await setImmediate();
    }
    writeFile(staged(LIST), listText(hashes));

    // Asked again, because pictures can take minutes.
    const earlier = replaceable(folder, names);
    for (const name of names) makeFolder(dirname(place(name)));
    moveAll([
      ...earlier.map((name): [string, string] => [place(name), staged(`earlier ${name}`)]),
      ...names.map((name): [string, string] => [staged(name), place(name)]),
    ]);
    spare.unshift(...new Set(earlier.map((name) => dirname(place(name)))));
  }

  try {
    await withTidying(write, () => {
      if (staging) rmSync(staging, { recursive: true, force: true });
      spare.forEach(removeIfEmpty);
    });
  } catch (error) {
    throw new InputError("cli.unwritable", { folder, reason: reasonFor(error) });
  }
}
