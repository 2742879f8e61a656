import { zipSync } from "fflate";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";

/** LevelDB makes its lock and its diary afresh whenever it opens a pack, and has no need of an empty log of writes. */
const isScrap = (path: string): boolean =>
  ["LOCK", "LOG", "LOG.old"].includes(basename(path)) || (path.endsWith(".log") && !statSync(path).size);

/** The module in `folder` as Foundry installs it, with module.json at the top. */
export function zipModule(folder: string): Uint8Array {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !isScrap(path))
    .sort();
  return zipSync(
    Object.fromEntries(paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)])),
  );
}
