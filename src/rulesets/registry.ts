import { d100 } from "./d100/ruleset";
import { d8 } from "./d8/ruleset";
import type { Ruleset } from "./ruleset";
import { overland, solo } from "./solo/rulesets";
import { station } from "./station/ruleset";

export const RULESETS: readonly Ruleset[] = [d100, d8, station, solo, overland];
