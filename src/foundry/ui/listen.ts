// Foundry's types cannot describe a hook whose name is put together at run time.
interface AnyHooks {
  on(name: string, listener: (document: never) => void): unknown;
  off(name: string, listener: (document: never) => void): void;
}

/** Reports each document of these types that any user creates, updates or deletes. Call the answer to stop. */
export function listenTo(types: readonly string[], listener: (document: never) => void): () => void {
  const hooks = Hooks as unknown as AnyHooks;
  const names = ["create", "update", "delete"].flatMap((action) => types.map((type) => action + type));
  for (const name of names) hooks.on(name, listener);
  return () => {
    for (const name of names) hooks.off(name, listener);
  };
}
