import { getSystemErrorMap } from "node:util";

/** The system's words for a failed call, such as "permission denied". Any other error is a bug, and is thrown again. */
export function reasonFor(error: unknown): string {
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (!reason) throw error;
  return reason;
}
