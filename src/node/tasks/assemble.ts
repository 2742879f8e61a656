// The last step of `npm run build`: adds the packs to what vite wrote in dist/, and zips the whole.
import { writeFileSync } from "node:fs";
import { BUILT_IN_TABLES } from "../../tables/built-in";
import { buildPacks } from "../packs";
import { zipModule } from "../zip";

await buildPacks(BUILT_IN_TABLES, "dist");
writeFileSync("tabledelve.zip", zipModule("dist"));
