import { parseFormula, rollTerm } from "../dice/formula";
import type { RollRecord, Table, Tables } from "../tables/model";
import type { Roller } from "../tables/roller";
import { rowFor, stepFor, type Step } from "../tables/walk";
import { sourceFor, type Source, type SourceRow, type SourceSlot } from "../tables/source";
import { memoize } from "../util/memoize";
import type { RowPenalty } from "./penalties";
import { tableFor, type TableSlot } from "./themes";
import { shortText } from "./wording";

/** Enough to find the last unused row of one of our tables all but once in 50,000 times. */
const [LEAST_TRIES, TRIES_PER_ROW] = [400, 11];

/** More than any row is ever used. */
const OUTWEIGHS_USES = 1e6;
// prettier-ignore
const SPACE_SLOTS: readonly TableSlot[] = [
  "rooms", "details", "inhabitants", "activities", "errands", "reactions", "traps", "treasures", "coins",
  "hiding-places", "oddities", "secret-doors",
];

/** A table in use. Its lists have an entry for each row. */
interface Pile {
  table: Table;
  uses: Float64Array;
  misfitsBy(misfit: RowPenalty): number[];
  indexAt(total: number): number;
}

function pileOf(table: Table): Pile {
  const indexes: number[] = [];
  return {
    table,
    uses: new Float64Array(table.rows.length),
    misfitsBy: memoize((misfit: RowPenalty) => table.rows.map(misfit), new WeakMap()),
    indexAt: (total) => (indexes[total] ??= table.rows.indexOf(rowFor(table, total))),
  };
}

/** A theme's tables, and how often each row has come up in this dungeon. */
export class Deck {
  readonly #pileOf = memoize((slot: TableSlot) => pileOf(tableFor(this.tables, this.theme, slot)));
  /** The rows of the GM's own tables that have come up. */
  readonly drawn = new Set<SourceRow>();

  constructor(
    readonly tables: Tables,
    readonly theme: string,
    readonly seed: string,
    readonly sources: readonly Source[] = [],
  ) {}

  /** The GM's own table for a slot on a level, which is rolled in place of ours. */
  source(slot: SourceSlot, level: number): Source | undefined {
    return sourceFor(this.sources, slot, level);
  }

  table(slot: TableSlot): Table {
    return this.#pileOf(slot).table;
  }

  /** Counts the rows on record as having come up, each `weight` times. Text with dice in it is known by its roll. */
  recall(records: readonly RollRecord[], weight = 1): void {
    for (const slot of SPACE_SLOTS) {
      const { table, uses } = this.#pileOf(slot);
      const { name, rows } = table;
      const own = records.filter((record) => record.table === name);
      const texts = own.length ? rows.map(({ text }) => shortText(text)) : [];
      for (const { row: text, total } of own) {
        const at = rows.findIndex(({ range }) => total >= range[0] && total <= range[1]);
        const row = texts[at] === text || texts[at]?.includes("[[") ? at : texts.indexOf(text);
        if (row >= 0) (uses[row] as number) += weight;
      }
    }
  }

  /** Rolls until the row is one that suits best and has come up least. Edited dice may reach none: the best seen serves. */
  draw(roller: Roller, slot: TableSlot, misfit: RowPenalty): Step {
    const { table, uses, misfitsBy, indexAt } = this.#pileOf(slot);
    const misfits = misfitsBy(misfit);
    const cost = (row: number): number => (misfits[row] as number) * OUTWEIGHS_USES + (uses[row] as number);
    let ideal = Infinity;
    for (let row = 0; row < uses.length; row++) ideal = Math.min(ideal, cost(row));
    const limit = Math.max(LEAST_TRIES, TRIES_PER_ROW * uses.length);
    const dice = parseFormula(table.formula);
    let best = 0;
    for (let tries = 0, least = Infinity; tries < limit && least > ideal; tries++) {
      const total = rollTerm(dice, roller);
      const price = cost(indexAt(total));
      if (price >= least) continue;
      best = total;
      least = price;
    }
    (uses[indexAt(best)] as number)++;
    const step = stepFor(table, best);
    return "row" in step ? step : roller.drive(step);
  }
}
