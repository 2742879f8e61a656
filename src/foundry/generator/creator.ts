import type { Dungeon } from "../../plan/model";
import { t } from "../../text/translate";
import { createPlan } from "../dungeon/create";
import { playCreated } from "../dungeon/play";
import { notify, reportFailure } from "../ui/notify";
import { Made } from "./made";

/** What a creator needs of its window. */
interface Display {
  /** The share that is done, or nothing once it is over. */
  progress(share?: number): void;
  tell(message: string): void;
  /** It has begun or ended. */
  changed(): Promise<void>;
  close(): Promise<unknown>;
}

/** Puts the window's dungeon into the world, one at a time. */
export class Creator {
  readonly made = new Made();
  readonly #display: Display;
  #job?: AbortController;

  constructor(display: Display) {
    this.#display = display;
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  /** Takes back all that has been written so far. */
  cancel(): void {
    this.#job?.abort();
  }

  /** Waits for the dungeon, which may turn out to be none. */
  async create(rolled: () => Promise<Dungeon | undefined>, play: boolean): Promise<void> {
    if (this.#job) return;
    const { signal } = (this.#job = new AbortController());
    try {
      await this.#display.changed();
      const dungeon = await rolled();
      if (dungeon) await this.#make(dungeon, play, signal);
    } finally {
      this.#job = undefined;
      await this.#display.changed();
    }
  }

  async #make(dungeon: Dungeon, play: boolean, signal: AbortSignal): Promise<void> {
    const earlier = this.made.find(dungeon);
    if (earlier && !play) return;
    const onProgress = (share: number): void => {
      signal.throwIfAborted();
      this.#display.progress(share);
    };
    this.#display.tell("");
    try {
      if (earlier) await playCreated(dungeon, earlier);
      else this.made.add(dungeon, await createPlan(dungeon, { play, onProgress }));
    } catch (error) {
      if (error === signal.reason) return notify("info", t("create.cancelled"));
      return this.#display.tell(reportFailure(earlier ? "made.failed" : "create.failed", error));
    } finally {
      this.#display.progress();
    }
    notify("info", t(play ? "create.playing" : "create.done", { name: dungeon.name }));
    // In play the map and the key need the screen. Viewing a scene moves this client alone.
    if (play) await this.#display.close();
    else await this.made.find(dungeon)?.scenes[0]?.view();
  }
}
