// A token needs an Actor in the world, so one from a compendium is imported, once.
import { documentId } from "../../documents/ids";
import type { Transaction } from "../../sync/transaction";
import { t } from "../../text/translate";
import { fetched } from "./uuid";

const FOLDER_ID = documentId("folder", "creatures");

const FOLDERS = { type: "Folder" } as const;

/** Missing if it has been deleted. The GM's own import serves too, unless it was renamed or given to a player. */
export async function worldActor(uuid: string, transaction: Transaction): Promise<Actor | undefined> {
  const _id = documentId("actor", uuid);
  const original = game.actors.get(_id) ?? (await fetched<Actor>(uuid)) ?? undefined;
  if (!original?.pack) return original;
  const imported = game.actors.find(
    (actor) => actor._stats.compendiumSource === original.uuid && actor.name === original.name && !actor.hasPlayerOwner,
  );
  if (imported) return imported;
  await transaction.create(FOLDERS, [{ _id: FOLDER_ID, name: t("own.folder"), type: "Actor" }]);
  transaction.onFailure(async () => game.actors.get(_id)?.delete());
  const data = { ...game.actors.fromCompendium(original), _id, folder: FOLDER_ID };
  await CONFIG.Actor.documentClass.create(data as Actor.CreateData, { keepId: true });
  if (!game.actors.has(_id)) throw new Error(t("world.refused.create", { type: "Actor", count: 1 }));
  return game.actors.get(_id);
}
