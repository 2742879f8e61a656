import { styleOf } from "../../art/kinds";
import { drawnAt } from "../../art/lattice";
import { sheetSvg } from "../../art/sheet";
import { units } from "../../art/svg";
import { titleOf } from "../../art/title";
import { frameOf } from "../../documents/frame";
import { sceneData } from "../../documents/scene";
import { sceneSvg } from "../../documents/scene-svg";
import { isPainted } from "../../edit/restyle";
import { pictureOf } from "../../exports/picture";
import { kindOf } from "../../plan/kind";
import type { Dungeon, Level, Point } from "../../plan/model";
import { t } from "../../text/translate";
import { partOf } from "../ui/part";
import { targetFor } from "../world/target";
import { LevelPicker } from "./level-picker";
import { RoomPicker } from "./room-picker";
import { Viewport } from "./viewport";
import { WeightWarning } from "./weight-warning";

/** In rooms. A browser draws a picture in one go, and would stall on the hatching of a larger level. */
const MOST_DETAILED = 60;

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

interface Picture {
  svg: string;
  /** Where a point of the plan lies in it. */
  place: (point: Point) => Point;
}

function sheetOf(dungeon: Dungeon, level: Level): Picture {
  const place = (point: Point): Point => drawnAt(point, dungeon.grid).map(units) as Point;
  return { svg: sheetSvg(dungeon, level.number, "gm", level.rooms.length <= MOST_DETAILED), place };
}

function sceneOf(dungeon: Dungeon, level: Level): Picture {
  // The size of the whole scene would tell how far the unseen part goes, and which way.
  const framed = dungeon.exploration ? { ...level, bounds: undefined } : level;
  const target = targetFor(dungeon, dungeon.seed);
  const frame = frameOf(dungeon, framed, target.hexOrigin);
  const painting = isPainted(dungeon) ? pictureOf(dungeon, level, target.hexOrigin).svg : undefined;
  const scene = sceneData(dungeon, framed, target);
  return { svg: sceneSvg(scene, painting), place: (point) => frame.pixel(point) };
}

/** The map in the generator's window. It is an image, which pans faster than thousands of SVG elements. */
export class Preview {
  readonly viewport: Viewport;
  readonly rooms: RoomPicker;
  readonly #root: HTMLElement;
  readonly #image: HTMLImageElement;
  readonly #levels: LevelPicker;
  readonly #weight: WeightWarning;
  #dungeon?: Dungeon;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#image = partOf(root, "img");
    const stage = partOf(root, ".tabledelve-stage");
    this.viewport = new Viewport(stage);
    this.#levels = new LevelPicker(partOf(root, ".tabledelve-levels"), partOf(root, "[name=level]"), stage);
    this.rooms = new RoomPicker(partOf(root, ".tabledelve-rooms"), stage);
    this.#weight = new WeightWarning(partOf(root, ".tabledelve-weight"));
    partOf(root, ".tabledelve-toolbar").addEventListener("change", () => this.#dungeon && this.show(this.#dungeon));
  }

  /** Draws the chosen level alone. */
  show(dungeon: Dungeon): void {
    const level = dungeon.levels[this.#levels.offer(dungeon.levels.length)];
    if (!level) return;
    const view = partOf<HTMLInputElement>(this.#root, "[name=view]:checked").value;
    const { svg, place } = (view === "scene" ? sceneOf : sheetOf)(dungeon, level);
    this.release();
    this.#dungeon = dungeon;
    const { ground, paper } = styleOf(dungeon);
    this.#root.style.setProperty("--ground", view === "scene" && !isPainted(dungeon) ? ground : paper);
    this.#image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    this.#image.alt = t(`generator.alt.${view}`, { name: titleOf(dungeon, level) });
    partOf(this.#root, ".tabledelve-summary").textContent = summaryOf(dungeon, level);
    this.rooms.offer(dungeon.rerolls === undefined ? [] : level.rooms, svg, place);
    void this.#weight.weigh(dungeon);
  }

  release(): void {
    URL.revokeObjectURL(this.#image.src);
  }
}
