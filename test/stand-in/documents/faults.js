import { refuse, refuseUnknown } from "../core/strict.js";

/** Every write asked for, in order: `{ action, documentName, parent, count, options, failed }`. */
export const writes = [];

let faults = [];

/**
 * Fails the `nth` write from here on that matches `action` ("create", "update", "delete") and `documentName`.
 * `how` is "throw", "cancel" (nothing is written and `create` resolves undefined) or "skip" (one embedded document is
 * silently left out: from the field `skip`, or else the first that has any).
 */
export function fail(fault = {}) {
  refuseUnknown("A fault", fault, ["action", "documentName", "nth", "how", "skip"]);
  const { nth = 1, how = "throw" } = fault;
  if (!["throw", "cancel", "skip"].includes(how)) refuse(`"${how}" is not a way to fail`);
  faults.push({ ...fault, nth, how });
}

export function clearFaults() {
  faults = [];
}

/** Logs a write and returns the fault that it meets, if any. */
export function logWrite(write) {
  const matches = (fault) => ["action", "documentName"].every((key) => !fault[key] || fault[key] === write[key]);
  const [fault] = faults.filter(matches).filter((candidate) => --candidate.nth === 0);
  writes.push({ ...write, failed: fault?.how ?? false });
  if (fault?.how === "throw") throw new Error(`The server refused to ${write.action} the ${write.documentName}`);
  return fault;
}
