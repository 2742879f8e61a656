import { THEMES } from "../stocking/themes";
import type { OptionSpec } from "./ruleset";

/** Every ruleset of rooms has it. */
export const UNITS: OptionSpec = { key: "units", type: "choice", initial: "ft", choices: ["ft", "m"] };

export const THEME: OptionSpec = { key: "theme", type: "choice", initial: "rolled", choices: ["rolled", ...THEMES] };
export const LIGHT: OptionSpec = {
  key: "light",
  type: "choice",
  initial: "inhabited",
  choices: ["dark", "inhabited", "all"],
};
export const TRAP_REGIONS: OptionSpec = { key: "trapRegions", type: "boolean", initial: false };
