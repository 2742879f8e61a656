import { MODULE_ID } from "../../documents/flags";
import { rollTableId } from "../../documents/roll-table";
import { InputError, quote } from "../../text/input-error";
import { importedCopies, settingTableId } from "../tables/copies";

/** The RollTable that a link's id means: the world's copy if the chain is among those, or else the compendium's. */
export async function nextTable(tableId: string, amongCopies: boolean): Promise<RollTable> {
  const copy = amongCopies && importedCopies().get(tableId);
  if (copy) return copy;
  const id = rollTableId(tableId);
  const pack = game.packs.find(({ metadata, index }) => metadata.packageName === MODULE_ID && index.has(id));
  const table: unknown = await pack?.getDocument(id);
  if (!(table instanceof RollTable)) throw new InputError("table.missing", { id: quote(tableId) });
  return table;
}

/** The table of a solo setting that a link in the table named `from` means. */
export function nextOfSetting(settingId: string, tableId: string, from: string): RollTable {
  const table = game.tables.get(settingTableId(settingId, tableId));
  if (!table) throw new InputError("editor.tableGone", { table: quote(from) });
  return table;
}
