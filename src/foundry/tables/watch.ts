import { ourFlags } from "../../documents/flags";
import { listenTo } from "../ui/module";
import { tableIdOf } from "./copies";

type Watched = Scene | JournalEntry | RollTable | TableResult;

/** Reports each change, by any user, to one of our tables, a created dungeon or a solo setting. Call the answer to stop. */
export function watchWorld(on: { copy?(): void; dungeon?(): void; settings: () => void }): () => void {
  const stop = listenTo(["Scene", "JournalEntry", "RollTable", "TableResult"], (document: Watched) => {
    const table = document.documentName === "TableResult" ? document.parent : document;
    if (table?.documentName === "RollTable" && tableIdOf(table)) on.copy?.();
    else if (ourFlags(document).instance !== undefined) on.dungeon?.();
  });
  Hooks.on("tabledelve.settingsChanged", on.settings);
  return () => {
    stop();
    Hooks.off("tabledelve.settingsChanged", on.settings);
  };
}

const QUIET_MS = 200;

/** Reports once after each burst of changes to anything that could be a source. Call the answer to stop. */
export function watchSources(changed: () => unknown): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = listenTo(["RollTable", "TableResult", "Actor", "Item", "Folder"], () => {
    clearTimeout(timer);
    timer = setTimeout(changed, QUIET_MS);
  });
  return () => {
    clearTimeout(timer);
    stop();
  };
}
