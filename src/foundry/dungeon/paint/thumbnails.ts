import type { Dungeon } from "../../../plan/model";
import { levelOf, scenesOf } from "../../world/instance";

const paintingOf = (scene: Scene, dungeon?: Dungeon): string | undefined =>
  dungeon?.levels.find(({ number }) => number === levelOf(scene))?.painting;

/** For the scenes whose picture is not what it was `before`. */
export async function renewThumbnails(instance: string, dungeon: Dungeon, before?: Dungeon): Promise<void> {
  for (const scene of scenesOf(instance)) {
    const painting = paintingOf(scene, dungeon);
    if (painting === paintingOf(scene, before)) continue;
    try {
      await scene.update({ thumb: painting ? (await scene.createThumbnail()).thumb : null });
    } catch (error) {
      // It fails when the canvas is turned off, for one. The scene plays as well without.
      console.warn(error);
    }
  }
}
