// What Foundry can tell only of the scene that it shows. Viewing a scene moves this client alone.
import { midpoint } from "../../../plan/geometry";
import type { Point, Room } from "../../../plan/model";
import { MODULE_ID, ourFlags } from "../../ui/module";
import { addTokens, displace, standingIn } from "../../world/tokens";
import { needed, refuse, say, Skip } from "../check";
import { floorsOf, type Floor, type Sample } from "../samples";

const [DOOR, OPEN, BLOCKS] = [1, 1, 20];
/** In pixels, to either side of a wall. */
const REACH = 4;

const topFloors = (samples: readonly Sample[]): Floor[] => samples.flatMap((sample) => floorsOf(sample).slice(0, 1));
const walled = (samples: readonly Sample[]): Floor =>
  needed(topFloors(samples).filter(({ scene }) => scene.walls.size))[0];

async function view(scene: Scene): Promise<void> {
  await scene.view();
  if (!canvas.ready || canvas.scene !== scene) throw new Skip("canvas");
}

async function open(scene: Scene, doors: readonly WallDocument[]): Promise<void> {
  const updates = doors.map(({ id }) => ({ _id: id, ds: OPEN as CONST.WALL_DOOR_STATES }));
  const options: object = { [MODULE_ID]: true, sound: false };
  await scene.updateEmbeddedDocuments("Wall", updates, options);
}

/** Whether Foundry stops a short step through a point. `bearing` is in radians, clockwise from north. */
function stops(type: "move" | "sight", [x, y]: Point, bearing: number): boolean {
  const [dx, dy] = [REACH * Math.sin(bearing), -REACH * Math.cos(bearing)];
  const [from, to] = [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y + dy },
  ];
  return CONFIG.Canvas.polygonBackends[type].testCollision(from, to, { type, mode: "any" });
}

const stopsAcross = (type: "move" | "sight", { c: [ax, ay, bx, by] }: WallDocument): boolean =>
  stops(type, midpoint([ax, ay], [bx, by]), Math.atan2(by - ay, bx - ax));

export async function checkWalls(samples: readonly Sample[]): Promise<string> {
  const { scene } = walled(samples);
  const solid = scene.walls.filter(({ move, sight }) => move === BLOCKS && sight === BLOCKS);
  const opened = needed(solid.filter(({ door }) => door === DOOR).filter((_, i) => i % 2));
  const shut = solid.filter((wall) => !opened.includes(wall));
  await open(scene, opened);
  await view(scene);
  refuse(
    (["move", "sight"] as const).flatMap((type) => [
      !shut.every((wall) => stopsAcross(type, wall)) && say("walls.leaks", { type }),
      opened.some((door) => stopsAcross(type, door)) && say("walls.blocks", { type }),
    ]),
  );
  return say("walls.passed", { shut: shut.length, open: opened.length });
}

/** The way through is taken from the plan, not from the wall that is on trial. */
export async function checkOneWay(samples: readonly Sample[]): Promise<string> {
  const [{ scene, level, frame }] = needed(topFloors(samples).filter((f) => f.level.doorways.some((d) => d.oneWay)));
  const doorways = level.doorways.filter(({ oneWay }) => oneWay);
  const doors = scene.walls.filter((wall) => doorways.some(({ id }) => id === ourFlags(wall).doorway));
  await open(scene, doors);
  await view(scene);
  refuse(
    doorways.flatMap(({ sill, heading }) => {
      const [middle, bearing] = [frame.pixel(midpoint(...sill)), (heading * Math.PI) / 4];
      return [
        stops("move", middle, bearing) && say("oneWay.forward"),
        !stops("move", middle, bearing + Math.PI) && say("oneWay.back"),
      ];
    }),
  );
  return say("oneWay.passed", { count: doorways.length });
}

/** As solo play moves its party. */
export async function checkToken(samples: readonly Sample[]): Promise<string> {
  const { scene, level, frame } = walled(samples);
  const cornerIn = ({ centre: [across, down] }: Room): { x: number; y: number } => {
    const [x, y] = frame.pixel([Math.floor(across), Math.floor(down)]);
    return { x, y };
  };
  const [start, ...onward] = needed(level.rooms.slice(0, 2).map(cornerIn));
  await view(scene);
  await addTokens(scene, [{ ...start, ...standingIn(scene), _id: foundry.utils.randomID(), name: say("title") }]);
  for (const token of scene.tokens) for (const corner of onward) await displace(token, corner);
  return say("token.passed");
}

export async function checkDrawings(samples: readonly Sample[]): Promise<string> {
  let total = 0;
  for (const { scene } of needed(topFloors(samples))) {
    await view(scene);
    const [drawn, count] = [canvas.drawings?.placeables.length ?? 0, scene.drawings.size];
    refuse([drawn !== count && say("drawings.undrawn", { drawn, count })]);
    total += count;
  }
  return say("drawings.passed", { count: total });
}
