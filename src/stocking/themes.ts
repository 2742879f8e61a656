import type { Table, Tables } from "../tables/model";
import { InputError, quote } from "../text/input-error";

/** A dungeon's themes, which the GM or the dice choose among. */
export const THEMES = ["tomb", "mine", "temple", "stronghold"] as const;

/** With those that only a ruleset asks for. */
export const ALL_THEMES = [...THEMES, "station"] as const;

/** A question that stocking asks of a table. */
export type Slot =
  | "names"
  | "history"
  | "factions"
  | "relations"
  | "rooms"
  | "details"
  | "inhabitants"
  | "activities"
  | "errands"
  | "reactions"
  | "traps"
  | "treasures"
  | "coins"
  | "hiding-places"
  | "oddities"
  | "secret-doors";

/** The theme's own table for a slot, or else the one that all themes share. */
export function tableFor(tables: Tables, theme: string, slot: Slot): Table {
  const table = tables.get(`stocking.${theme}-${slot}`) ?? tables.get(`stocking.${slot}`);
  if (!table) throw new InputError("table.missing", { id: quote(`stocking.${theme}-${slot}`) });
  return table;
}
