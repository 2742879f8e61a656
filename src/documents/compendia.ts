import manifest from "../../module.json";

/** One for each folder of tables in packs/, and of the same name. */
export const TABLE_PACKS = manifest.packs.filter(({ type }) => type === "RollTable");
