import { difference, type DocumentData } from "../../documents/difference";
import { html } from "../../text/html";
import { t } from "../../text/translate";
import { note } from "./ledger";
import { folderIds, instanceOf, isOriginal, journalOf, scenesOf, tablesOf } from "../world/instance";
import { notify, reportFailure } from "../ui/notify";
import { apply } from "../world/apply";
import { transaction } from "../world/transaction";

const idsOf = (documents: readonly { id: string | null }[]): DocumentData[] =>
  documents.flatMap(({ id }) => (id ? [{ _id: id }] : []));

const journalsOf = (instance: string): JournalEntry[] => [journalOf(instance) ?? []].flat();

function isEmpty(folderId: string): boolean {
  const documents = [...game.scenes, ...game.journal, ...game.tables, ...game.folders];
  return !documents.some((document) => document.folder?.id === folderId);
}

function confirm(instance: string, question: string): Promise<unknown> {
  const count = tablesOf(instance).length;
  const items = [
    ...scenesOf(instance).map(({ name }) => t("delete.scene", { name })),
    ...journalsOf(instance).map(({ name }) => t("delete.journal", { name })),
    ...(count ? [t(`delete.tables.${count === 1 ? "one" : "many"}`, { count })] : []),
  ];
  return foundry.applications.api.DialogV2.confirm({
    window: { title: "TABLEDELVE.delete.title", icon: "fa-solid fa-trash" },
    content: html`<p>${question}</p>
      <ul>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>
      <p>${t("delete.warning")}</p>`.markup,
  });
}

/** Asks, and then deletes the dungeon that a scene or journal belongs to. It needs no readable plan. */
export async function askToDelete(document: Scene | JournalEntry, question = t("delete.question")): Promise<void> {
  try {
    const instance = instanceOf(document);
    if ((await confirm(instance, question)) !== true) return;
    await transaction(async (onFailure) => {
      const documents = {
        Scene: idsOf(scenesOf(instance)),
        JournalEntry: idsOf(journalsOf(instance)),
        RollTable: idsOf(tablesOf(instance)),
      };
      await apply(difference(documents, {}), onFailure);
      const folders = folderIds(instance).filter(isEmpty);
      await apply(difference({ Folder: folders.map((_id) => ({ _id })) }, {}), onFailure);
    });
    notify("info", t("delete.done", { name: document.name }));
  } catch (error) {
    reportFailure("delete.failed", error);
  }
}

/** For the journal of a Create that was cut off. A GM who keeps it is not asked again. */
export async function askAboutHalfMade(journal: JournalEntry): Promise<void> {
  if (!isOriginal(journal)) return;
  const instance = instanceOf(journal);
  await askToDelete(journal, t("delete.halfMade", { name: journal.name }));
  if (journalOf(instance)) await note(instance, { creating: "" });
}
