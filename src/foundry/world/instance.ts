// The documents of a created dungeon, as Foundry has them.
import { ourFlags } from "../../documents/flags";
import { journalId } from "../../documents/ids";
import { isOriginal } from "../../sync/dungeon/instance";
import { InputError } from "../../text/input-error";

export interface Created {
  scenes: Scene[];
  journal: JournalEntry;
  tables: RollTable[];
}

/** The instance that `document` belongs to. A copy is refused, because acting on it would change the original. */
export function instanceOf(document: Scene | JournalEntry): string {
  const { instance } = ourFlags(document);
  if (instance === undefined || document.pack || !isOriginal(document.documentName, document)) {
    throw new InputError("copy", { name: document.name });
  }
  return instance;
}

export const levelOf = (scene: Scene): number => ourFlags(scene).level ?? 0;

/** From the top level down. */
export const scenesOf = (instance: string): Scene[] =>
  game.scenes
    .filter((scene) => ourFlags(scene).instance === instance && isOriginal("Scene", scene))
    .sort((a, b) => levelOf(a) - levelOf(b));

export const tablesOf = (instance: string): RollTable[] =>
  game.tables.filter((table) => ourFlags(table).instance === instance && isOriginal("RollTable", table));

export const journalOf = (instance: string): JournalEntry | undefined => game.journal.get(journalId(instance));

/** A dungeon's documents, unless it has no key or no scene. */
export function createdAs(instance: string): Created | undefined {
  const [scenes, journal] = [scenesOf(instance), journalOf(instance)];
  return journal && scenes.length ? { scenes, journal, tables: tablesOf(instance) } : undefined;
}
