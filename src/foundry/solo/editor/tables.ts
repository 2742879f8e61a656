// A setting's RollTables in the world.
import { difference, type DocumentData } from "../../../documents/difference";
import { settingTableId } from "../../tables/copies";
import { MODULE_ID, ourFlags } from "../../ui/module";
import { apply } from "../../world/apply";
import { transaction } from "../../world/transaction";
import type { Shelved } from "./store";
import { folderIdOf, tableDataOf } from "./table-data";

/** A duplicate has the same flags, but no link points at it. */
export const tablesOfSetting = (settingId: string): RollTable[] =>
  game.tables
    .filter((table) => table.id === settingTableId(settingId, ourFlags(table).id ?? ""))
    .sort((a, b) => a.sort - b.sort);

/** The fields of a stored table that we set. Its folder counts as unchanged, so that it stays where the GM put it. */
function asMade(table: RollTable, folder: string): DocumentData {
  const { _id, name, img, description, formula, replacement, displayRoll, sort, results } = table.toObject();
  const rows = results.map((result) => {
    const { stamp: _stamp, ...flags } = ourFlags(result);
    const { _id, type, name, description, img, range, weight } = result;
    return { _id, type, name, description, img, range, weight, drawn: false, flags: { [MODULE_ID]: flags } };
  });
  const own = { name, img, description, formula, replacement, displayRoll, sort, folder };
  return Object.assign({ _id: _id ?? "" }, own, { results: rows, flags: { [MODULE_ID]: ourFlags(table) } });
}

/** Creates or updates them, all or none. Answers how many rows it left alone because the GM had edited them. */
export function makeTables(shelved: Shelved): Promise<number> {
  return transaction((onFailure) => {
    const folder = { _id: folderIdOf(shelved.id), name: shelved.setting.name, type: "RollTable" };
    const before = { RollTable: tablesOfSetting(shelved.id).map((table) => asMade(table, folder._id)) };
    return apply(difference(before, { Folder: [folder], RollTable: tableDataOf(shelved) }), onFailure);
  });
}
