import { InputError } from "../../text/input-error";
import { templatesIn } from "../ui/module";
import { failureOf, notify } from "../ui/notify";
import { partOf } from "../ui/part";
import { say } from "./check";
import { eyeChecks, reportOf, tallyOf } from "./report";
import { Run } from "./run";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ICONS = { waiting: "ellipsis", passed: "check", failed: "xmark", skipped: "minus" };

const template = templatesIn("self-check");

/** "Self-check". Its footer is updated in place, so that a button keeps the focus. */
class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "tabledelve-self-check",
    classes: ["tabledelve-self-check"],
    window: { title: "TABLEDELVE.selfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 1000, height: 760 },
    actions: { run: SelfCheckWindow.#onRun, copyReport: SelfCheckWindow.#onCopy },
  };

  static override PARTS = {
    results: { template: template("results"), scrollable: [""] },
    report: { template: template("report") },
    footer: { template: template("footer") },
  };

  #run = new Run();
  #isRunning = false;
  #report = "";

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const results = this.#run.results.map((result) => ({
      ...result,
      icon: ICONS[result.state],
      label: say(`states.${result.state}`),
    }));
    const context: object = { results, eye: eyeChecks(), report: this.#report };
    return context;
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { results } = this.#run;
    const done = results.filter(({ state }) => state !== "waiting").length;
    const progress = say("running", { number: Math.min(done + 1, results.length), count: results.length });
    partOf(this.element, "[role=status]").textContent = this.#isRunning ? progress : this.#report && tallyOf(results);
    partOf(this.element, "[data-action=run]").ariaDisabled = String(this.#isRunning);
    partOf(this.element, "[data-action=copyReport]").ariaDisabled = String(!this.#report);
    const inSight = this.#isRunning ? "[data-state=waiting]" : "[data-state=failed]";
    const last = this.#report ? this.element.querySelector("[data-state]:last-child") : null;
    (this.element.querySelector(inSight) ?? last)?.scrollIntoView({ block: "nearest" });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#run.stop();
  }

  static async #onRun(this: SelfCheckWindow): Promise<void> {
    if (this.#isRunning) return;
    // A closed window is not rendered again.
    const show = (): Promise<unknown> => this.render({ parts: ["results", "report"] });
    [this.#run, this.#isRunning, this.#report] = [new Run(), true, ""];
    void show();
    await this.#run.perform(() => void show());
    [this.#isRunning, this.#report] = [false, reportOf(this.#run.results)];
    await show();
    const tidying = this.#run.results.at(-1);
    if (!this.rendered && tidying?.state === "failed") notify("error", tidying.detail);
  }

  static async #onCopy(this: SelfCheckWindow): Promise<void> {
    if (!this.#report) return;
    try {
      await game.clipboard.copyPlainText(this.#report);
      notify("info", say("copied"));
    } catch (error) {
      partOf<HTMLTextAreaElement>(this.element, "textarea").select();
      notify("warn", failureOf("selfCheck.copyFailed", error));
    }
  }
}

/** Kept after closing, so that its report is, and so that no two runs overlap. */
let opened: SelfCheckWindow | undefined;

export async function openSelfCheck(): Promise<void> {
  if (!game.user.isGM) throw new InputError("gmOnly");
  opened ??= new SelfCheckWindow();
  await opened.render({ force: true });
  await opened.maximize();
  partOf(opened.element, "[data-action=run]").focus();
}
