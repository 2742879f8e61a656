// All levels in one Scene, on Foundry 14.
import { frameOf } from "../../../art/frame";
import { WALL_DOOR_TYPES, WALL_SENSE_TYPES } from "../../../documents/constants";
import { MODULE_ID } from "../../../documents/flags";
import { footingOn, levelIdOf, levelIdsOf, oneSceneId, type SceneLayout, type Placed } from "../../../documents/layout";
import { midpoint } from "../../../plan/geometry";
import type { Point } from "../../../plan/model";
import { inScene } from "../../../sync/world";
import { equal } from "../../../util/json";
import { inTransaction } from "../../world/transaction";
import { hearing, needed, refuse, say, title } from "../check";
import type { Sample } from "../samples";
import { stopsAcross, view } from "./canvas";

/** In pixels. A wall this far from any of another Level's cannot be mistaken for one of them. */
const APART = 20;

interface Stack {
  scene: Scene;
  layout: SceneLayout;
  /** The ids of its Levels, from the top down. */
  ids: string[];
}

function stackOf(samples: readonly Sample[]): Stack {
  const [{ dungeon, instance }] = needed(samples);
  const [scene] = needed([game.scenes.get(oneSceneId(instance)) ?? []].flat());
  const layout = { instance, oneScene: true };
  return { scene, layout, ids: dungeon.levels.map(({ number }) => levelIdOf(layout, number)) };
}

// The types are those of Foundry 13, which has no Levels.
const isOn = (id: string, { _source }: { _source: object }): boolean => levelIdsOf(_source as Placed).includes(id);
const shownLevel = (): unknown => (canvas as { level?: { id: string } | null }).level?.id;
const viewedLevel = (): unknown => (game.user as { viewedLevel?: string }).viewedLevel;

async function viewLevel(scene: Scene, level: string): Promise<void> {
  await view(scene, level);
  refuse([(shownLevel() !== level || viewedLevel() !== level) && say("levels.unviewed")]);
}

function isApart({ c: [ax, ay, bx, by] }: WallDocument, others: readonly WallDocument[]): boolean {
  const [x, y] = midpoint([ax, ay], [bx, by]);
  const isNear = (at: number, a: number, b: number): boolean =>
    at > Math.min(a, b) - APART && at < Math.max(a, b) + APART;
  return !others.some(({ c }) => isNear(x, c[0], c[2]) && isNear(y, c[1], c[3]));
}

export async function checkLevels(samples: readonly Sample[]): Promise<string> {
  const { scene, ids } = stackOf(samples);
  const solid = scene.walls.filter(
    ({ move, door }) => move === WALL_SENSE_TYPES.NORMAL && door === WALL_DOOR_TYPES.NONE,
  );
  for (const id of ids) {
    await viewLevel(scene, id);
    const own = scene.walls.filter((wall) => isOn(id, wall));
    const foreign = solid.filter((wall) => !isOn(id, wall) && isApart(wall, own));
    refuse([
      solid.some((wall) => isOn(id, wall) && !stopsAcross("move", wall)) && say("levels.leaks"),
      foreign.some((wall) => stopsAcross("move", wall)) && say("levels.blocks"),
    ]);
  }
  return say("levels.passed", { count: ids.length });
}

/** A token is put on the stair, and taken down it as Foundry would. Nobody is asked, since it is displaced. */
export async function checkStairwell(samples: readonly Sample[]): Promise<string> {
  const { scene, layout, ids } = stackOf(samples);
  const [{ dungeon }] = needed(samples);
  const [top = "", below = ""] = ids;
  const [stair] = needed(scene.regions.filter((region) => isOn(top, region) && isOn(below, region)));
  const changes = stair.behaviors.some(({ type }) => String(type) === "changeLevel");
  const known: object = CONFIG.RegionBehavior.dataModels;
  refuse([!(changes && "changeLevel" in known) && say("names.unknown", { name: "changeLevel" })]);

  const { grid } = frameOf(dungeon);
  const { points = [] } = stair.toObject().shapes[0] as { points?: number[] };
  const [x, y] = [0, 1].map((axis) => {
    return Math.round(Math.min(...points.filter((_, i) => i % 2 === axis)) / grid) * grid;
  }) as Point;
  const [_id, upper, lower] = [foundry.utils.randomID(), footingOn(layout, 1), footingOn(layout, 2)];
  await viewLevel(scene, top);
  // The Region on its own Level tells whether Foundry keeps the Levels apart.
  const square = [x, y, x + grid, y, x + grid, y + grid, x, y + grid];
  const above = {
    _id: foundry.utils.randomID(),
    name: title(),
    levels: [top],
    shapes: [{ type: "polygon", points: square }],
  };
  await inTransaction(async (transaction) => {
    await transaction.create(inScene(scene.id ?? "", "Region"), [above]);
    await transaction.create(inScene(scene.id ?? "", "Token"), [{ _id, name: title(), x: 0, y: 0, ...upper }]);
  });
  const [token] = needed([scene.tokens.get(_id) ?? []].flat());
  const displace = (to: object): Promise<unknown> =>
    token.move({ ...to, action: "displace" }, { [MODULE_ID]: true } as object);
  const standsAt = (footing: object): boolean => {
    const { level, elevation } = token._source as Placed & { elevation: number };
    return equal({ level, elevation }, footing);
  };
  const isIn = (id: string | null): boolean => [...(token.regions ?? [])].some((region) => region.id === id);

  await displace({ x, y });
  refuse([!standsAt(upper) && say("stairwell.astray")]);
  refuse([!(isIn(stair.id) && isIn(above._id)) && say("stairwell.outside")]);
  let isTold = false;
  const listener = (_token: object, changed: Placed): unknown => (isTold ||= changed.level === below);
  await hearing("updateToken", listener, () => displace({ x, y, ...lower }));
  refuse([!(standsAt(lower) && isTold) && say("stairwell.astray")]);
  refuse([!isIn(stair.id) && say("stairwell.outside"), isIn(above._id) && say("stairwell.through")]);
  await displace({ x: 0, y: 0 });
  refuse([!standsAt(lower) && say("stairwell.astray")]);
  return say("stairwell.passed");
}
