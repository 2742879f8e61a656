// How a world has laid out a dungeon that was created in it.
import { ourFlags } from "../../documents/flags";
import { journalId } from "../../documents/ids";
import { LEVEL_HEIGHT, levelIdOf, levelWithId, oneSceneId, sceneIdOf } from "../../documents/layout";
import type { Elevations, SceneLayout } from "../../documents/layout";
import type { Target } from "../../documents/target";
import type { Dungeon } from "../../plan/model";
import { inScene, JOURNALS, type StoredData, type World } from "../world";

/** A Level that the GM has left without a bottom has its things where we first put them. */
function elevationsIn({ _id, elevation }: StoredData): [number, Elevations][] {
  const [level, { bottom, top }] = [levelWithId(_id), (elevation ?? {}) as Partial<Record<string, number | null>>];
  return level && typeof bottom === "number" ? [[level, { bottom, top: top ?? bottom + LEVEL_HEIGHT }]] : [];
}

/** The journal says which it is, and so does the one Scene, since the GM may delete either. */
export function layoutIn(world: World, instance: string): SceneLayout {
  const id = oneSceneId(instance);
  const isHere = world.get({ type: "Scene" }, id) !== undefined;
  const levels = isHere ? world.list(inScene(id, "Level")) : [];
  const oneScene = isHere || ourFlags(world.get(JOURNALS, journalId(instance))).oneScene === true;
  return { instance, oneScene, elevations: Object.fromEntries(levels.flatMap(elevationsIn)) };
}

/** The world as a target for a dungeon. Once that is created, it carries its layout. */
export function targetIn(world: World, dungeon: Dungeon, instance: string): Target {
  const target = world.targetFor(dungeon, instance);
  return world.get(JOURNALS, journalId(instance)) ? { ...target, layout: layoutIn(world, instance) } : target;
}

/** Whether the world has a level's Scene, and in the one Scene its Level. */
export function hasLevel(world: World, layout: SceneLayout, level: number): boolean {
  const id = sceneIdOf(layout, level);
  if (!world.get({ type: "Scene" }, id)) return false;
  return !layout.oneScene || world.get(inScene(id, "Level"), levelIdOf(layout, level)) !== undefined;
}
