import { sheetSvg } from "../../art/sheet";
import { styleOf } from "../../art/style";
import { titleOf } from "../../art/title";
import { sceneData } from "../../documents/scene";
import { sceneSvg } from "../../documents/scene-svg";
import type { Dungeon, Level } from "../../plan/model";
import { t } from "../../text/translate";
import { targetFor } from "../target";
import { LevelPicker } from "./level-picker";
import { Viewport } from "./viewport";

export function partOf<T extends HTMLElement>(root: HTMLElement, selector: string): T {
  const part = root.querySelector<T>(selector);
  if (!part) throw new Error(`The window has no ${selector}`);
  return part;
}

function summaryOf({ rooms, doorways }: Level): string {
  const secret = doorways.filter(({ kind }) => kind === "secret").length;
  const doors = doorways.filter(({ kind }) => kind !== "open" && kind !== "arch").length - secret;
  return Object.entries({ rooms: rooms.length, doors, secret })
    .filter(([, count]) => count)
    .map(([key, count]) => t(`generator.summary.${key}.${count === 1 ? "one" : "many"}`, { count }))
    .join(" · ");
}

/** The map in the generator's window. It is an image, which pans faster than thousands of SVG elements. */
export class Preview {
  readonly viewport: Viewport;
  readonly #root: HTMLElement;
  readonly #image: HTMLImageElement;
  readonly #levels: LevelPicker;
  #dungeon?: Dungeon;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#image = partOf(root, "img");
    const stage = partOf(root, ".tabledelve-stage");
    this.viewport = new Viewport(stage);
    this.#levels = new LevelPicker(partOf(root, ".tabledelve-levels"), partOf(root, "[name=level]"), stage);
    root.addEventListener("change", () => this.#dungeon && this.show(this.#dungeon));
  }

  /** Draws the chosen level alone. */
  show(dungeon: Dungeon): void {
    const level = dungeon.levels[this.#levels.offer(dungeon.levels.length)];
    if (!level) return;
    const view = partOf<HTMLInputElement>(this.#root, "[name=view]:checked").value;
    const svg =
      view === "scene"
        ? sceneSvg(sceneData(dungeon, level, targetFor(dungeon, dungeon.seed)))
        : sheetSvg(dungeon, level.number, "gm");
    this.release();
    this.#dungeon = dungeon;
    const { ground, paper } = styleOf(dungeon);
    this.#root.style.setProperty("--ground", view === "scene" ? ground : paper);
    this.#image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    this.#image.alt = t(`generator.alt.${view}`, { name: titleOf(dungeon, level) });
    partOf(this.#root, ".tabledelve-summary").textContent = summaryOf(level);
  }

  /** The share of a roll that is done, or nothing when none is under way. */
  progress(share?: number): void {
    const bar = partOf<HTMLProgressElement>(this.#root, "progress");
    this.#root.ariaBusy = String(share !== undefined);
    bar.hidden = !share;
    bar.value = share ?? 0;
  }

  release(): void {
    URL.revokeObjectURL(this.#image.src);
  }
}
