import { tableIdOf } from "../library/copies";
import { ourFlags } from "../module";

type Watched = Scene | JournalEntry | RollTable | TableResult;
type Listener = (document: Watched) => void;

// Foundry's types cannot describe a hook whose name is put together at run time.
interface AnyHooks {
  on(name: string, listener: Listener): unknown;
  off(name: string, listener: Listener): void;
}

const HOOKS = ["create", "update", "delete"].flatMap((action) =>
  ["Scene", "JournalEntry", "RollTable", "TableResult"].map((type) => action + type),
);

/** Reports each change, by any user, to a copy of our tables or to a created dungeon. Call the answer to stop. */
export function watchWorld(on: { copy(): void; dungeon(): void }): () => void {
  const hooks = Hooks as unknown as AnyHooks;
  const listener: Listener = (document) => {
    const table = document.documentName === "TableResult" ? document.parent : document;
    if (table?.documentName === "RollTable" && tableIdOf(table)) on.copy();
    else if (ourFlags(document).instance !== undefined) on.dungeon();
  };
  for (const name of HOOKS) hooks.on(name, listener);
  return () => HOOKS.forEach((name) => hooks.off(name, listener));
}
