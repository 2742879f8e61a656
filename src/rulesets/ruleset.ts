import type { Level, Options } from "../plan/model";
import type { Tables } from "../tables/model";

/** Its strings are `options.<key>.label`, an optional `.hint`, and `.choices.<choice>`. */
export type OptionSpec =
  | { key: string; type: "boolean"; initial: boolean }
  | { key: string; type: "choice"; initial: string; choices: readonly string[] }
  | { key: string; type: "text"; initial: string };

export interface LevelOrder {
  seed: string;
  number: number;
  rooms: number;
  options: Options;
  tables: Tables;
  /** The level above, if there is one. It is changed: it gains the ways that lead down to this one. */
  above?: Level;
  /** Whether another level will follow. */
  deeper: boolean;
}

/** Its strings are `rulesets.<id>.label` and `.hint`. */
export interface Ruleset {
  id: string;
  options: readonly OptionSpec[];
  /** Yields the number of rooms placed so far. */
  rollLevel(order: LevelOrder): Generator<number, Level>;
}
