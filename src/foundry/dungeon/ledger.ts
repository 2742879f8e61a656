// What a journal notes beside its plan, so that any GM's client can take up a change where another left off.
import * as v from "valibot";
import { journalId } from "../../documents/ids";
import { damaged } from "../../saved/check";
import { journalOf } from "../world/instance";
import { MODULE_ID, ourFlags } from "../ui/module";
import type { Paintings } from "./paint/paintings";
import { update } from "../world/database";
import { ACTIONS, type Order } from "./order";

/** Written before the first write of a change, and cleared by the last, which saves the plan. */
export interface Pending {
  order: Order;
  /** The id of the GM whose client began it. */
  by: string;
  /** What the GM had deleted and edited by then, to tell it from what the change left half done. */
  deleted: string[];
  edited: string[];
  /** The pictures that it uploaded or kept. */
  paintings?: Paintings;
}

const IDS = v.array(v.string());
const ORDER = v.looseObject({ action: v.picklist(ACTIONS) });
const PENDING = v.looseObject({ order: ORDER, by: v.string(), deleted: IDS, edited: IDS });

function parsed(json: string, schema: v.GenericSchema, path: string): unknown {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  if (!result.success) throw damaged(path);
  return result.output;
}

export function pendingOf(instance: string): Pending | undefined {
  const { pending } = ourFlags(journalOf(instance));
  return pending ? (parsed(pending, PENDING, "pending") as Pending) : undefined;
}

export const askedIn = (json: string): Order => parsed(json, ORDER, "asked") as Order;

export const deletedIn = (journal: JournalEntry): string[] =>
  String(ourFlags(journal).deleted ?? "").match(/\w+/g) ?? [];

export const withFlags = (instance: string, flags: object): { _id: string; flags: object } => ({
  _id: journalId(instance),
  flags: { [MODULE_ID]: flags },
});

export const note = (instance: string, flags: object): Promise<void> =>
  update({ type: "JournalEntry" }, [withFlags(instance, flags)]);
