import { t } from "../../text/translate";
import { partOf } from "../ui/part";

/** The GM may roll on during a Create, which then keeps the bar. */
const JOBS = ["creating", "rolling"] as const;
type Job = (typeof JOBS)[number];

/** The progress bar over the preview, with its Cancel button. */
export class Wait {
  readonly #preview: HTMLElement;
  readonly #panel: HTMLElement;
  readonly #refuge: HTMLElement;
  readonly #shares: Partial<Record<Job, number>> = {};

  /** `refuge` takes the keyboard's focus when Cancel goes. */
  constructor(preview: HTMLElement, refuge: HTMLElement) {
    this.#preview = preview;
    this.#panel = partOf(preview, ".tabledelve-wait");
    this.#refuge = refuge;
  }

  /** The one that the bar shows. A job that has just begun gets none. */
  get job(): Job | undefined {
    return JOBS.find((job) => this.#shares[job]);
  }

  /** Takes the share of a job that is done, or nothing once it is over. */
  show(changed: Job, share?: number): void {
    this.#shares[changed] = share;
    const { job } = this;
    this.#preview.ariaBusy = String(JOBS.some((each) => this.#shares[each] !== undefined));
    if (!job && this.#panel.matches(":focus-within")) this.#refuge.focus();
    this.#panel.hidden = !job;
    if (!job) return;
    partOf(this.#panel, "label").textContent = t(`generator.${job}`);
    partOf<HTMLProgressElement>(this.#panel, "progress").value = this.#shares[job] ?? 0;
  }
}
