import { difference } from "../documents/difference";
import type { Dungeon } from "../plan/model";
import { checkDungeon } from "../saved/check";
import { t } from "../text/translate";
import { createdAs, documentsFor, type Created } from "./instance";
import { notify, withProgress } from "./notify";
import { paint, withPaintings } from "./paint/paintings";
import { renewThumbnails } from "./paint/thumbnails";
import { startPlay } from "./play";
import { placeCreatures } from "./sources/tokens";
import { apply } from "./world/apply";
import { transaction } from "./world/transaction";

/** Puts a dungeon into the world, all of it or nothing. Only with `play` do players see it. */
export function createDungeon(given: Dungeon, { play = false } = {}): Promise<Created> {
  return transaction(async (onFailure) => {
    const plan = checkDungeon(given);
    return withProgress(t("create.progress", { name: plan.name }), async (report) => {
      const paintings = await paint(plan);
      const dungeon = withPaintings(plan, paintings);
      const instance = foundry.utils.randomID();
      await apply(difference({}, documentsFor(dungeon, instance)), onFailure, report);
      const created = createdAs(instance);
      if (!created) throw new Error(t("world.gone", { type: "JournalEntry" }));
      await placeCreatures(instance, undefined, dungeon, onFailure);
      await renewThumbnails(instance, dungeon);
      if (play) await startPlay(dungeon, created, onFailure);
      if (paintings.warning) notify("warn", paintings.warning);
      return created;
    });
  });
}
