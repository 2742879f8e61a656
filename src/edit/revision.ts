import type { Plot } from "../adventure/plot";
import { plotOf, tell } from "../adventure/tell";
import { boundsOf } from "../plan/geometry";
import type { Dungeon } from "../plan/model";
import { rulesetNamed } from "../rulesets/request";
import type { CountedRuleset } from "../rulesets/ruleset";
import { withBattleMended } from "../rulesets/station/skirmish/battle";
import { recast } from "../stocking/cast/cast";
import { Deck } from "../stocking/deck";
import { Restocker } from "../stocking/restock";
import { inSystemTerms } from "../stocking/terms/terms";
import { tablesWith } from "../tables/edited";
import type { Table, Tables } from "../tables/model";
import { InputError } from "../text/input-error";
import { finished } from "../util/steps";

/** A copy of a whole dungeon while part of it changes. Each revision has dice of its own. */
export class Revision {
  readonly dungeon: Dungeon;
  protected readonly ruleset: CountedRuleset;
  protected readonly tables: Tables;
  protected readonly count: number;
  protected readonly seed: string;
  /** Missing for a plan that was never stocked. */
  protected readonly restocker?: Restocker;
  protected plot?: Plot;
  /** The ids of the spaces that may have new creatures. */
  protected readonly restocked = new Set<string>();
  /** The ids of the rooms that it began with, and of those that have another shape since. */
  readonly #known: ReadonlySet<string>;
  protected readonly reshaped = new Set<string>();

  constructor(whole: Dungeon, edited: readonly Table[] = []) {
    const ruleset = rulesetNamed(whole.ruleset);
    if (ruleset.counted === false || !ruleset.refit) throw new InputError("reroll.ruleset", { ruleset: ruleset.id });
    this.ruleset = ruleset;
    this.count = (whole.rerolls ?? 0) + 1;
    this.seed = `${whole.seed}\nagain ${this.count}`;
    this.dungeon = structuredClone({ ...whole, tables: [...edited], rerolls: this.count });
    // The copies, because what is read from a row is memoized, and the caller may change its own.
    this.tables = tablesWith(this.dungeon.tables);
    if (!edited.length) delete this.dungeon.tables;
    const { levels, lore } = this.dungeon;
    this.#known = new Set(levels.flatMap(({ rooms }) => rooms.map(({ id }) => id)));
    // A plan without bounds is framed by its rooms, which are about to change.
    for (const level of levels) level.bounds ??= boundsOf(levels);
    this.restocker = lore && new Restocker(levels, lore, this.tables, this.seed, whole.sources);
    this.plot = whole.adventure && plotOf(whole.adventure);
  }

  #cast(): void {
    const { levels, lore, party, roster } = this.dungeon;
    if (!lore || !party || !roster) return;
    const deck = new Deck(this.tables, lore.theme, this.seed);
    recast({ levels, lore, party, plot: this.plot }, roster, deck, this.restocked);
  }

  /** The revised dungeon, with its adventure or its battle made whole again. */
  finish(): Dungeon {
    this.#cast();
    const { levels, lore, adventure } = this.dungeon;
    if (!this.plot || !lore) {
      const mended = withBattleMended(this.dungeon, ({ id }) => this.reshaped.has(id) || !this.#known.has(id));
      return inSystemTerms(mended, this.tables, this.seed);
    }
    const deck = new Deck(this.tables, lore.theme, this.seed);
    deck.recall(adventure?.rolls ?? []);
    const told = { ...this.dungeon, adventure: finished(tell(levels, lore, this.plot, deck, adventure)) };
    return inSystemTerms(told, this.tables, this.seed);
  }
}
