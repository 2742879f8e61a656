import { difference } from "../documents/difference";
import { revealDoorway } from "../plan/reveal";
import { fromFlags } from "../saved/flags";
import { InputError } from "../text/input-error";
import { t } from "../text/translate";
import { documentsFor, instanceOf, levelOf, scenesOf } from "./instance";
import { ourFlags } from "./module";
import { notify, reportFailure } from "./notify";
import { apply } from "./world/apply";
import { transaction } from "./world/transaction";

/** Makes a secret door an ordinary one in the scene, the key and the saved plan, and tells the GM how it went. */
export async function reveal(journal: JournalEntry, doorwayId: string): Promise<void> {
  try {
    const edited = await transaction(async (onFailure) => {
      const instance = instanceOf(journal);
      const before = fromFlags(ourFlags(journal));
      const after = revealDoorway(before, doorwayId);
      const level = before.levels.find(({ doorways }) => doorways.some(({ id }) => id === doorwayId));
      if (!scenesOf(instance).some((scene) => levelOf(scene) === level?.number)) {
        throw new InputError("sceneGone", { name: journal.name });
      }
      return apply(difference(documentsFor(before, instance), documentsFor(after, instance)), onFailure);
    });
    if (edited) notify("warn", t("reveal.edited", { count: edited }));
    else notify("info", t("reveal.done"));
  } catch (error) {
    reportFailure("reveal.failed", error);
  }
}
