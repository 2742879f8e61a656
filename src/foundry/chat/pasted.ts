// The chain of a table that the GM pasted. Its tables are known by their ids in the world.
import { ourFlags } from "../../documents/flags";
import { checkTables } from "../../tables/check";
import type { Table, Tables } from "../../tables/model";
import { readPastedTable } from "../../tables/read";
import { InputError, quote } from "../../text/input-error";
import { maySee } from "./access";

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
