// The key's buttons that change the dungeon. Questions are asked here, before an order joins the queue.
import { pageId } from "../../documents/ids";
import { fromFlags } from "../../saved/flags";
import { html } from "../../text/html";
import { InputError, quote } from "../../text/input-error";
import { t } from "../../text/translate";
import { askToExport } from "./export-dialog";
import { instanceOf, journalOf } from "../world/instance";
import { ourFlags } from "../ui/module";
import { reportFailure } from "../ui/notify";
import { askForLooks } from "./paint/look-dialog";
import { isEdited } from "../world/stamp";
import { dispatch } from "./dispatch";
import type { Order } from "./order";
import { askHowToReroll } from "./reroll-dialog";
import { show } from "./notices";

export async function askAboutPage({ name }: JournalEntryPage): Promise<"keep" | "replace" | undefined> {
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "TABLEDELVE.again.edited.title", icon: "fa-solid fa-pen" },
    position: { width: 400 },
    content: html`<p>${t("again.edited.question", { name })}</p>`.markup,
    buttons: [
      { action: "replace", label: "TABLEDELVE.again.edited.replace", icon: "fa-solid fa-dice" },
      { action: "keep", label: "TABLEDELVE.again.edited.keep", icon: "fa-solid fa-pen", default: true },
    ],
  });
  return answer === "keep" || answer === "replace" ? answer : undefined;
}

async function rerollOrder(journal: JournalEntry, id: string): Promise<Order | undefined> {
  const room = fromFlags(ourFlags(journal))
    .levels.flatMap(({ rooms }) => rooms)
    .find((known) => known.id === id);
  if (!room) throw new InputError("reroll.room", { id: quote(id) });
  const choice = await askHowToReroll(room);
  if (!choice) return undefined;
  const page = journal.pages.get(pageId(id));
  if (!page || !isEdited({ ...page.toObject(), _id: pageId(id) })) return { action: "reroll", room: id, choice };
  const editedPage = await askAboutPage(page);
  return editedPage && { action: "reroll", room: id, choice, editedPage };
}

async function confirmed(action: "exploreAll" | "addLevel"): Promise<Order | undefined> {
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    window: { title: `TABLEDELVE.change.${action}.title`, icon: "fa-solid fa-dungeon" },
    content: html`<p>${t(`change.${action}.question`)}</p>`.markup,
  });
  return answer === true ? { action } : undefined;
}

async function restyleOrder(journal: JournalEntry): Promise<Order | undefined> {
  const looks = await askForLooks(fromFlags(ourFlags(journal)));
  return looks && { action: "restyle", looks };
}

async function orderFrom(journal: JournalEntry, dataset: DOMStringMap): Promise<Order | undefined> {
  const { tabledelve: action, exit = "", doorway = "", room = "" } = dataset;
  if (action === "explore") return { action, exit };
  if (action === "reveal") return { action, doorway };
  if (action === "reroll") return rerollOrder(journal, room);
  if (action === "restyle") return restyleOrder(journal);
  if (action === "exploreAll" || action === "addLevel") return confirmed(action);
  return action === "undoExplore" || action === "rerollUnseen" ? { action } : undefined;
}

/** `dataset` is the button's. A scene's menu offers some of them too. */
export async function pressButton(document: JournalEntry | Scene, dataset: DOMStringMap): Promise<void> {
  try {
    const instance = instanceOf(document);
    const journal = journalOf(instance);
    if (!journal) throw new InputError("planGone", { name: document.name });
    if (dataset.tabledelve === "export") return await askToExport(fromFlags(ourFlags(journal)));
    const order = await orderFrom(journal, dataset);
    if (order) show(await dispatch(instance, order));
  } catch (error) {
    reportFailure(`change.${dataset.tabledelve}.failed`, error);
  }
}
