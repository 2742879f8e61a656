interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** `work`, done once for each key. Give a `WeakMap` where the keys come and go while the function lasts. */
export function remembered<Key, Value>(
  work: (key: Key) => Value,
  store: Store<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    let value = store.get(key);
    if (value === undefined) store.set(key, (value = work(key)));
    return value;
  };
}
