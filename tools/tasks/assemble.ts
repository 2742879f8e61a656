// Part of `npm run build`: adds the packs to what Vite wrote in dist/, and zips the whole.
import { zipSync } from "fflate";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";
import { filesIn } from "../files.js";
import { buildPacks } from "../packs";

/** LevelDB makes these afresh whenever it opens a pack: its lock, its own messages and an empty log of writes. */
const isScrap = (path: string): boolean =>
  ["LOCK", "LOG", "LOG.old"].includes(basename(path)) || (path.endsWith(".log") && !statSync(path).size);

await buildPacks(BUILT_IN_TABLES, "dist");
const names = filesIn("dist").filter((name) => !isScrap(join("dist", name)));
const files = Object.fromEntries(names.map((name) => [name, readFileSync(join("dist", name))]));
writeFileSync("tabledelve.zip", zipSync(files));
