import { rollTableId } from "../../documents/roll-table";
import { InputError, quote } from "../../text/input-error";
import { importedCopies } from "../library/copies";
import { MODULE_ID } from "../module";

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
