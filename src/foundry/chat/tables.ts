// Finding the table that a drop or a link means, and whether this user may roll it.
import { MODULE_ID, ourFlags } from "../../documents/flags";
import { rollTableId } from "../../documents/roll-table";
import { checkTables } from "../../tables/check";
import type { Table, Tables } from "../../tables/model";
import { readPastedTable } from "../../tables/read";
import { InputError, quote } from "../../text/input-error";
import { importedCopies, settingTableId } from "../tables/copies";

export const maySee = (table: RollTable): boolean => table.testUserPermission(game.user, "OBSERVER");

/** The table at `uuid`, if this user may roll it. A refusal does not give away its name. */
export async function tableAt(uuid: string): Promise<RollTable> {
  if (typeof uuid !== "string") throw new InputError("text", { field: "uuid", value: quote(uuid) });
  const table: unknown = await fromUuid(uuid);
  if (!(table instanceof RollTable)) throw new InputError("chat.gone");
  if (!maySee(table)) throw new InputError("chat.hidden");
  return table;
}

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

/** The table that a link in the table named `from` means. */
export function nextOfPaste(id: string, from: string): RollTable {
  const table = game.tables.get(id) ?? game.tables.find((other) => ourFlags(other).pasted === id);
  if (!table) throw new InputError("paste.tableGone", { table: quote(from) });
  return table;
}

/** Reads and checks every table that `first` could lead to, across pauses too. */
export function pastedTablesFrom(first: Table): Tables {
  const reached = new Map([[first.id, first]]);
  for (const { name, rows } of reached.values()) {
    for (const { table: id } of rows.flatMap(({ next = [] }) => next)) {
      if (reached.has(id)) continue;
      const document = nextOfPaste(id, name);
      if (!maySee(document)) throw new InputError("chat.hiddenOnward", { table: quote(name) });
      reached.set(id, readPastedTable(document.toObject(), id));
    }
  }
  checkTables(reached);
  return reached;
}
