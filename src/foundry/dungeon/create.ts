import { difference } from "../../documents/difference";
import type { Dungeon } from "../../plan/model";
import { checkDungeon } from "../../saved/check";
import type { PlanFlags } from "../../saved/flags";
import { t } from "../../text/translate";
import { note } from "./ledger";
import { createdAs, documentSteps, type Created } from "../world/instance";
import { ourFlags } from "../ui/module";
import { notify, withProgress } from "../ui/notify";
import { paint, withPaintings } from "./paint/paintings";
import { renewThumbnails } from "./paint/thumbnails";
import { startPlay } from "./play";
import { inSlices, pause, type Progress } from "../ui/slices";
import { placeCreatures } from "./creatures";
import { apply } from "../world/apply";
import { transaction } from "../world/transaction";

/** The share of the time that goes by before anything is written. */
const PREPARING = 0.1;

/** In characters. A longer plan would stall the page as one message. */
const LONGEST_PLAN = 2_000_000;

/** Takes the levels of a very long plan out of its journal, to be sent one at a time. */
function holdBackLevels(flags: PlanFlags): [string, string][] {
  const levels = Object.entries(flags.levels);
  if (levels.reduce((length, [, level]) => length + level.length, 0) <= LONGEST_PLAN) return [];
  flags.levels = {};
  return levels;
}

interface Creation {
  /** Only then do players see it. */
  play?: boolean;
  onProgress?: Progress;
}

/** Puts a checked plan into the world, all of it or nothing. */
export function createPlan(plan: Dungeon, { play, onProgress }: Creation = {}): Promise<Created> {
  return transaction((onFailure) =>
    withProgress(t("create.progress", { name: plan.name }), async (show) => {
      const report = (share: number): void => {
        onProgress?.(share);
        show(share);
      };
      const paintings = await paint(plan, undefined, (share) => report(share * PREPARING));
      const dungeon = withPaintings(plan, paintings);
      const instance = foundry.utils.randomID();
      const documents = await inSlices(documentSteps(dungeon, instance), (share) => report(share * PREPARING));
      await pause();
      const flags = ourFlags(documents.JournalEntry?.[0]);
      // No undo runs after a reload, so what was half made has to be found later.
      flags.creating = game.user.id;
      const heldBack = holdBackLevels(flags as PlanFlags);
      await apply(difference({}, documents), onFailure, (share) => report(PREPARING + share * (1 - PREPARING)));
      for (const [number, level] of heldBack) await note(instance, { levels: { [number]: level } });
      const created = createdAs(instance);
      if (!created) throw new Error(t("world.gone", { type: "JournalEntry" }));
      await placeCreatures(instance, undefined, dungeon, onFailure);
      await note(instance, { creating: "" });
      await renewThumbnails(instance, dungeon);
      report(1);
      if (play) await startPlay(dungeon, created, onFailure);
      if (paintings.warning) notify("warn", paintings.warning);
      return created;
    }),
  );
}

/** The same for whatever a program gives. */
export const createDungeon = async (given: Dungeon): Promise<Created> => createPlan(checkDungeon(given));
