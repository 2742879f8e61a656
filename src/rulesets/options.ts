import type { OptionSpec } from "./ruleset";

/** Every ruleset has it. */
export const UNITS: OptionSpec = { key: "units", type: "choice", initial: "ft", choices: ["ft", "m"] };
