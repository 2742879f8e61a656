import { pageId } from "../../documents/ids";
import { fromFlags } from "../../saved/flags";
import { askAboutPage } from "./buttons";
import { dispatch } from "./dispatch";
import { show } from "./notices";
import { instanceOf } from "../world/instance";
import { ourFlags } from "../ui/module";
import { reportFailure } from "../ui/notify";
import { isEdited } from "../world/stamp";
import { kindOf, nameAt } from "../world/uuid";

/** Makes an Actor the creatures of the room whose page it was dropped on. Any other drop is not ours. */
export async function dropOnPage(page: JournalEntryPage, uuid: string): Promise<void> {
  try {
    const journal = page.parent;
    const name = kindOf(uuid) === "Actor" && (await nameAt(uuid));
    if (!journal || !name) return;
    const instance = instanceOf(journal);
    const room = fromFlags(ourFlags(journal))
      .levels.flatMap(({ rooms }) => rooms)
      .find(({ id }) => pageId(id) === page.id);
    if (!room || room.land) return;
    const editedPage = isEdited({ ...page.toObject(), _id: pageId(room.id) }) ? await askAboutPage(page) : "keep";
    if (editedPage)
      show(await dispatch(instance, { action: "settle", room: room.id, actor: { name, uuid }, editedPage }));
  } catch (error) {
    reportFailure("change.settle.failed", error);
  }
}
