interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

const MOST_KEPT = 10_000;

/** A store for keys that come from a user's tables, and so have no end. When it is full, it starts again. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  override set(key: Key, value: Value): this {
    if (this.size >= MOST_KEPT) this.clear();
    return super.set(key, value);
  }
}

/** `work`, done once for each key. Give a `WeakMap` or a `BoundedMap` where keys come and go while the function lasts. */
export function memoize<Key, Value>(
  work: (key: Key) => Value,
  store: Store<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    let value = store.get(key);
    if (value === undefined) store.set(key, (value = work(key)));
    return value;
  };
}
