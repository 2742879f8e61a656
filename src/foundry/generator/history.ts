import { equal } from "../../util/equal";
import type { Draft } from "./draft";

const MAX_ROLLS = 100;

/** A name is no part of a roll. */
const mapOf = ({ ruleset, seed, rooms, levels, options, opened }: Draft): string =>
  JSON.stringify([ruleset, seed, Number(rooms), Number(levels), options, opened?.name]);

const sameMap = (a: Draft, b: Draft): boolean => mapOf(a) === mapOf(b);
const sameRoll = (a: Draft, b: Draft): boolean => sameMap(a, b) && equal(a.rerolls, b.rerolls);

/** The rolls that the window has shown, oldest first. */
export class History {
  readonly #rolls: { draft: Draft; typedIn?: string }[] = [];

  /** The roll before `draft`. That is the newest, if `draft` itself was cancelled or wrong and so never shown. */
  before(draft: Draft): Draft | undefined {
    const last = this.#rolls.at(-1)?.draft;
    return last && sameRoll(last, draft) ? this.#rolls.at(-2)?.draft : last;
  }

  /** Rolls that come of typing on in one field count as one. Answers whether more than a room of the map is new. */
  add(draft: Draft, typedIn?: string): boolean {
    const last = this.#rolls.at(-1);
    if (last && sameRoll(last.draft, draft)) return false;
    if (typedIn && last?.typedIn === typedIn) this.#rolls.pop();
    if (this.#rolls.push({ draft, typedIn }) > MAX_ROLLS) this.#rolls.shift();
    return !last || !sameMap(last.draft, draft);
  }

  /** Gives the roll before `draft`, which becomes the newest. */
  back(draft: Draft): Draft | undefined {
    const previous = this.before(draft);
    if (previous && previous !== this.#rolls.at(-1)?.draft) this.#rolls.pop();
    return previous;
  }
}
