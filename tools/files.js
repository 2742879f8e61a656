import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";

/**
 * Every file below `folder`, in order, as a path from there with forward slashes.
 * @param {string} folder
 */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
