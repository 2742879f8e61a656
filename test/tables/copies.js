import { rollTableData } from "../../src/documents/roll-table";
import { BUILT_IN_TABLES } from "../../src/tables/built-in";

const shelf = { tables: BUILT_IN_TABLES, uuidOf: () => "RollTable.abcdefghijklmnop" };

/** One of our tables as the RollTable data that a GM edits. */
export const copyOf = (id) => structuredClone(rollTableData(BUILT_IN_TABLES.get(id), shelf));
