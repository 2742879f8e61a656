// The one way in which a created dungeon changes: load its plan, change it, and apply the difference.
import type { Change, DocumentSet } from "../../documents/difference";
import { pageId } from "../../documents/ids";
import type { Dungeon } from "../../plan/model";
import { fromFlags, type PlanFlags } from "../../saved/flags";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { equal } from "../../util/equal";
import { documentsFor, documentSteps, journalOf, scenesOf } from "../world/instance";
import { ourFlags } from "../ui/module";
import { withProgress } from "../ui/notify";
import { isPainted, paint, withPaintings, type Paintings } from "./paint/paintings";
import { renewThumbnails } from "./paint/thumbnails";
import { inSlices, type Progress } from "../ui/slices";
import { placeCreatures } from "./creatures";
import { apply, perform, settleInterrupted } from "../world/apply";
import { exists, lookup } from "../world/database";
import { deletedAmong, differenceHere, editedAmong, sparing } from "../world/reconcile";
import type { OnFailure } from "../world/transaction";
import { writesFor } from "../world/writes";
import { closing, hiddenOnlyIn, openingTwins } from "./doors";
import { deletedIn, note, pendingOf, withFlags, type Pending } from "./ledger";
import { resultOf, type Order } from "./order";

export interface Outcome {
  order: Order;
  before: Dungeon;
  after: Dungeon;
  /** The key of a string that says how it went, if not as usual. */
  remark?: string;
  /** How many documents were left alone because the GM had edited them. */
  edited: number;
  /** Why levels that should be painted are not. */
  paintWarning?: string;
}

/** The last change's result. The next begins there, unless the journal has come to hold another plan. */
let latest: { instance: string; dungeon: Dungeon; documents: DocumentSet } | undefined;

function keptFor(instance: string, journal: JournalEntry): typeof latest {
  const planIn = (document?: object): unknown => {
    const { plan, levels } = ourFlags(document) as Partial<PlanFlags>;
    return [plan, levels];
  };
  const isSaved = latest?.instance === instance && equal(planIn(latest.documents.JournalEntry?.[0]), planIn(journal));
  return isSaved ? latest : undefined;
}

function checkScenes(instance: string, changes: readonly Change[], name: string): void {
  const touched = changes.flatMap(({ place: { parent } }) => (parent?.type === "Scene" ? [parent.id] : []));
  const lost = touched.length > 0 && !touched.some((id) => exists({ type: "Scene" }, id));
  if (lost || !scenesOf(instance).length) throw new InputError("sceneGone", { name });
}

/** The change that saves the plan, which also closes the ledger's entry. */
function commitOf(instance: string, changes: readonly Change[], deleted: readonly string[]): Change {
  const saving = changes.find(({ place }) => place.type === "JournalEntry");
  const before = withFlags(instance, { ...ourFlags(saving?.before), pending: undefined });
  const after = withFlags(instance, { ...ourFlags(saving?.after), pending: "", deleted: deleted.join(" ") });
  return { place: { type: "JournalEntry" }, id: after._id, before, after };
}

/** Opening a door only changes links on the pages that are there, which is not worth a word about an edited one. */
const isQuiet = ({ action }: Order, { place, after }: Change): boolean =>
  (action === "explore" || action === "undoExplore") && after !== undefined && place.parent?.type !== "Scene";

function asAgreed(order: Order, changes: readonly Change[]): Change[] {
  const replaced = "editedPage" in order && order.editedPage === "replace" && pageId(order.room);
  return changes.map((change) => (change.id === replaced ? { ...change, overrules: true } : change));
}

/** Notes the change in the ledger. The note is taken back only if all the writes after it are. */
async function begin(instance: string, pending: Pending, onFailure: OnFailure): Promise<OnFailure> {
  let stuck = false;
  onFailure(async () => {
    if (!stuck && pendingOf(instance)) await note(instance, { pending: "" });
  });
  await note(instance, { pending: JSON.stringify(pending) });
  return (undo) =>
    onFailure(() =>
      undo().catch((error: unknown) => {
        stuck = true;
        throw error;
      }),
    );
}

async function repaint(before: Dungeon, after: Dungeon): Promise<Paintings | undefined> {
  if (!isPainted(after)) return undefined;
  return withProgress(t("paint.progress", { name: after.name }), () => paint(after, before));
}

/**
 * Carries out an order, within a transaction. If the journal has a change pending, the order must be that one.
 * With `onProgress` it gives the page turns; without, it is as quick as it can be.
 */
export async function change(
  instance: string,
  order: Order,
  onFailure: OnFailure,
  onProgress?: Progress,
): Promise<Outcome> {
  const journal = journalOf(instance);
  if (!journal) throw new Error(t("world.gone", { type: "JournalEntry" }));
  const kept = keptFor(instance, journal);
  const before = kept?.dungeon ?? fromFlags(ourFlags(journal));
  const { dungeon: planned, remark } = resultOf(before, order);
  if (planned === before) return { order, before, after: before, remark, edited: 0 };

  const interrupted = pendingOf(instance);
  const paintings = interrupted ? interrupted.paintings : await repaint(before, planned);
  const after = paintings ? withPaintings(planned, paintings) : planned;
  const documentsOf = async (dungeon: Dungeon): Promise<DocumentSet> =>
    onProgress ? inSlices(documentSteps(dungeon, instance), () => onProgress(0)) : documentsFor(dungeon, instance);
  const old = kept?.documents ?? (await documentsOf(before));
  latest = { instance, dungeon: after, documents: await documentsOf(after) };
  const all = differenceHere(old, latest.documents);
  if (!interrupted) checkScenes(instance, all, journal.name);
  const pending = interrupted ?? {
    order,
    by: game.user.id,
    deleted: deletedAmong(all, deletedIn(journal)),
    edited: editedAmong(all).map(({ id }) => id),
    paintings,
  };
  const guard = interrupted ? onFailure : await begin(instance, pending, onFailure);
  if (interrupted) await settleInterrupted(all.filter(({ id }) => !interrupted.edited.includes(id)));

  const changes = asAgreed(order, sparing(all, pending.deleted)).filter(({ place }) => place.type !== "JournalEntry");
  const { edited } = writesFor(
    changes.filter((each) => each.before && !isQuiet(order, each)),
    lookup,
  );
  for (const write of closing(instance, hiddenOnlyIn(after, before))) await perform(write, guard);
  await apply(changes, guard, onProgress);
  for (const write of openingTwins(instance, hiddenOnlyIn(before, after))) await perform(write, guard);
  await placeCreatures(instance, before, after, guard);
  await apply([commitOf(instance, all, pending.deleted)], guard);
  await renewThumbnails(instance, after, before);
  return { order, before, after, remark, edited, paintWarning: paintings?.warning };
}
