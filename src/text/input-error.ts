import { t, type Values } from "./translate";

/** Bad input, as opposed to a bug. Its message is one line, fit to show to whoever gave the input. */
export class InputError extends Error {
  override readonly name = "InputError";

  /** `key` names a string below "errors". */
  constructor(key: string, values?: Values) {
    super(t(`errors.${key}`, values).replace(/\s+/g, " "));
  }
}

const MAX_QUOTED = 40;

/** Any value as a short phrase for an error message. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
  }
  if (Array.isArray(value)) return "[…]";
  return Object(value) === value ? "{…}" : String(value);
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
