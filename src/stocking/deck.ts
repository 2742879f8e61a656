import type { RollRecord, Row, Table, Tables } from "../tables/model";
import { Roller } from "../tables/roller";
import type { Step } from "../tables/walk";
import { sourceFor, type Source, type SourceRow, type SourceSlot } from "../tables/source";
import { tableFor, type Slot } from "./themes";

/** Enough to find the last unused row of one of our tables all but once in 50,000 times. */
const [LEAST_TRIES, TRIES_PER_ROW] = [400, 11];
const RECORDED_WORDS = 5;
// prettier-ignore
const SPACE_SLOTS: readonly Slot[] = [
  "rooms", "details", "inhabitants", "activities", "errands", "reactions", "traps", "treasures", "coins",
  "hiding-places", "oddities", "secret-doors",
];

/** How badly a row suits its place: 0 if it does. A row is repeated before a worse one is taken. */
export type Misfit = (row: Row) => number;

/** The plan has the whole text, so a record needs only enough to know the row by. */
export function shortText(text: string): string {
  const words = text.replace(/: .*/, "").split(" ");
  const row = words.slice(0, RECORDED_WORDS).join(" ");
  return words.length > RECORDED_WORDS ? `${row}…` : row;
}

/** A theme's tables, and how often each row has come up in this dungeon. */
export class Deck {
  readonly #uses = new Map<Row, number>();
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

  table(slot: Slot): Table {
    return tableFor(this.tables, this.theme, slot);
  }

  /** Counts the rows on record as having come up, each `weight` times. Text with dice in it is known by its roll. */
  recall(records: readonly RollRecord[], weight = 1): void {
    for (const slot of SPACE_SLOTS) {
      const { name, rows } = this.table(slot);
      const own = records.filter(({ table }) => table === name);
      const texts = own.length ? rows.map(({ text }) => shortText(text)) : [];
      for (const { row: text, total } of own) {
        const at = rows.findIndex(({ range }) => total >= range[0] && total <= range[1]);
        const row = texts[at] === text || texts[at]?.includes("[[") ? rows[at] : rows[texts.indexOf(text)];
        if (row) this.#uses.set(row, (this.#uses.get(row) ?? 0) + weight);
      }
    }
  }

  /** Rolls until the row is one that suits best and has come up least. Edited dice may reach none: the best seen serves. */
  draw(roller: Roller, slot: Slot, misfit: Misfit): Step {
    const { id, rows } = this.table(slot);
    const uses = (row: Row): number => this.#uses.get(row) ?? 0;
    const compare = (a: Row, b: Row): number => misfit(a) - misfit(b) || uses(a) - uses(b);
    const ideal = rows.reduce((best, row) => (compare(row, best) < 0 ? row : best));
    const roll = (): Step => roller.chain(id)[0] as Step;
    const limit = Math.max(LEAST_TRIES, TRIES_PER_ROW * rows.length);
    let best = roll();
    for (let tries = 1; tries < limit && compare(best.row, ideal) > 0; tries++) {
      const step = roll();
      if (compare(step.row, best.row) < 0) best = step;
    }
    this.#uses.set(best.row, uses(best.row) + 1);
    return best;
  }
}

/** The draws for one space, or for the lore: a stream of their own, and their record. */
export class Hand {
  readonly rolls: RollRecord[] = [];
  readonly roller: Roller;

  constructor(
    readonly deck: Deck,
    name: string,
  ) {
    this.roller = new Roller(deck.tables, deck.seed, "stock", name);
  }

  /** A row, and its text with the dice rolled. */
  draw(slot: Slot, misfit: Misfit = () => 0): { row: Row; text: string } {
    const { row, record } = this.deck.draw(this.roller, slot, misfit);
    this.rolls.push({ ...record, row: shortText(record.row) });
    return { row, text: record.row.trim() };
  }
}
