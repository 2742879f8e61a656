import type { RollRecord, Row } from "../tables/model";
import { Roller } from "../tables/roller";
import type { Deck } from "./deck";
import type { RowPenalty } from "./penalties";
import type { TableSlot } from "./themes";
import { shortText } from "./wording";

const ANY_ROW: RowPenalty = () => 0;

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
  draw(slot: TableSlot, misfit = ANY_ROW): { row: Row; text: string } {
    const { row, record } = this.deck.draw(this.roller, slot, misfit);
    const text = record.row.trim();
    record.row = shortText(record.row);
    this.rolls.push(record);
    return { row, text };
  }
}
