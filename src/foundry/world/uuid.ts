import * as v from "valibot";
import { UUID } from "../../stocking/sources/check";

/** A document, or its entry in a compendium's index. */
export interface Named {
  name: string;
  uuid: string;
}

// Foundry's types want to know a UUID's kind of document as they compile.
const lookUp = (uuid: string): unknown =>
  (fromUuidSync as (uuid: string, options: object) => unknown)(uuid, { strict: false });

export const fetched = <T>(uuid: string): Promise<T | null> =>
  (fromUuid as unknown as (uuid: string) => Promise<T | null>)(uuid);

/** The compendium that `uuid` names or lies in. */
export const packOf = (uuid: string): ReturnType<typeof game.packs.get> =>
  uuid.startsWith("Compendium.") ? game.packs.get(uuid.split(".").slice(1, 3).join(".")) : undefined;

/** "Actor", "RollTable", "Folder" and so on, or "Compendium" for a whole one. Old compendium links name no kind. */
export function kindOf(uuid: string): string | undefined {
  const parts = uuid.split(".");
  if (parts[0] !== "Compendium" || parts.length > 4) return parts.at(-2);
  return parts.length === 3 ? "Compendium" : packOf(uuid)?.documentName;
}

/** Missing if it has been deleted. Only a part of a compendium's document needs fetching. */
export async function nameAt(uuid: string): Promise<string | undefined> {
  if (!v.is(UUID, uuid)) return undefined;
  return ((lookUp(uuid) as Named | null) ?? (await fetched<Named>(uuid)))?.name;
}
