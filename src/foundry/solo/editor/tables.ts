// A setting's RollTables in the world.
import { ourFlags } from "../../../documents/flags";
import { commit } from "../../../sync/commit";
import { entryFor, type Ledger } from "../../../sync/ledger";
import { settingTableId } from "../../tables/copies";
import { inTransaction } from "../../world/transaction";
import type { Shelved } from "./store";
import { folderIdOf, tableDataOf } from "./table-data";

/** A duplicate has the same flags, but no link points at it. */
export const tablesOfSetting = (settingId: string): RollTable[] =>
  game.tables
    .filter((table) => table.id === settingTableId(settingId, ourFlags(table).id ?? ""))
    .sort((a, b) => a.sort - b.sort);

/** Creates or updates them, all or none. Answers how many rows it left alone because the GM had edited them. */
export function makeTables(shelved: Shelved): Promise<number> {
  return inTransaction(async (transaction) => {
    const folder = { _id: folderIdOf(shelved.id), name: shelved.setting.name, type: "RollTable" };
    // A setting has no journal to keep a ledger in. So all that its tables hold counts as ours, but for their folder.
    const ledger: Ledger = new Map(
      tablesOfSetting(shelved.id).map((table) => {
        const data = { ...table.toObject(), _id: table.id ?? "", folder: folder._id };
        const rows = table.results.map(({ id }) => id ?? "");
        return [data._id, entryFor("RollTable", data, rows)];
      }),
    );
    const documents = { Folder: [folder], RollTable: tableDataOf(shelved) };
    return (await commit(transaction, { documents, ledger })).length;
  });
}
