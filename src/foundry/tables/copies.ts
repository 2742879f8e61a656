// The world's copies of our compendium tables.
import { ourFlags } from "../../documents/flags";
import { documentId } from "../../documents/ids";

/** Not the compendium's id, so that Foundry's "Import All" with "Keep Document IDs" overwrites no edit. */
export const copyId = (tableId: string): string => documentId("copy", tableId);

/** The id of one of a solo setting's tables in the world. */
export const settingTableId = (settingId: string, tableId: string): string => documentId("setting", settingId, tableId);

/** Which of our tables this is a copy of, however it came into the world. */
export const tableIdOf = (table: RollTable): string | undefined => ourFlags(table).id;

/**
 * The copies that "Import these tables" made, by table id. A duplicate has the same flags but another id, and no
 * link points at it, so it does not count.
 */
export function importedCopies(): Map<string, RollTable> {
  const copies = new Map<string, RollTable>();
  for (const table of game.tables) {
    const id = tableIdOf(table);
    if (id && table.id === copyId(id)) copies.set(id, table);
  }
  return copies;
}
