import type { Dungeon, Level, Options } from "../plan/model";
import type { Tables } from "../tables/model";

/** Its strings are `options.<key>.label`, an optional `.hint`, and `.choices.<choice>`. */
export type OptionSpec = {
  /** The window files it under "More options". */
  rare?: boolean;
} & (
  | { key: string; type: "boolean"; initial: boolean }
  | { key: string; type: "choice"; initial: string; choices: readonly string[] }
  | { key: string; type: "text"; initial: string }
);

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
  /** The ids of the tables of other rulesets that it rolls on. */
  borrows?: readonly string[];
  /** The stocking theme that it always has. Without one, its `theme` option decides. */
  theme?: string;
  /** The number of rooms that these options call for, if they call for one, when the request gives none. */
  usualRooms?(options: Options): number | undefined;
  /** How its plans are drawn, if not as a dungeon on squares. */
  look?(options: Options): Pick<Dungeon, "style" | "grid">;
  /** Yields the number of rooms placed so far. */
  rollLevel(order: LevelOrder): Generator<number, Level>;
}
