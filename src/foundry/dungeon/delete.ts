import { ourFlags } from "../../documents/flags";
import { element } from "../../documents/key/prose";
import { deleteDungeon, pendingOf } from "../../sync/dungeon/change";
import { isOriginal } from "../../sync/dungeon/instance";
import { inScene } from "../../sync/world";
import { t } from "../../text/translate";
import { confirm } from "../ui/dialogs";
import { isAbandonedBy } from "../ui/module";
import { notify, reportFailure } from "../ui/notify";
import { instanceOf, journalOf, scenesOf, tablesOf } from "../world/instance";
import { inTransaction } from "../world/transaction";
import { finish } from "./dispatch";
import { show } from "./notices";

function confirmDeletion(instance: string, question: string): Promise<boolean> {
  const journal = journalOf(instance);
  const count = tablesOf(instance).length;
  const items = [
    ...scenesOf(instance).map(({ name }) => t("delete.scene", { name })),
    ...(journal ? [t("delete.journal", { name: journal.name })] : []),
    ...(count ? [t(`delete.tables.${count === 1 ? "one" : "many"}`, { count })] : []),
  ];
  const lines = items.map((item) => element("li", item));
  return confirm("TABLEDELVE.delete.title", "fa-trash", question, [
    element("ul", lines),
    element("p", t("delete.warning")),
  ]);
}

/** Asks, and then deletes the dungeon that a scene or journal belongs to. It needs no readable plan. */
export async function askToDelete(document: Scene | JournalEntry, question = t("delete.question")): Promise<void> {
  try {
    const instance = instanceOf(document);
    if (!(await confirmDeletion(instance, question))) return;
    await inTransaction((transaction) => deleteDungeon(transaction, instance));
    notify("info", t("delete.done", { name: document.name }));
  } catch (error) {
    reportFailure("delete.failed", error);
  }
}

/** The GM who began the Create that a journal notes as unfinished, if it does. */
export function creatorOf(journal: JournalEntry): string | undefined {
  try {
    const pending = pendingOf(journal);
    return pending?.order.action === "create" ? pending.by : undefined;
  } catch {
    // A damaged note is reported by whatever next changes the dungeon.
    return undefined;
  }
}

/** Offers to delete what each Create that was cut off has left. What the GM keeps is finished. */
export async function askAboutHalfMade(): Promise<void> {
  for (const journal of game.journal.filter((each) => isOriginal("JournalEntry", each) && !ourFlags(each).selfCheck)) {
    const creator = creatorOf(journal);
    if (!creator || !isAbandonedBy(creator)) continue;
    const instance = instanceOf(journal);
    await askToDelete(journal, t("delete.halfMade", { name: journal.name }));
    if (journalOf(instance)) show(await finish(instance));
  }
}

export async function deletePins({ id, name }: Scene, pins: readonly NoteDocument[]): Promise<void> {
  try {
    const count = await inTransaction(async (transaction) => {
      // A failed Delete may have put the journal back meanwhile.
      const loose = pins.filter((pin) => game.scenes.has(id ?? "") && !game.journal.has(pin._source.entryId ?? ""));
      await transaction.delete(
        inScene(id ?? "", "Note"),
        loose.map((pin) => ({ _id: pin.id ?? "" })),
      );
      return loose.length;
    });
    if (count) notify("info", t("delete.pins", { name }));
  } catch (error) {
    reportFailure("delete.pinsFailed", error);
  }
}
