// Foundry's types cannot describe a hook whose name is put together at run time.
interface AnyHooks {
  on(name: string, listener: () => void): unknown;
  off(name: string, listener: () => void): void;
}

const HOOKS = ["create", "update", "delete"].flatMap((action) =>
  ["RollTable", "TableResult", "Actor", "Item", "Folder"].map((type) => action + type),
);
const QUIET_MS = 200;

/** Reports once after each burst of changes to anything that could be a source. Call the answer to stop. */
export function watchSources(changed: () => unknown): () => void {
  const hooks = Hooks as unknown as AnyHooks;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listener = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, QUIET_MS);
  };
  for (const name of HOOKS) hooks.on(name, listener);
  return () => {
    clearTimeout(timer);
    for (const name of HOOKS) hooks.off(name, listener);
  };
}
