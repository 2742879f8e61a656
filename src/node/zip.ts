import { zipSync } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** LevelDB makes its lock and its diary afresh whenever it opens a pack. */
const LEVELDB_SCRAPS = ["LOCK", "LOG", "LOG.old"];

/** The module in `folder` as Foundry installs it, with module.json at the top. */
export function zipModule(folder: string): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !LEVELDB_SCRAPS.includes(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return zipSync(
    Object.fromEntries(paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)])),
  );
}
