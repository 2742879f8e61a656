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

const SETTINGS_HOOK = "tabledelve.settingsChanged";

/** Reports each change, by any user, to one of our tables, a created dungeon or a solo setting. Call the answer to stop. */
export function watchWorld(on: { copy(): void; dungeon?(): void; settings: () => void }): () => void {
  const hooks = Hooks as unknown as AnyHooks;
  const listener: Listener = (document) => {
    const table = document.documentName === "TableResult" ? document.parent : document;
    if (table?.documentName === "RollTable" && tableIdOf(table)) on.copy();
    else if (ourFlags(document).instance !== undefined) on.dungeon?.();
  };
  for (const name of HOOKS) hooks.on(name, listener);
  hooks.on(SETTINGS_HOOK, on.settings);
  return () => {
    for (const name of HOOKS) hooks.off(name, listener);
    hooks.off(SETTINGS_HOOK, on.settings);
  };
}
