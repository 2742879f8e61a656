import { refuse, refuseUnknown } from "../core/strict.js";

/** Every write asked for, in order: `{ action, documentName, parent, count, options, failed }`. */
export const writes = [];

let faults = [];

/**
 * Fails the `nth` write from here on that matches `action` ("create", "update", "delete") and `documentName`.
 * `how` is "throw", "cancel" (nothing is written and `create` resolves undefined) or "skip" (one embedded document is
 * silently left out: from the field `skip`, or else the first that has any). With "disconnect", this write
 * and every later one throw until the faults are cleared, which leaves the world as a closed tab would.
 */
export function fail(fault = {}) {
  refuseUnknown("A fault", fault, ["action", "documentName", "nth", "how", "skip"]);
  const { nth = 1, how = "throw" } = fault;
  if (!["throw", "cancel", "skip", "disconnect"].includes(how)) refuse(`"${how}" is not a way to fail`);
  faults.push({ ...fault, nth, how });
}

export function clearFaults() {
  faults = [];
}

const isDown = ({ how, nth }) => how === "disconnect" && nth <= 0;

/** Logs a write and returns the fault that it meets, if any. */
export function logWrite(write) {
  const matches = (fault) => ["action", "documentName"].every((key) => !fault[key] || fault[key] === write[key]);
  const [fault] = faults.filter(matches).filter((candidate) => --candidate.nth === 0 || isDown(candidate));
  writes.push({ ...write, failed: fault?.how ?? false });
  if (fault?.how === "throw" || fault?.how === "disconnect")
    throw new Error(`The server refused to ${write.action} the ${write.documentName}`);
  return fault;
}
