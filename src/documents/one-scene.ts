// Every level of a dungeon in one Scene of Foundry 14, each on a Level of its own.
import type { Dungeon, Level } from "../plan/model";
import { eachInSteps, type Steps } from "../util/steps";
import { SORT_INTEGER_DENSITY } from "./constants";
import { elevationsOf, sceneLayoutOf, levelIdOf, oneSceneId, scopedId, type SceneLayout } from "./layout";
import { sceneInSteps, type LevelData, type SceneData } from "./scene";
import type { Target } from "./target";

type Floor = Extract<SceneData, { levels: unknown }>;

/** A level's own Scene, with all that is in it moved to its Level. Regions have been made for that already. */
function* floorOf(dungeon: Dungeon, level: Level, target: Target, layout: SceneLayout): Steps<Floor> {
  const { number } = level;
  const scene = (yield* sceneInSteps(dungeon, level, { ...target, layout })) as Floor;
  const [id, elevation] = [levelIdOf(layout, number), elevationsOf(layout, number)];
  for (const data of [...scene.walls, ...scene.tiles, ...scene.drawings, ...scene.notes, ...scene.lights]) {
    Object.assign(data, { _id: scopedId(layout, number, data._id), levels: [id] });
    // A wall has no elevation, and a lowered Drawing stays lowered.
    if (!("c" in data)) data.elevation = elevation.bottom + (data.elevation ?? 0);
  }
  const sort = (1 - number) * SORT_INTEGER_DENSITY;
  return { ...scene, levels: [{ ...scene.levels[0], _id: id, elevation: { ...elevation }, sort }] };
}

/** It opens on the first level. While a dungeon is explored, it has the levels that are seen. */
export function* oneSceneInSteps(dungeon: Dungeon, target: Target): Steps<SceneData> {
  const layout = sceneLayoutOf(dungeon, target);
  const floors = yield* eachInSteps(dungeon.levels, (level) => floorOf(dungeon, level, target, layout));
  const [first] = floors as [Floor];
  return {
    ...first,
    _id: oneSceneId(layout.instance),
    name: dungeon.name,
    levels: floors.flatMap(({ levels }) => levels) as [LevelData],
    walls: floors.flatMap(({ walls }) => walls),
    tiles: floors.flatMap(({ tiles }) => tiles),
    drawings: floors.flatMap(({ drawings }) => drawings),
    notes: floors.flatMap(({ notes }) => notes),
    lights: floors.flatMap(({ lights }) => lights),
    regions: floors.flatMap(({ regions }) => regions),
    flags: { ...first.flags, tabledelve: { instance: layout.instance, oneScene: true } },
  };
}
