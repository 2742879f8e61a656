import { styleOf } from "../../art/kinds";
import { colourOf } from "../../art/style";
import type { SceneLayout } from "../../documents/layout";
import { isBattleMap, isPainted } from "../../edit/restyle";
import { groundOf } from "../../paint/level";
import { kindOf } from "../../plan/kind";
import { spacesOf, type Dungeon, type Level, type Point } from "../../plan/model";
import { wholeOf } from "../../plan/seen";
import { t } from "../../text/translate";
import { equal } from "../../util/json";
import { memoize } from "../../util/memoize";
import { partOf } from "../ui/dom";
import { failureOf } from "../ui/notify";
import { addStyles } from "../ui/styles";
import type { View } from "./drawings";
import { Editor } from "./editor";
import type { Host } from "./host";
import { listenToKeys } from "./keys";
import { LevelPicker } from "./level-picker";
import { Outlines } from "./outlines";
import { Picture } from "./picture";
import { sketchOf } from "./sketch";
import { Viewport } from "./viewport";
import { WeightWarning } from "./weight-warning";
import editorStyles from "./editor.css?inline";
import previewStyles from "./preview.css?inline";

addStyles(previewStyles, editorStyles);

const MAX_TROUBLES = 6;

/** What a sketch has for a battle map's floors. */
const PAINTED_FLOOR = "#7f7b72";

/** To a cell, for a prop to be seen and picked up. */
const PROP_PIXELS = { least: 14, wanted: 32 };

function summaryOf(dungeon: Dungeon, { rooms, doorways }: Level): string {
  if (dungeon.exploration) return t("generator.explore.summary");
  if (!kindOf(dungeon).indoors) return "";
  const secret = doorways.filter(({ kind }) => kind === "secret").length;
  const doors = doorways.filter(({ kind }) => kind !== "open" && kind !== "arch").length - secret;
  return Object.entries({ rooms: rooms.length, doors, secret })
    .filter(([, count]) => count)
    .map(([key, count]) => t(`generator.summary.${key}.${count === 1 ? "one" : "many"}`, { count }))
    .join(" · ");
}

const unhidden = memoize(wholeOf, new WeakMap());

const idsIn = (levels: readonly Level[]): Set<string> => new Set(levels.flatMap(spacesOf).map(({ id }) => id));

/** Whether the picture of one may stand in for the other's, under a sketch of what differs. */
const looksAlike = (a: Dungeon, b: Dungeon): boolean =>
  a.name === b.name && !a.exploration === !b.exploration && equal(a.options, b.options);

/** What a preview needs of its window. */
interface PreviewWindow {
  /** The share of a battle map that is painted, or nothing once that is over. */
  progress(share?: number): void;
  fail(message: string): void;
}

/** The map and its editor, in the part `map/preview`. It listens to its own buttons, undo and redo among them. */
export class Preview {
  readonly #root: HTMLElement;
  readonly #window: PreviewWindow;
  readonly #host: Host;
  readonly #picture: Picture;
  readonly #outlines: Outlines;
  readonly #viewport: Viewport;
  readonly #editor: Editor;
  readonly #levels: LevelPicker;
  readonly #weight: WeightWarning;
  /** As the window gave it. */
  #given?: Dungeon;
  #shown?: { dungeon: Dungeon; level: Level };
  /** The level that the picture is of, which after an edit is behind the one shown. */
  #pictured?: Level;
  /** The window still says why the battle map is not shown. */
  #gaveUp = false;

