import { difference } from "../../../documents/difference";
import { pastedTableData } from "../../../documents/pasted";
import type { Table } from "../../../tables/model";
import { apply } from "../../world/apply";
import { transaction } from "../../world/transaction";

/** Creates all of the tables or none, in the folder called `name`, which is made if it is missing. */
export function createTables(tables: readonly Table[], name: string): Promise<RollTable[]> {
  return transaction(async (onFailure) => {
    const existing = game.folders.find((folder) => folder.type === "RollTable" && folder.name === name);
    const folder = existing?.id ?? foundry.utils.randomID();
    const data = pastedTableData(tables, foundry.utils.randomID()).map((table) => ({ ...table, folder }));
    const folders = existing ? [] : [{ _id: folder, name, type: "RollTable" }];
    await apply(difference({}, { Folder: folders, RollTable: data }), onFailure);
    return data.flatMap(({ _id }) => game.tables.get(_id) ?? []);
  });
}
