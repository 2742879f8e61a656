import manifest from "../../module.json";
import { folderOf } from "./roll-table";

/** Holds the tables of any folder that has no compendium of its own, since it is the one that borrows them. */
const FIRST_PACK = "d100";

export const TABLE_PACKS = manifest.packs.filter(({ type }) => type === "RollTable");

/** The name of the compendium that holds a table. */
export const packOf = (tableId: string): string =>
  TABLE_PACKS.find(({ name }) => name === folderOf(tableId))?.name ?? FIRST_PACK;
