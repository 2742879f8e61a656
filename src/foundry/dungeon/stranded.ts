import { frameOf } from "../../documents/frame";
import { contains, doorwayOutline } from "../../plan/geometry";
import { spacesOf, type Dungeon, type Point } from "../../plan/model";
import { levelOf, scenesOf } from "../world/instance";
import { hexOriginOf } from "../world/target";

/** In pixels. */
function floorsOf(dungeon: Dungeon, scene: Scene): Point[][] {
  const level = dungeon.levels.find(({ number }) => number === levelOf(scene));
  if (!level) return [];
  const { pixel } = frameOf(dungeon, level, hexOriginOf(dungeon));
  const rings = [...spacesOf(level).map(({ outline }) => outline), ...level.doorways.map(doorwayOutline)];
  return rings.map((ring) => ring.map(pixel));
}

function standsOn(floors: readonly Point[][], token: TokenDocument): boolean {
  // Its own `x` and `y` trail behind while it glides.
  const [{ x, y }, { width, height }] = [token.toObject(), token.getSize()];
  return floors.some((ring) => contains(ring, [x + width / 2, y + height / 2]));
}

/** The names of the tokens whose floor a change took away. */
export function strandedBy(instance: string, before: Dungeon, after: Dungeon): string[] {
  return scenesOf(instance)
    .filter(({ tokens }) => tokens.size)
    .flatMap((scene) => {
      const [old, left] = [floorsOf(before, scene), floorsOf(after, scene)];
      return scene.tokens.filter((token) => standsOn(old, token) && !standsOn(left, token));
    })
    .map(({ name }) => name ?? "");
}
