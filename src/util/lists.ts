/** As `Array.prototype.flatMap`, which is slow in V8. For what is done to every wall, mark or prop. */
export function flatMap<T, U>(items: readonly T[], expand: (item: T, index: number) => readonly U[]): U[] {
  const all: U[] = [];
  for (let i = 0; i < items.length; i++) {
    const parts = expand(items[i] as T, i);
    for (let j = 0; j < parts.length; j++) all.push(parts[j] as U);
  }
  return all;
}

export const flat = <T>(lists: readonly (readonly T[])[]): T[] => flatMap(lists, (list) => list);

/** Adds to the list at `key`, which it makes if need be. */
export function addTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The first of the items that cost least. */
export function leastOf<T>(items: readonly T[], costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (best !== undefined && !(cost < least)) continue;
    best = item;
    least = cost;
  }
  return best;
}

/** Up to this many, sorting by insertion beats the engine's own. */
const FEW = 96;

/** From the least cost to the most, and otherwise in their order. Each cost is worked out once. */
export function sortedBy<T>(items: readonly T[], costOf: (item: T) => number): T[] {
  if (items.length > FEW) {
    const costed = items.map((item) => ({ item, cost: costOf(item) }));
    return costed.sort((a, b) => a.cost - b.cost).map(({ item }) => item);
  }
  const sorted: T[] = [];
  const costs: number[] = [];
  for (const item of items) {
    const cost = costOf(item);
    let place = costs.length;
    for (; place > 0 && (costs[place - 1] as number) > cost; place--) {
      costs[place] = costs[place - 1] as number;
      sorted[place] = sorted[place - 1] as T;
    }
    costs[place] = cost;
    sorted[place] = item;
  }
  return sorted;
}