  constructor(root: HTMLElement, window: PreviewWindow, host: Host, layout?: SceneLayout) {
    this.#root = root;
    this.#window = window;
    this.#host = host;
    const stage = partOf(root, ".tabledelve-stage");
    this.#picture = new Picture(stage, {
      progress: window.progress,
      warn: window.fail,
      fail: (error) => this.#giveUp(failureOf("generator.unpainted", error)),
    });
    this.#outlines = new Outlines(partOf(stage, ".tabledelve-outlines"));
    this.#editor = new Editor(root, host, {
      outlines: this.#outlines,
      showLevel: ({ number }) => this.#draw(number - 1),
      showWhole: () => this.#showWhole(),
      reveal: (points, isForProps) => this.#reveal(points, isForProps),
    });
    listenToKeys(root, stage, this.#editor);
    this.#viewport = new Viewport(stage, () => this.#picture.painting.sharpen());
    this.#levels = new LevelPicker(partOf(root, ".tabledelve-levels"), partOf(root, "[name=level]"), stage);
    this.#weight = new WeightWarning(partOf(root, ".tabledelve-weight"), layout);
    partOf(root, ".tabledelve-toolbar").addEventListener("change", () => this.#draw());
    for (const button of root.querySelectorAll<HTMLElement>("[data-steps]")) {
      const steps = Number(button.dataset.steps);
      button.addEventListener("click", () => (steps ? this.#viewport.zoom(steps) : this.#viewport.fit()));
    }
    for (const way of ["undo", "redo"] as const) {
      partOf(root, `[data-travel=${way}]`).addEventListener("click", () => this.#editor.travel(way));
    }
  }

  /** `news` is what the last change did. Unless the map is new, the view and the selection stay. */
  show(dungeon: Dungeon, news = "", isNewMap = false): void {
    this.#take(dungeon);
    if (isNewMap) {
      this.#editor.reset();
      this.#viewport.fit();
    }
    if (isNewMap || !this.#showEdit()) this.#draw();
    this.#editor.remarks.say(news);
    partOf(this.#root, "[data-travel=undo]").ariaDisabled = String(!this.#host.canUndo);
    partOf(this.#root, "[data-travel=redo]").ariaDisabled = String(!this.#host.canRedo);
  }

  /** In place of a first `show`: one level, with what the party has yet to explore. */
  openWhole(dungeon: Dungeon, level: number): void {
    this.#take(dungeon);
    this.#showWhole(level - 1);
  }

  /** Says what is wrong with the compendiums. Of many, the first few are enough to act on. */
  warn(troubles: readonly string[]): void {
    const more = troubles.length - MAX_TROUBLES;
    const text = [...troubles.slice(0, MAX_TROUBLES), ...(more > 0 ? [t("party.packs.more", { count: more })] : [])];
    const line = partOf(this.#root, ".tabledelve-troubles");
    // It is read out again whenever it is written.
    if (line.textContent !== text.join(" ")) line.textContent = text.join(" ");
  }

  stopPainting(): void {
    this.#giveUp(t("generator.unpainted", { reason: t("generator.paintingStopped") }));
  }

  release(): void {
    this.#picture.release();
  }

  get #dungeon(): Dungeon | undefined {
    const isWhole = partOf<HTMLInputElement>(this.#root, "[name=whole]").checked;
    return this.#given && isWhole ? unhidden(this.#given) : this.#given;
  }

  get #view(): View {
    return partOf<HTMLInputElement>(this.#root, "[name=view]:checked").value as View;
  }

  #take(dungeon: Dungeon): void {
    // The sheet is line art, so it would show nothing of the style that the GM has just chosen.
    const isRelief = isBattleMap(dungeon);
    if (isRelief !== isBattleMap(this.#given ?? { options: {} })) this.#choose(isRelief ? "scene" : "sheet");
    this.#given = dungeon;
  }

  #showWhole(index?: number): void {
    partOf<HTMLInputElement>(this.#root, "[name=whole]").checked = true;
    this.#draw(index);
  }

  /** Draws one level afresh: that of this index, or else the chosen one. */
  #draw(index?: number): void {
    const [dungeon, view] = [this.#dungeon, this.#view];
    const level = dungeon?.levels[this.#levels.offer(dungeon.levels.length, index)];
    if (!dungeon || !level) return;
    const paints = isBattleMap(dungeon) && view === "scene";
    if (paints && this.#gaveUp) this.#window.fail("");
    this.#gaveUp &&= !paints;
    const { ground, paper } = styleOf(dungeon);
    const drawnOn = view === "scene" && !isPainted(dungeon) ? ground : paper;
    this.#root.style.setProperty("--ground", paints ? groundOf(dungeon) : drawnOn);
    this.#root.style.setProperty("--floor", paints ? PAINTED_FLOOR : colourOf("floor", styleOf(dungeon)));
    this.#root.style.setProperty("--ink", paints ? groundOf(dungeon) : colourOf("ink", styleOf(dungeon)));
    this.#outlines.grid = dungeon.grid;
    this.#outlines.extent = this.#picture.show(dungeon, level, view);
    this.#settle(level);
    this.#describe(dungeon, level);
  }

  /** Sketches what has changed, and has the picture follow. Answers whether the change was one that can be so shown. */
  #showEdit(): boolean {
    const [old, dungeon, pictured] = [this.#shown, this.#dungeon, this.#pictured];
    const level = old && dungeon?.levels[old.level.number - 1];
    if (!old || !dungeon || !level || !pictured || dungeon.rerolls === undefined) return false;
    if (!looksAlike(old.dungeon, dungeon) || dungeon.levels.length !== old.dungeon.levels.length) return false;
    if (equal(level, old.level)) {
      // An undo shows what it has undone.
      const other = dungeon.levels.findIndex((each, i) => !equal(each, old.dungeon.levels[i]));
      this.#draw(other < 0 ? undefined : other);
      return true;
    }
    this.#outlines.drawSketch(sketchOf(pictured, level));
    this.#describe(dungeon, level);
    const known = idsIn([old.level]);
    this.#reveal(spacesOf(level).flatMap(({ id, outline }) => (known.has(id) ? [] : outline)));
    void this.#follow(dungeon, level);
    return true;
  }

  async #follow(dungeon: Dungeon, level: Level): Promise<void> {
    const isShown = await this.#picture.follow(dungeon, level, this.#view, (extent) => {
      this.#viewport.hold(this.#outlines.extent, extent);
      this.#outlines.extent = extent;
    });
    if (isShown) this.#settle(level);
  }

  #settle(pictured: Level): void {
    this.#pictured = pictured;
    this.#outlines.drawSketch();
  }

  /** All but the picture. */
  #describe(dungeon: Dungeon, level: Level): void {
    this.#shown = { dungeon, level };
    const { exploration, levels } = this.#given ?? dungeon;
    // Before the party has set out, a shade would lie on nearly everything.
    const seen = exploration?.opened.length ? idsIn(levels) : undefined;
    partOf(this.#root, ".tabledelve-unhide").hidden = !exploration || dungeon.rerolls === undefined;
    const unseen = new Set(seen && [...idsIn([level])].filter((id) => !seen.has(id)));
    partOf(this.#root, ".tabledelve-summary").textContent = unseen.size ? t("shape.shaded") : summaryOf(dungeon, level);
    this.#editor.show(dungeon, level, unseen);
    void this.#weight.weigh(dungeon);
  }

  #reveal(points: readonly Point[], isForProps = false): void {
    const { scale } = this.#outlines;
    const closer = isForProps && scale < PROP_PIXELS.least ? PROP_PIXELS.wanted / scale : 1;
    if (points.length) this.#viewport.reveal(this.#outlines.onScreen(points), closer);
  }

  #choose(view: View): void {
    partOf<HTMLInputElement>(this.#root, `[name=view][value=${view}]`).checked = true;
  }

  /** The sheet takes the battle map's place, and choosing the scene tries again. */
  #giveUp(message: string): void {
    this.#choose("sheet");
    this.#draw();
    this.#gaveUp = true;
    this.#window.fail(message);
  }
}

/** The GM may roll on during a Create, which then keeps the bar. */
const JOBS = ["creating", "rolling", "painting"] as const;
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
