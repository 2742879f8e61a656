import { d100 } from "./d100/ruleset";
import type { Ruleset } from "./ruleset";

export const RULESETS: readonly Ruleset[] = [d100];
