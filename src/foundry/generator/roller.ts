import type { Dungeon } from "../../plan/model";
import { generateInSteps } from "../../rulesets/generate";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { equal } from "../../util/equal";
import { asDrafted } from "./opened";
import { reasonOf } from "../ui/notify";
import { inSlices, pause } from "../ui/slices";
import type { Reading } from "./own-tables/bindings";
import { freshDraft, readingOf, remember, requestOf, type Draft } from "./draft";
import { customSetting } from "./choices";
import { History } from "./history";
import { afterReroll, type Reroll } from "./rerolls";

const TYPING_PAUSE_MS = 250;

export interface Shown {
  dungeon: Dungeon;
  /** What became of the last room that was rolled again. */
  news: string;
}

/** What a roller needs of its window. */
interface Display {
  started(draft: Draft): void;
  /** Says what is wrong with the fields. Answers whether they are right. */
  check(draft: Draft): boolean;
  progress(share: number): void;
  show(shown: Shown, isNewMap: boolean): void;
  fail(message: string): void;
  settled(): void;
}

/** Keeps a dungeon rolled for the window's draft. Each change cancels the roll before it. */
export class Roller {
  draft = freshDraft();
  readonly history = new History();
  /** The draft's dungeon, or nothing if the draft is wrong or was overtaken. */
  rolled: Promise<Dungeon | undefined> = Promise.resolve(undefined);
  /** The draft's dungeon once it is rolled, and whether the last roll failed and left an older map in the preview. */
  dungeon?: Dungeon;
  stale = false;
  /** The GM's own tables, as the last roll found them. */
  reading: Reading = { sources: [], warnings: [] };
  readonly #display: Display;
  #job = new AbortController();

  constructor(display: Display) {
    this.#display = display;
  }

  change(draft: Draft, typedIn?: string): void {
    this.#start(draft, typedIn, async (signal) => {
      const progress = (share: number): void => {
        signal.throwIfAborted();
        this.#display.progress(share);
      };
      const reading = await readingOf(draft);
      signal.throwIfAborted();
      this.reading = reading;
      const { tokens } = draft.own;
      const dungeon = draft.opened
        ? { ...asDrafted(draft.opened, draft), ...(tokens && { tokens }) }
        : await inSlices(
            generateInSteps({ ...requestOf(draft), sources: reading.sources, tokens }, customSetting(draft.options)),
            progress,
          );
      let shown = { dungeon, news: draft.opened ? t("opening.shown") : "" };
      for (const reroll of draft.rerolls) {
        shown = afterReroll(shown.dungeon, reroll);
        await pause();
        signal.throwIfAborted();
      }
      return shown;
    });
  }

  /** Does nothing unless `dungeon` is still the one that is shown. */
  reroll(dungeon: Dungeon, reroll: Reroll): void {
    if (dungeon !== this.dungeon) return;
    const draft = { ...this.draft, rerolls: [...this.draft.rerolls, reroll] };
    this.#start(draft, undefined, () => afterReroll(dungeon, reroll));
  }

  /** Rolls again if the GM's own tables have changed in the world. One that cannot be read fails there, by name. */
  async catchUp(): Promise<void> {
    const { draft } = this;
    const { signal } = this.#job;
    const reading = await readingOf(draft).catch(() => undefined);
    if (!signal.aborted && !equal(reading, this.reading)) this.change(draft);
  }

  cancel(): void {
    this.#job.abort();
  }

  /** Gives up a roll that is under way, and says so. */
  stop(): void {
    if (this.dungeon || this.#job.signal.aborted) return;
    this.cancel();
    this.stale = true;
    this.#display.fail(t("generator.stopped"));
    this.#display.settled();
  }

  #start(draft: Draft, typedIn: string | undefined, work: (signal: AbortSignal) => Shown | Promise<Shown>): void {
    this.dungeon = undefined;
    this.cancel();
    this.#job = new AbortController();
    this.#display.started(draft);
    this.draft = draft;
    this.rolled = this.#roll(draft, typedIn, work);
  }

  async #roll(
    draft: Draft,
    typedIn: string | undefined,
    work: (signal: AbortSignal) => Shown | Promise<Shown>,
  ): Promise<Dungeon | undefined> {
    const { signal } = this.#job;
    let dungeon: Dungeon | undefined;
    try {
      await pause(typedIn ? TYPING_PAUSE_MS : 0);
      signal.throwIfAborted();
      if (!this.#display.check(draft)) return undefined;
      const shown = await work(signal);
      // Drawing a large map is a turn's work of its own.
      await pause();
      signal.throwIfAborted();
      this.#display.show(shown, this.history.add(draft, typedIn));
      remember(draft);
      dungeon = shown.dungeon;
    } catch (error) {
      if (signal.aborted) return undefined;
      // A table is often wrong halfway through an edit, which is no cause for a notification.
      if (!(error instanceof InputError)) console.error(error);
      this.#display.fail(t("generator.failed", { reason: reasonOf(error) }));
    } finally {
      if (!signal.aborted) {
        this.dungeon = dungeon;
        this.stale = !dungeon;
        this.#display.settled();
      }
    }
    return dungeon;
  }
}
