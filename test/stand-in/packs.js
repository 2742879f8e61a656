import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const withoutKeys = (entry) => JSON.parse(JSON.stringify(entry, (key, value) => (key === "_key" ? undefined : value)));

/** Reads a copy, because a LevelDB admits one process at a time and is changed by being opened. */
async function extract(folder) {
  const scratch = await mkdtemp(join(tmpdir(), "stand-in-pack-"));
  const documents = [];
  const transformEntry = (entry) => {
    if (entry._key.startsWith("!macros!") && !("author" in entry)) throw new Error(`${entry.name} needs an author`);
    documents.push(withoutKeys(entry));
    return false;
  };
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return documents;
}

const extracted = new Map();

/** The documents of the first of `folders` that exists. As in Foundry, a pack with no folder is empty. */
export function readPack(folders) {
  const folder = folders.find(existsSync);
  if (!extracted.has(folder)) extracted.set(folder, folder ? extract(folder) : []);
  return extracted.get(folder);
}
