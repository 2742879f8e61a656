import type { Draft } from "./draft";

const MAX_ROLLS = 100;

/** A name is no part of a roll. */
const mapOf = ({ ruleset, seed, rooms, levels, options, opened }: Draft): string =>
  JSON.stringify([ruleset, seed, Number(rooms), Number(levels), options, opened?.name]);

const sameMap = (a: Draft, b: Draft): boolean => mapOf(a) === mapOf(b);

/** The rolls that the window has shown, oldest first. */
export class History {
  readonly #rolls: { draft: Draft; typedIn?: string }[] = [];

  get canGoBack(): boolean {
    return this.#rolls.length > 1;
  }

  /** Rolls that come of typing on in one field count as one. Answers whether more than a room of the map is new. */
  add(draft: Draft, typedIn?: string): boolean {
    const last = this.#rolls.at(-1);
    const isNewMap = !last || !sameMap(last.draft, draft);
    if (!isNewMap && JSON.stringify(last.draft.rerolls) === JSON.stringify(draft.rerolls)) return false;
    if (typedIn && last?.typedIn === typedIn) this.#rolls.pop();
    if (this.#rolls.push({ draft, typedIn }) > MAX_ROLLS) this.#rolls.shift();
    return isNewMap;
  }

  /** Drops the newest roll and gives the one before it. */
  back(): Draft | undefined {
    if (!this.canGoBack) return undefined;
    this.#rolls.pop();
    return this.#rolls.at(-1)?.draft;
  }
}
