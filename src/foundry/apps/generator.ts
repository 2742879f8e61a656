import type { Dungeon } from "../../plan/model";
import { randomSeed } from "../../rulesets/request";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { createDungeon } from "../create";
import { askToImport } from "../library/import";
import { MODULE_ID } from "../module";
import { notify, reasonOf, reportFailure } from "../notify";
import { playCreated } from "../play";
import { freshDraft, remember, requestOf, type Draft } from "./draft";
import { checkCounts, edited, fill, formContext, type Field } from "./form";
import { History } from "./history";
import { listenToEntries, Made } from "./made";
import { partOf, Preview } from "./preview";
import { pause, rollInSlices } from "./rolling";
import { showSource } from "./source";
import { watchWorld } from "./watch";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TYPING_PAUSE_MS = 250;
const FAULTS = "[aria-invalid=true], .tabledelve-failure:not(:empty)";

const template = (part: string): string => `modules/${MODULE_ID}/templates/generator/${part}.hbs`;

/** "Roll a dungeon". Only the options and the list of what was made are ever rendered again; the rest is updated in place. */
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
      importTables: Generator.#onImport,
    },
  };

  static override PARTS = {
    request: { template: template("request") },
    options: { template: template("options") },
    preview: { template: template("preview") },
    made: { template: template("made") },
    footer: { template: template("footer") },
  };

  #draft = freshDraft();
  readonly #history = new History();
  readonly #made = new Made();
  #preview?: Preview;
  #stopWatching?: () => void;
  #job = new AbortController();
  /** The draft's dungeon, or nothing if the draft is wrong or was overtaken. */
  #rolled: Promise<Dungeon | undefined> = Promise.resolve(undefined);
  /** The draft's dungeon once it is rolled, and whether the last roll failed and left an older map in the preview. */
  #dungeon?: Dungeon;
  #stale = false;
  #creating = false;

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    return { ...formContext(this.#draft), ...this.#made.context };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#preview = new Preview(partOf(this.element, ".tabledelve-preview"));
    // The side column scrolls as one, and its options are rendered on their own.
    partOf(this.element, ".tabledelve-request").append(partOf(this.element, ".tabledelve-options"));
    listenToEntries(this.element);
    this.#stopWatching = watchWorld({
      copy: () => this.#onCopyChanged(),
      dungeon: () => this.#creating || void this.#showMade(),
    });
    this.element.addEventListener("input", (event) => this.#onInput(event.target as Field));
    showSource(this.element, this.#draft);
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
    this.#stopWatching?.();
    if (this.#dungeon && this.#made.find(this.#dungeon)) this.#draft = freshDraft();
  }

  #onInput(field: Field): void {
    if (field.closest(".tabledelve-preview")) return;
    this.#change(edited(this.#draft, field), field.type === "text" ? field.name : undefined);
  }

  #change(draft: Draft, typedIn?: string): void {
    const newRuleset = draft.ruleset !== this.#draft.ruleset;
    this.#draft = draft;
    fill(this.element, draft);
    partOf(this.element, ".tabledelve-ruleset-hint").textContent = t(`rulesets.${draft.ruleset}.hint`);
    if (newRuleset) void this.render({ parts: ["options"] });
    this.#dungeon = undefined;
    this.#showButtons();
    this.#job.abort();
    this.#job = new AbortController();
    this.#rolled = this.#roll(draft, this.#job.signal, typedIn);
  }

  /** A sheet saves a table and its rows in several writes, so this waits for the last of them. */
  #onCopyChanged(): void {
    if (this.#draft.source === "world") this.#change(this.#draft, "source");
    else showSource(this.element, this.#draft);
  }

  async #roll(draft: Draft, signal: AbortSignal, typedIn?: string): Promise<Dungeon | undefined> {
    const preview = this.#preview;
    let dungeon: Dungeon | undefined;
    preview?.progress(0);
    try {
      await pause(typedIn ? TYPING_PAUSE_MS : 0);
      signal.throwIfAborted();
      if (!checkCounts(this.element, draft)) return undefined;
      const rolled = await rollInSlices(requestOf(draft), signal, (share) => preview?.progress(share));
      signal.throwIfAborted();
      preview?.show(rolled);
      if (this.#history.add(draft, typedIn)) preview?.viewport.fit();
      partOf<HTMLInputElement>(this.element, "[name=name]").placeholder = draft.name.trim() ? "" : rolled.name;
      this.#tell("");
      remember(draft);
      dungeon = rolled;
    } catch (error) {
      if (signal.aborted) return undefined;
      // A table is often wrong halfway through an edit, which is no cause for a notification.
      if (!(error instanceof InputError)) console.error(error);
      this.#tell(t("generator.failed", { reason: reasonOf(error) }));
    } finally {
      if (!signal.aborted) this.#settle(dungeon);
    }
    return dungeon;
  }

  #settle(dungeon?: Dungeon): void {
    this.#dungeon = dungeon;
    this.#stale = !dungeon;
    this.#preview?.progress();
    partOf(this.element, "[data-action=back]").ariaDisabled = String(!this.#history.canGoBack);
    showSource(this.element, this.#draft, dungeon);
    this.#showButtons();
  }

  #tell(failure: string): void {
    if (this.#preview) partOf(this.element, ".tabledelve-failure").textContent = failure;
  }

  /** The buttons stay enabled, because a disabled button loses the keyboard's focus. */
  #showButtons(): void {
    if (!this.#preview) return;
    const made = this.#dungeon !== undefined && this.#made.find(this.#dungeon) !== undefined;
    const show = (selector: string, key: string, spent: boolean): void => {
      const button = partOf(this.element, selector);
      partOf(button, "span").textContent = t(key);
      button.ariaDisabled = String(this.#creating || this.#stale || spent);
    };
    show("[data-action=create][data-play]", made ? "made.play" : "generator.play", false);
    show("[data-action=create]:not([data-play])", made ? "made.created" : "generator.create", made);
    partOf(this.element, ".tabledelve-preview").classList.toggle("tabledelve-stale", this.#stale);
  }

  async #showMade(): Promise<void> {
    this.#showButtons();
    if (this.#preview) await this.render({ parts: ["made"] });
  }

  async #create(play: boolean): Promise<void> {
    const dungeon = await this.#rolled;
    if (!dungeon) {
      if (this.#preview) this.element.querySelector<HTMLElement>(FAULTS)?.focus();
      return;
    }
    const earlier = this.#made.find(dungeon);
    if (earlier && !play) return;
    this.#tell("");
    try {
      if (earlier) await playCreated(dungeon, earlier);
      else this.#made.add(dungeon, await createDungeon(dungeon, { play }));
    } catch (error) {
      return this.#tell(reportFailure(earlier ? "made.failed" : "create.failed", error));
    }
    notify("info", t(play ? "create.playing" : "create.done", { name: dungeon.name }));
    // In play the map and the key need the screen. Viewing a scene moves this client alone.
    if (play) await this.close();
    else await this.#made.find(dungeon)?.scenes[0]?.view();
  }

  static #onRollAgain(this: Generator): void {
    this.#change({ ...this.#draft, seed: randomSeed() });
  }

  static #onBack(this: Generator): void {
    const previous = this.#history.back();
    if (!previous) return;
    this.#change({ ...previous, name: this.#draft.name, source: this.#draft.source, shelved: this.#draft.shelved });
    this.#preview?.viewport.fit();
  }

  static #onZoom(this: Generator, _event: Event, button: HTMLElement): void {
    const steps = Number(button.dataset.steps);
    if (steps) this.#preview?.viewport.zoom(steps);
    else this.#preview?.viewport.fit();
  }

  static async #onCreate(this: Generator, _event: Event, button: HTMLElement): Promise<void> {
    if (this.#creating) return;
    this.#creating = true;
    this.#showButtons();
    try {
      await this.#create("play" in button.dataset);
    } finally {
      this.#creating = false;
      await this.#showMade();
    }
  }

  static async #onImport(this: Generator): Promise<void> {
    if ((await askToImport(this.#draft.ruleset)) && this.#preview) this.#change({ ...this.#draft, source: "world" });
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
