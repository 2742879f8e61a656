import { listenTo } from "../../ui/listen";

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
