// All that a self-check makes carries its GM's id, so that it can be found after a reload. The hooks use this.
import { flagged, ourFlags } from "../../documents/flags";
import type { DocumentData, DocumentSet } from "../../sync/world";
import { isAbandonedBy } from "../ui/module";

export function marked(documents: DocumentSet): DocumentSet {
  const mark = (data: DocumentData): DocumentData => flagged(data, { selfCheck: game.user.id });
  return Object.fromEntries(Object.entries(documents).map(([type, list]) => [type, list.map(mark)]));
}

/** A campaign writes its own flags, so it is known by its id. */
export const campaignIdOf = (userId: string): string => `self-check ${userId}`;

/** The ids of the GMs who have left something behind. */
export function abandonedRuns(): string[] {
  const documents = [...game.folders, ...game.journal, ...game.tables, ...game.scenes];
  const owners = new Set(documents.flatMap((document) => ourFlags(document).selfCheck ?? []));
  return [...owners].filter(isAbandonedBy);
}
