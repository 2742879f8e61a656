// Where each level of a dungeon is in a world: in a Scene of its own, or on a Level of the one Scene that holds them all.
import { kindOf } from "../plan/kind";
import type { Dungeon } from "../plan/model";
import { ourFlags } from "./flags";
import { documentId, sceneId } from "./ids";
import type { Target } from "./target";

/** In the Scene's units. */
export interface Elevations {
  bottom: number;
  top: number;
}

/** A fact of an instance, which never changes after Create. Read a world's with `layoutIn`. */
export interface SceneLayout {
  instance: string;
  oneScene: boolean;
  /** Of the Levels that a world has, by number, since the GM may have moved them. */
  elevations?: Partial<Record<number, Elevations>>;
}

/** The layout that a target carries, or else the one that a new copy would get. */
export function sceneLayoutOf(dungeon: Dungeon, { foundry, instance, layout }: Target): SceneLayout {
  const isAsked = dungeon.options.oneScene === true && kindOf(dungeon).indoors;
  return layout ?? { instance, oneScene: isAsked && foundry >= 14 };
}

/** The id of the one Scene. No level has the number 0. */
export const oneSceneId = (instance: string): string => sceneId(instance, 0);

export const sceneIdOf = ({ instance, oneScene }: SceneLayout, level: number): string =>
  oneScene ? oneSceneId(instance) : sceneId(instance, level);

/** Foundry's id for a Scene's first Level. */
export const FIRST_LEVEL_ID = "defaultLevel0000";
const LEVEL_STEM = "tabledelve";

/** On Foundry 14. */
export const levelIdOf = ({ oneScene }: Pick<SceneLayout, "oneScene">, level: number): string =>
  oneScene && level > 1 ? LEVEL_STEM + String(level).padStart(6, "0") : FIRST_LEVEL_ID;

/** Which level a Level of the one Scene is. One that the GM has added is none. */
export function levelWithId(id: unknown): number | undefined {
  if (id === FIRST_LEVEL_ID) return 1;
  return (typeof id === "string" && id.startsWith(LEVEL_STEM) && Number(id.slice(LEVEL_STEM.length))) || undefined;
}

/** Foundry's own height for a Level. It is the same number in feet and metres, so a change of units moves nothing. */
export const LEVEL_HEIGHT = 20;
/** From one floor to the next. Lowered Drawings lie in the rock between, and so within no other Level. */
const STOREY = 30;

/** Things and tokens stand at the `bottom`. */
export function elevationsOf(layout: SceneLayout, level: number): Elevations {
  const known = layout.elevations?.[level];
  if (known) return known;
  const bottom = layout.oneScene && level > 1 ? elevationsOf(layout, level - 1).bottom - STOREY : 0;
  return { bottom, top: bottom + LEVEL_HEIGHT };
}

/** What a token on a level says of it in the one Scene. */
export const footingOn = (layout: SceneLayout, level: number): { level: string; elevation: number } => ({
  level: levelIdOf(layout, level),
  elevation: elevationsOf(layout, level).bottom,
});

/** The id of a wall, tile, drawing, light, pin or region, from the one that it has in a Scene of its level's own. */
export const scopedId = ({ oneScene }: SceneLayout, level: number, id: string): string =>
  oneScene ? documentId(id, level) : id;

/** A token, or anything else on a Scene, as a document or as data. */
export interface Placed {
  level?: unknown;
  levels?: unknown;
}

/** The ids of the Levels that something names. If it names none, it is on all. */
export function levelIdsOf(placed: object): string[] {
  const { level, levels } = placed as Placed;
  return typeof level === "string" ? [level] : [...((levels ?? []) as Iterable<string>)];
}

/** Which of our levels something on one of our Scenes is on. A stair is on several, and what is on a GM's Level on none. */
export function levelsOf(scene: object | null | undefined, placed: object): number[] {
  const { oneScene, level } = ourFlags(scene);
  if (!oneScene) return level === undefined ? [] : [level];
  return levelIdsOf(placed).flatMap((id) => levelWithId(id) ?? []);
}
