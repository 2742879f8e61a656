import { pastedTableData } from "../../../documents/pasted";
import { commit } from "../../../sync/commit";
import type { Table } from "../../../tables/model";
import { inTransaction } from "../../world/transaction";

/** Creates all of the tables or none, in the folder called `name`, which is made if it is missing. */
export function createTables(tables: readonly Table[], name: string): Promise<RollTable[]> {
  return inTransaction(async (transaction) => {
    const existing = game.folders.find((folder) => folder.type === "RollTable" && folder.name === name);
    const folder = existing?.id ?? foundry.utils.randomID();
    const data = pastedTableData(tables, foundry.utils.randomID()).map((table) => ({ ...table, folder }));
    const folders = [{ _id: folder, name, type: "RollTable" }];
    await commit(transaction, { documents: { Folder: folders, RollTable: data }, ledger: new Map() });
    return data.flatMap(({ _id }) => game.tables.get(_id) ?? []);
  });
}
