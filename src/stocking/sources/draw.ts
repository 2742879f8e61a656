import { rollFormula } from "../../dice/formula";
import type { Stream } from "../../dice/stream";
import type { Conduct, Creatures, Entry } from "../../plan/stock";
import { INLINE_DICE } from "../../tables/walk";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import type { StockDice } from "../deck";
import { counted, entryOf, shortText } from "../wording";
import { reachableRows } from "./check";
import type { Source, SourceRow, SourceTable } from "../../tables/source";

const MAX_TRIES = 200;
/** How often a row that has already come up is rolled again, where repeats are not wanted. */
const FRESH_TRIES = 8;
const MAX_MET = 999;
/** How many activities, errands and reactions there are below "stocking.any" in lang/en.json. */
const CONDUCTS = 10;
const LEADING_DICE = /^\d*d\d+(?:\s*[+-]\s*\d+)?(?=\s)/i;

export interface Drawn {
  text: string;
  uuid?: string;
}

/** Dice that we cannot roll stay as they were written. */
function withDiceRolled(text: string, stream: Stream): string {
  return text.replace(INLINE_DICE, (written, formula: string) => {
    try {
      return String(rollFormula(formula, stream));
    } catch (error) {
      if (error instanceof InputError) return written;
      throw error;
    }
  });
}

function rollRows(dice: StockDice, table: SourceTable, fresh: boolean): { total: number; rows: SourceRow[] } {
  const live = reachableRows(table);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const total = rollFormula(table.formula, dice);
    const rows = live.filter(({ range }) => range[0] <= total && total <= range[1]);
    const stale = fresh && tries < FRESH_TRIES && rows.some((row) => !row.table && dice.deck.drawn.has(row));
    if (rows.length && !stale) return { total, rows };
  }
  const row = dice.pick(live);
  return { total: row.range[0], rows: [row] };
}

/** All that one roll gives, which is at least one thing. `fresh` prefers rows that have not come up. */
export function drawFrom(dice: StockDice, table: SourceTable, fresh = false): Drawn[] {
  const { total, rows } = rollRows(dice, table, fresh);
  return rows.flatMap((row) => {
    dice.deck.drawn.add(row);
    const text = withDiceRolled(row.text, dice).trim();
    dice.rolls.push({ table: table.name, die: table.formula, total, row: shortText(text) });
    return row.table ? drawFrom(dice, row.table, fresh) : [{ text, uuid: row.uuid }];
  });
}

/** Joins the results of one roll into one entry. The first that links to a document gives it its name and link. */
export function joined(drawn: readonly Drawn[]): Drawn {
  const lead = drawn.find(({ uuid }) => uuid) ?? drawn[0];
  const rest = drawn.filter((other) => other !== lead).map(({ text }) => text);
  const text = lead?.text ?? "";
  return { ...lead, text: rest.length ? `${text}${text.includes(": ") ? "; " : ": "}${rest.join("; ")}` : text };
}

export const entryFrom = ({ text, uuid }: Drawn): Entry => ({ ...entryOf(text), uuid });

/** We know nothing of the GM's creatures, so they do only what anything could, from an ooze to an archmage. */
export function anyConduct(stream: Stream): Pick<Creatures, keyof Conduct | "wandering"> {
  const any = (kind: string): string => t(`stocking.any.${kind}.${stream.int(0, CONDUCTS - 1)}`);
  return {
    activity: any("activities"),
    reaction: any("reactions"),
    wandering: { activity: any("errands"), reaction: any("reactions") },
  };
}

/** The row's own number ("2d4 goblins", "A troll") comes before the source's dice. */
export function drawCreatures(dice: StockDice, source: Source): Creatures {
  const entry = entryFrom(joined(drawFrom(dice, source)));
  const numbered = withDiceRolled(entry.name.replace(LEADING_DICE, "[[$&]]"), dice);
  const { name, count } = counted(numbered.replace(/^(?:0|-\d+) /, "1 "));
  const rolled = source.number && Math.min(MAX_MET, Math.max(1, rollFormula(source.number, dice)));
  return { ...entry, name, count: count ?? (rolled || undefined), ...anyConduct(dice) };
}
