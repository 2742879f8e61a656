import { pageId } from "../../documents/ids";
import { planIn } from "../../sync/dungeon/instance";
import { reportFailure } from "../ui/notify";
import { instanceOf } from "../world/instance";
import { kindOf, nameAt } from "../world/uuid";
import { askAboutPage } from "./buttons";
import { dispatch } from "./dispatch";
import { show } from "./notices";

/** Makes an Actor the creatures of the room whose page it was dropped on. Any other drop is not ours. */
export async function dropOnPage(page: JournalEntryPage, uuid: string): Promise<void> {
  try {
    const journal = page.parent;
    const name = kindOf(uuid) === "Actor" && (await nameAt(uuid));
    if (!journal || !name) return;
    const instance = instanceOf(journal);
    const room = planIn(journal)
      .levels.flatMap(({ rooms }) => rooms)
      .find(({ id }) => pageId(id) === page.id);
    if (!room || room.land) return;
    const editedPage = await askAboutPage(page);
    if (editedPage !== null)
      show(
        await dispatch(instance, {
          action: "settle",
          room: room.id,
          actor: { name, uuid },
          editedPage: editedPage ?? "keep",
        }),
      );
  } catch (error) {
    reportFailure("change.settle.failed", error);
  }
}
