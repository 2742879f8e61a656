import type { Dungeon } from "../../plan/model";
import { checkRequest, randomSeed } from "../../rulesets/request";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { createDungeon } from "../create";
import { MODULE_ID } from "../module";
import { notify, reasonOf, reportFailure } from "../notify";
import { freshDraft, remember, requestOf, type Draft } from "./draft";
import { edited, fill, formContext, type Field } from "./form";
import { History } from "./history";
import { partOf, Preview } from "./preview";
import { pause, rollInSlices } from "./rolling";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TYPING_PAUSE_MS = 250;

const template = (part: string): string => `modules/${MODULE_ID}/templates/generator/${part}.hbs`;

/** "Roll a dungeon". Only the options are ever rendered again; the rest is updated in place. */
class Generator extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "tabledelve-generator",
    classes: ["tabledelve-generator"],
    tag: "form",
    window: { title: "TABLEDELVE.generator.title", icon: "fa-solid fa-dungeon", resizable: true },
    position: { width: 1180, height: 820 },
    actions: {
      rollAgain: Generator.#onRollAgain,
      back: Generator.#onBack,
      zoom: Generator.#onZoom,
      create: Generator.#onCreate,
    },
  };

  static override PARTS = {
    request: { template: template("request") },
    options: { template: template("options") },
    preview: { template: template("preview") },
    footer: { template: template("footer") },
  };

  #draft = freshDraft();
  readonly #history = new History();
  #preview?: Preview;
  #job = new AbortController();
  /** The draft's dungeon, or nothing if the draft is wrong or was overtaken. */
  #rolled: Promise<Dungeon | undefined> = Promise.resolve(undefined);
  #creating = false;

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    return { ...formContext(this.#draft) };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#preview = new Preview(partOf(this.element, ".tabledelve-preview"));
    this.element.addEventListener("input", (event) => this.#onInput(event.target as Field));
    this.#change(this.#draft);
    partOf(this.element, "[data-action=rollAgain]").focus();
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    fill(this.element, this.#draft);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#job.abort();
    this.#preview?.release();
    this.#preview = undefined;
  }

  #onInput(field: Field): void {
    if (field.name !== "view") this.#change(edited(this.#draft, field), field.type === "text" ? field.name : undefined);
  }

  #change(draft: Draft, typedIn?: string): void {
    const newRuleset = draft.ruleset !== this.#draft.ruleset;
    this.#draft = draft;
    fill(this.element, draft);
    partOf(this.element, ".tabledelve-ruleset-hint").textContent = t(`rulesets.${draft.ruleset}.hint`);
    if (newRuleset) void this.render({ parts: ["options"] });
    this.#job.abort();
    this.#job = new AbortController();
    this.#rolled = this.#roll(draft, this.#job.signal, typedIn);
  }

  async #roll(draft: Draft, signal: AbortSignal, typedIn?: string): Promise<Dungeon | undefined> {
    const preview = this.#preview;
    preview?.progress(0);
    try {
      await pause(typedIn ? TYPING_PAUSE_MS : 0);
      signal.throwIfAborted();
      if (!this.#checkRooms(draft)) return undefined;
      const dungeon = await rollInSlices(requestOf(draft), signal, (share) => preview?.progress(share));
      signal.throwIfAborted();
      preview?.show(dungeon);
      if (this.#history.add(draft, typedIn)) preview?.viewport.fit();
      partOf<HTMLInputElement>(this.element, "[name=name]").placeholder = draft.name.trim() ? "" : dungeon.name;
      this.#tell("");
      remember(draft);
      return dungeon;
    } catch (error) {
      if (!signal.aborted) this.#tell(reportFailure("generator.failed", error));
      return undefined;
    } finally {
      if (!signal.aborted) {
        preview?.progress();
        partOf(this.element, "[data-action=back]").ariaDisabled = String(!this.#history.canGoBack);
      }
    }
  }

  /** The room count is the only field that can be wrong. */
  #checkRooms({ ruleset, rooms }: Draft): boolean {
    let message = "";
    try {
      checkRequest({ ruleset, rooms });
    } catch (error) {
      message = reasonOf(error);
    }
    partOf(this.element, ".tabledelve-rooms-error").textContent = message;
    partOf(this.element, "[name=rooms]").ariaInvalid = String(message !== "");
    return !message;
  }

  #tell(failure: string): void {
    if (this.#preview) partOf(this.element, ".tabledelve-failure").textContent = failure;
  }

  /** The buttons stay enabled, because a disabled button loses the keyboard's focus. */
  #setCreating(creating: boolean): void {
    this.#creating = creating;
    if (!this.#preview) return;
    for (const button of this.element.querySelectorAll("[data-action=create]")) button.ariaDisabled = String(creating);
  }

  async #create(play: boolean): Promise<void> {
    const dungeon = await this.#rolled;
    if (!dungeon) {
      if (this.#preview) this.element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    this.#tell("");
    const created = await createDungeon(dungeon, { play }).catch((error: unknown) =>
      this.#tell(reportFailure("create.failed", error)),
    );
    if (!created) return;
    notify("info", t(play ? "create.playing" : "create.done", { name: dungeon.name }));
    await this.close();
    this.#draft = freshDraft();
    // Viewing a scene moves this client alone.
    if (!play) await created.scenes[0]?.view();
  }

  static #onRollAgain(this: Generator): void {
    this.#change({ ...this.#draft, seed: randomSeed() });
  }

  static #onBack(this: Generator): void {
    const previous = this.#history.back();
    if (!previous) return;
    this.#change({ ...previous, name: this.#draft.name });
    this.#preview?.viewport.fit();
  }

  static #onZoom(this: Generator, _event: Event, button: HTMLElement): void {
    const steps = Number(button.dataset.steps);
    if (steps) this.#preview?.viewport.zoom(steps);
    else this.#preview?.viewport.fit();
  }

  static async #onCreate(this: Generator, _event: Event, button: HTMLElement): Promise<void> {
    if (this.#creating) return;
    this.#setCreating(true);
    try {
      await this.#create("play" in button.dataset);
    } finally {
      this.#setCreating(false);
    }
  }
}

/** Kept after closing, so that a stray Escape loses no roll. */
let generator: Generator | undefined;

export async function openGenerator(): Promise<void> {
  if (!game.user.isGM) throw new InputError("gmOnly");
  generator ??= new Generator();
  if (!generator.rendered) return void (await generator.render({ force: true }));
  await generator.maximize();
  generator.bringToFront();
}
