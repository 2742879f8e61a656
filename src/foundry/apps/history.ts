import type { Draft } from "./draft";

const MAX_ROLLS = 100;

/** A name is no part of a roll. */
const sameRoll = (a: Draft, b: Draft): boolean =>
  JSON.stringify([a.ruleset, a.seed, Number(a.rooms), Number(a.levels), a.options]) ===
  JSON.stringify([b.ruleset, b.seed, Number(b.rooms), Number(b.levels), b.options]);

/** The rolls that the window has shown, oldest first. */
export class History {
  readonly #rolls: { draft: Draft; typedIn?: string }[] = [];

  get canGoBack(): boolean {
    return this.#rolls.length > 1;
  }

  /** Rolls that come of typing on in one field count as one. Answers whether the map is a new one. */
  add(draft: Draft, typedIn?: string): boolean {
    const last = this.#rolls.at(-1);
    if (last && sameRoll(last.draft, draft)) return false;
    if (typedIn && last?.typedIn === typedIn) this.#rolls.pop();
    if (this.#rolls.push({ draft, typedIn }) > MAX_ROLLS) this.#rolls.shift();
    return true;
  }

  /** Drops the newest roll and gives the one before it. */
  back(): Draft | undefined {
    if (!this.canGoBack) return undefined;
    this.#rolls.pop();
    return this.#rolls.at(-1)?.draft;
  }
}
