// Only the active GM's client changes a dungeon, one order at a time. Another GM's orders are sent to it.
import { t } from "../../text/translate";
import { journalOf } from "../world/instance";
import { isActiveGM, MODULE_ID, ourFlags } from "../ui/module";
import { failureOf, reasonOf, withProgress } from "../ui/notify";
import type { Progress } from "../ui/slices";
import { perform } from "../world/apply";
import { inTurn, newQueue, transaction } from "../world/transaction";
import { change, type Outcome } from "./change";
import { closing } from "./doors";
import { askedIn, note, pendingOf } from "./ledger";
import type { Order } from "./order";
import { announce, type Notice } from "./notices";

/** In milliseconds. Revealing twenty levels takes a while. */
const PATIENCE = { timeout: 300_000 };

/** These may write whole levels, so they get a progress bar. */
const SWEEPING: readonly Order["action"][] = ["exploreAll", "addLevel", "restyle"];

const [inOrder, inSending] = [newQueue(), newQueue()];

/** The GMs whose orders are being taken off the journal, so that none is carried out twice. */
const serving = new Set<string>();

/** A GM may have the world open in two tabs. Browsers offer locks only on HTTPS and on the server's own machine. */
function exclusively<T>(work: () => Promise<T>): Promise<T> {
  return inOrder(async (): Promise<T> => ("locks" in navigator ? navigator.locks.request(MODULE_ID, work) : work()));
}

async function run(instance: string, order: Order): Promise<Notice[]> {
  const outcome = await transaction((onFailure) => {
    const work = (onProgress?: Progress): Promise<Outcome> => change(instance, order, onFailure, onProgress);
    if (!SWEEPING.includes(order.action)) return work();
    return withProgress(t("change.progress", { name: journalOf(instance)?.name ?? "" }), work);
  });
  return announce(instance, outcome);
}

/** Finishes a change that was interrupted. A GM who was the active one until just now may still be at it. */
async function resume(instance: string): Promise<Notice[]> {
  const author = game.users.get(pendingOf(instance)?.by ?? "");
  if (author?.active && !author.isSelf) await author.query("tabledelve.idle", {}, PATIENCE).catch(() => undefined);
  const pending = pendingOf(instance);
  if (!pending) return [];
  const notices = await run(instance, pending.order);
  const text = t("change.resumed.done", { name: journalOf(instance)?.name ?? "" });
  return [{ kind: "info", text }, ...notices.filter(({ kind }) => kind !== "info")];
}

/** So that opening it again is all it takes to try again. If this fails too, the open door is found later. */
async function shut(instance: string, exit: string): Promise<void> {
  for (const write of closing(instance, [exit])) await perform(write, () => undefined).catch(() => undefined);
}

async function attempt(instance: string, order: Order | undefined): Promise<Notice[]> {
  const notices: Notice[] = [];
  try {
    notices.push(...(await resume(instance)));
    if (order) notices.push(...(await run(instance, order)));
  } catch (error) {
    if (order?.action === "explore" && order.byPlay) await inTurn(() => shut(instance, order.exit));
    notices.push({ kind: "error", text: failureOf(`change.${order?.action ?? "resumed"}.failed`, error) });
  }
  return notices;
}

/** Anyone can send a query, but only a GM can write to the journal. So the order goes there, and the query names it. */
async function send(instance: string, order: Order): Promise<Notice[]> {
  const gm = game.users.activeGM;
  const asker = game.user.id;
  try {
    await note(instance, { asked: { [asker]: JSON.stringify(order) } });
    return (await gm?.query("tabledelve.change", { instance, asker }, PATIENCE)) ?? [];
  } catch (error) {
    await note(instance, { asked: { [asker]: "" } }).catch(() => undefined);
    return [{ kind: "error", text: t("change.noAnswer", { name: gm?.name ?? "", reason: reasonOf(error) }) }];
  }
}

/** Has an order carried out, after any change that was interrupted, and gives what its GM should be told. */
export async function dispatch(instance: string, order?: Order): Promise<Notice[]> {
  const notices = await exclusively(async () => isActiveGM() && attempt(instance, order));
  if (notices) return notices;
  // The active GM's client finds open doors and interrupted changes for itself.
  return !order || (order.action === "explore" && order.byPlay) ? [] : inSending(() => send(instance, order));
}

export async function answerOrder({ instance, asker }: { instance: string; asker: string }): Promise<Notice[]> {
  const asked = ourFlags(journalOf(instance)).asked?.[asker];
  if (!asked || serving.has(asker)) return [];
  serving.add(asker);
  try {
    await note(instance, { asked: { [asker]: "" } });
  } finally {
    serving.delete(asker);
  }
  return dispatch(instance, askedIn(asked));
}

/** Resolves once this client has finished the writes that it has begun. */
export const answerIdle = (): Promise<boolean> => inTurn(async () => true);
