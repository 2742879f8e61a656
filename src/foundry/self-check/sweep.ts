import type { TopType } from "../../documents/difference";
import { t } from "../../text/translate";
import { ourFlags } from "../ui/module";
import { notify, reportFailure } from "../ui/notify";
import { deleteCampaign } from "../solo/steps";
import { remove } from "../world/database";
import { inTurn } from "../world/transaction";
import { abandonedRuns, campaignIdOf } from "./marks";

async function sweepOnce(userId: string): Promise<void> {
  const removeAll = (type: TopType, documents: Iterable<{ id: string | null }>): Promise<void> => {
    const ours = [...documents].filter((document) => ourFlags(document).selfCheck === userId);
    const ids = ours.map(({ id }) => ({ _id: id ?? "" }));
    return inTurn(() => remove({ type }, ids));
  };
  const results = await Promise.allSettled([
    deleteCampaign(campaignIdOf(userId)),
    removeAll("Scene", game.scenes),
    removeAll("RollTable", game.tables),
    removeAll("JournalEntry", game.journal),
  ]);
  const refusal = results.find((result) => result.status === "rejected");
  if (refusal) throw refusal.reason;
  // Last, so that a mark remains for as long as anything else does.
  await removeAll("Folder", game.folders);
}

/** Removes what this GM's self-checks have made, and what absent GMs' have. It tries twice before it throws. */
export async function sweep(): Promise<void> {
  for (const userId of abandonedRuns()) await sweepOnce(userId).catch(() => sweepOnce(userId));
}

/** For a world that starts with leftovers. */
export async function sweepAbandoned(): Promise<void> {
  try {
    await sweep();
    notify("info", t("selfCheck.swept"));
  } catch (error) {
    reportFailure("selfCheck.sweepFailed", error);
  }
}
