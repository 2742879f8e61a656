import { MODULE_ID, ourFlags } from "../../documents/flags";
import { enqueue } from "../world/transaction";

/** A secret doorway has a door at each end. This gives the other one the state of `wall`. */
export async function moveTwinDoor(wall: WallDocument): Promise<void> {
  const { doorway } = ourFlags(wall);
  const scene = wall.parent;
  if (!scene) return;
  await enqueue(async () => {
    const twins = scene.walls.filter(
      (other) => other.door === wall.door && other.ds !== wall.ds && ourFlags(other).doorway === doorway,
    );
    const updates = twins.map(({ id }) => ({ _id: id, ds: wall.ds }));
    // The hook ignores an update marked as ours. One door makes enough noise for both.
    const options: object = { [MODULE_ID]: true, sound: false };
    if (updates.length) await scene.updateEmbeddedDocuments("Wall", updates, options);
  });
}
