// All that a self-check makes carries its GM's id, so that it can be found after a reload. The hooks use this.
import type { DocumentData, DocumentSet } from "../../documents/difference";
import { MODULE_ID, ourFlags } from "../module";

export function marked(documents: DocumentSet): DocumentSet {
  const mark = (data: DocumentData): DocumentData =>
    Object.assign({}, data, { flags: { [MODULE_ID]: { ...ourFlags(data), selfCheck: game.user.id } } });
  return Object.fromEntries(Object.entries(documents).map(([type, list]) => [type, list.map(mark)]));
}

/** A campaign writes its own flags, so it is known by its id. */
export const campaignIdOf = (userId: string): string => `self-check ${userId}`;

/** The ids of the GMs who have left something behind: this one, and any who is offline and so is not at work. */
export function abandonedRuns(): string[] {
  const documents = [...game.folders, ...game.journal, ...game.tables, ...game.scenes];
  const owners = new Set(documents.flatMap((document) => ourFlags(document).selfCheck ?? []));
  return [...owners].filter((id) => id === game.user.id || !game.users.get(id)?.active);
}
