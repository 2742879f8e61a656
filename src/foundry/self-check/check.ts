import { t, type Values } from "../../text/translate";

/** Thrown by a check that cannot be made here. Any other error fails it. */
export class Skip extends Error {
  constructor(reason: "closed" | "missing" | "canvas" | "dice") {
    super(t(`selfCheck.skips.${reason}`));
  }
}

const MAX_LISTED = 4;

/** The string at `key`, below "selfCheck". */
export const say = (key: string, values?: Values): string => t(`selfCheck.${key}`, values);

/** Fails the check if there are any faults. Each is told once. */
export function refuse(faults: readonly (string | false)[]): void {
  const told = [...new Set(faults)].filter((fault) => fault !== false);
  const count = told.length - MAX_LISTED;
  if (told.length)
    throw new Error([...told.slice(0, MAX_LISTED), ...(count > 0 ? [say("more", { count })] : [])].join(" "));
}

/** Skips a check that would have nothing to look at, rather than pass it. */
export function needed<T>(items: readonly T[]): [T, ...T[]] {
  if (!items.length) throw new Skip("missing");
  return items as [T, ...T[]];
}
