/** Work that pauses now and then, so that a window can show progress or give up. It yields the share that is done. */
export type Steps<T> = Generator<number, T>;

/** Does all the steps at once. */
export function finished<T>(steps: Generator<unknown, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same work, with what it yields changed by `scale`. */
export function* scaled<Done, T>(steps: Generator<Done, T>, scale: (done: Done) => number): Steps<T> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield scale(step.value);
  return step.value;
}

/** `map`, a step an item. */
export function* mapInSteps<T, U>(items: readonly T[], make: (item: T) => U): Steps<U[]> {
  const made: U[] = [];
  for (const item of items) yield made.push(make(item)) / items.length;
  return made;
}
