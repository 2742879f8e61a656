import { toDocuments, type Documents } from "../../documents/documents";
import type { Target } from "../../documents/target";
import type { Dungeon } from "../../plan/model";
import { checkDungeon } from "../../saved/check";
import { createDungeon } from "../../sync/dungeon/change";
import { t } from "../../text/translate";
import type { Progress } from "../../util/slices";
import { runningGeneration } from "../ui/module";
import { notify, withProgress } from "../ui/notify";
import { createdAs, type Created } from "../world/instance";
import { hexOriginOf } from "../world/target";
import { inTransaction } from "../world/transaction";
import { placeCreatures } from "./creatures";
import { paint } from "./paint/paintings";
import { renewThumbnails } from "./paint/thumbnails";
import { startPlay } from "./play";

/** The share of the bar that painting gets. */
const PAINTING = 0.1;

interface Creation {
  /** Only then do players see it. */
  play?: boolean;
  onProgress?: Progress;
}

/** Puts a checked plan into the world, all of it or nothing. */
export function createPlan(plan: Dungeon, { play, onProgress }: Creation = {}): Promise<Created> {
  return inTransaction((transaction) =>
    withProgress(t("create.progress", { name: plan.name }), async (show) => {
      const report = (share: number): void => {
        onProgress?.(share);
        show(share);
      };
      const instance = foundry.utils.randomID();
      const { after, paintWarning } = await createDungeon(transaction, instance, plan, {
        paint: (dungeon) => paint(dungeon, undefined, (share) => report(share * PAINTING)),
        placeCreatures: (dungeon) => placeCreatures(transaction, instance, dungeon),
        onProgress: (share) => report(PAINTING + share * (1 - PAINTING)),
      });
      const created = createdAs(instance);
      if (!created) throw new Error(t("world.gone", { type: "JournalEntry" }));
      await renewThumbnails(instance, after);
      report(1);
      if (play) await startPlay(transaction, after, created);
      if (paintWarning) notify("warn", paintWarning);
      return created;
    }),
  );
}

/** The same for whatever a program gives. */
export const createGiven = async (given: Dungeon): Promise<Created> => createPlan(checkDungeon(given));

/** `toDocuments`, with this world's generation and hexes unless `target` names others. */
export function documentsHere(given: Dungeon, target: Partial<Target> = {}): Documents {
  const dungeon = checkDungeon(given);
  const { foundry = runningGeneration(), hexOrigin = hexOriginOf(dungeon) } = { ...target };
  return toDocuments(dungeon, { ...target, foundry, hexOrigin });
}
