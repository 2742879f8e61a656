import type { Dungeon, Level, Options } from "../plan/model";
import type { Refit, RefitRequest } from "../plan/refit";
import type { Remodeller } from "../plan/remodel";
import type { Tables } from "../tables/model";
import type { Setting } from "./solo/model";

/** Its strings are `options.<key>.label`, an optional `.hint`, and `.choices.<choice>`. */
export type OptionSpec = {
  /** It says what kind of place this is, so the window asks for it on its first tab. */
  basic?: true;
  /** It means nothing in the other kind of style, and forms hide it there. */
  only?: "battleMap" | "lineArt";
} & (
  | { key: string; type: "boolean"; initial: boolean }
  | { key: string; type: "choice"; initial: string; choices: readonly string[] }
  | { key: string; type: "text"; initial: string; isPicture?: true }
);

export interface LevelRequest {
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

export interface WholeRequest extends Pick<LevelRequest, "seed" | "options" | "tables"> {
  levels: number;
  /** A GM's own, in place of the one that the options name. */
  setting?: Setting;
}

export interface BattleRequest extends Pick<Dungeon, "seed" | "grid"> {
  tables: Tables;
  /** Its rooms were fitted for two routes, and not placed by players. */
  isRolled: boolean;
}

interface Declaration {
  id: string;
  options: readonly OptionSpec[];
  /** The ids of the tables of other rulesets that it rolls on. */
  borrows?: readonly string[];
  /** The stocking theme that it always has. Without one, its `theme` option decides. */
  theme?: string;
  /** The number of rooms that these options call for, if they call for one, when the request gives none. */
  usualRooms?(options: Options): number | undefined;
  /** How its plans are drawn, if not as a dungeon on squares. */
  planKind?(options: Options): Pick<Dungeon, "style" | "grid">;
  /** Another shape for a room, if one fits. A ruleset without it cannot be rolled again or given another level. */
  refit?(request: RefitRequest): Refit | undefined;
  /** A ruleset without it cannot have its walls edited. */
  remodeller?: Remodeller;
  /** For the option `skirmish`. It adds cover, zones and objectives to levels that are not yet stocked. */
  layBattle?(levels: readonly Level[], request: BattleRequest): void;
}

/** Rolls as many rooms as it is asked for, a level at a time. They are stocked afterwards. */
export interface CountedRuleset extends Declaration {
  counted?: true;
  /** The most rooms that the option `fit` allows a level. */
  capacity(options: Options): number;
  /** Yields the number of rooms placed so far. Throws `NoSpace` if they do not keep within `fit`. */
  rollLevel(request: LevelRequest): Generator<number, Level>;
}

/** Takes no room count: its own procedure says when to stop, and what each room holds. */
export interface WholeRuleset extends Declaration {
  counted: false;
  /** It has one level, and nothing to explore door by door. */
  flat?: true;
  rollWhole(request: WholeRequest): Pick<Dungeon, "name" | "levels">;
}

/** Its strings are `rulesets.<id>.label`, `.hint`, and a plain `.name` for its picture in the window. */
export type Ruleset = CountedRuleset | WholeRuleset;
