import { BUILT_IN_TABLES } from "../tables/built-in";
import { t } from "../text/translate";
import { folderOf } from "./roll-table";

/** One for each folder of tables in packs/, and of the same name. */
export const TABLE_PACKS = [...new Set([...BUILT_IN_TABLES.keys()].map(folderOf))].map((name) => ({
  name,
  // Read late: this module is loaded before Foundry's language is in use.
  get label(): string {
    return t(`compendium.labels.${name}`);
  },
}));
