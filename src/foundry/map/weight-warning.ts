import { sceneLayoutOf, type SceneLayout } from "../../documents/layout";
import { MOST_DRAWINGS, MOST_IN_ONE_SCENE, MOST_WALLS, sceneInSteps } from "../../documents/scene";
import { weightOf, weightTogether, type Weight } from "../../documents/scene";
import { isBattleMap, isPainted } from "../../edit/restyle";
import { kindOf } from "../../plan/kind";
import type { Dungeon } from "../../plan/model";
import { wholeOf } from "../../plan/seen";
import { t } from "../../text/translate";
import { inSlices, pause } from "../../util/steps";
import { targetFor } from "../world/database";

/** The map is drawn first, and a GM who rolls on at once never waits for a count. */
const QUIET_MS = 300;

function warningFor(dungeon: Dungeon, weights: readonly Weight[], layout?: SceneLayout): string {
  const most = (what: "walls" | "drawings"): number => Math.max(...weights.map((weight) => weight[what]));
  const sentence = (what: string, count: number, limit: number): string =>
    t(`weight.${what}`, {
      count: count.toLocaleString(game.i18n.lang),
      limit: limit.toLocaleString(game.i18n.lang),
    });
  const walls = weights.some(({ tooManyWalls }) => tooManyWalls);
  const drawings = weights.some(({ tooManyDrawings }) => tooManyDrawings);
  const { count, tooHeavy } = weightTogether(weights);
  const together = tooHeavy && (layout ?? sceneLayoutOf(dungeon, targetFor(dungeon, dungeon.seed))).oneScene;
  const canPaint = drawings && !isBattleMap(dungeon) && !dungeon.exploration && dungeon.options.painted === false;
  return [
    walls && sentence("walls", most("walls"), MOST_WALLS),
    drawings && sentence("drawings", most("drawings"), MOST_DRAWINGS),
    canPaint && t("weight.paint"),
    (walls || drawings) && t("weight.levels"),
    together && sentence("together", count, MOST_IN_ONE_SCENE),
    together && !layout && t("weight.separate"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Says under the preview when the heaviest level, or all of them in one Scene, would be slow to play. */
export class WeightWarning {
  readonly #line: HTMLElement;
  readonly #layout?: SceneLayout;
  #dungeon?: Dungeon;

  /** A dungeon that has been created has a `layout`, whatever its options say. */
  constructor(line: HTMLElement, layout?: SceneLayout) {
    this.#layout = layout;
    this.#line = line;
  }

  /** Counts a level at a time, and stops when another dungeon is shown or the window closes. */
  async weigh(dungeon: Dungeon): Promise<void> {
    if (dungeon === this.#dungeon) return;
    this.#dungeon = dungeon;
    const whole = wholeOf(dungeon);
    const weights: Weight[] = [];
    // An overland map is a few squares.
    for (const level of kindOf(whole).indoors ? whole.levels : []) {
      await pause(weights.length ? 0 : QUIET_MS);
      if (dungeon !== this.#dungeon || !this.#line.isConnected) return;
      const scene = await inSlices(sceneInSteps(whole, level, targetFor(whole, whole.seed)), () => undefined);
      if (dungeon !== this.#dungeon) return;
      weights.push(weightOf(scene, isPainted(dungeon) || isBattleMap(dungeon)));
    }
    this.#line.textContent = warningFor(dungeon, weights, this.#layout);
  }
}
