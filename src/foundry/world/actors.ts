// A token needs an Actor in the world, so one from a compendium is imported, once.
import { documentId } from "../../documents/ids";
import { t } from "../../text/translate";
import type { OnFailure } from "./transaction";
import { fetched } from "./uuid";

const FOLDER_ID = documentId("folder", "creatures");

const refusal = (type: string): Error => new Error(t("world.refused.create", { type, count: 1 }));

async function ensureFolder(onFailure: OnFailure): Promise<void> {
  if (game.folders.has(FOLDER_ID)) return;
  onFailure(async () => game.folders.get(FOLDER_ID)?.delete());
  await CONFIG.Folder.documentClass.create({ _id: FOLDER_ID, name: t("own.folder"), type: "Actor" }, { keepId: true });
  if (!game.folders.has(FOLDER_ID)) throw refusal("Folder");
}

/** Missing if it has been deleted. The GM's own import serves too, unless it was renamed or given to a player. */
export async function worldActor(uuid: string, onFailure: OnFailure): Promise<Actor | undefined> {
  const _id = documentId("actor", uuid);
  const original = game.actors.get(_id) ?? (await fetched<Actor>(uuid)) ?? undefined;
  if (!original?.pack) return original;
  const imported = game.actors.find(
    (actor) => actor._stats.compendiumSource === original.uuid && actor.name === original.name && !actor.hasPlayerOwner,
  );
  if (imported) return imported;
  await ensureFolder(onFailure);
  onFailure(async () => game.actors.get(_id)?.delete());
  const data = { ...game.actors.fromCompendium(original), _id, folder: FOLDER_ID };
  await CONFIG.Actor.documentClass.create(data as Actor.CreateData, { keepId: true });
  if (!game.actors.has(_id)) throw refusal("Actor");
  return game.actors.get(_id);
}
