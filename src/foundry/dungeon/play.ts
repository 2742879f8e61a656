import { OVERVIEW_PAGE_ID } from "../../documents/ids";
import type { Dungeon } from "../../plan/model";
import type { Transaction } from "../../sync/transaction";
import { inScene } from "../../sync/world";
import { t } from "../../text/translate";
import { notify } from "../ui/notify";
import { levelOf, type Created } from "../world/instance";
import { inTransaction } from "../world/transaction";
import { placerIn, tokenOf } from "./tokens";

/** Each player's assigned character, whether or not they are logged in. */
function characters(): Actor[] {
  return [...new Set(game.users.filter((user) => !user.isGM).flatMap((user) => user.character ?? []))];
}

/** Puts the party at the entrance of a dungeon, opens its key and, last of all, shows it to the players. */
export async function startPlay(
  transaction: Transaction,
  dungeon: Dungeon,
  { scenes, journal }: Created,
): Promise<void> {
  const [[scene], [level]] = [scenes, dungeon.levels];
  if (!scene || !level || levelOf(scene) !== level.number) throw new Error(t("world.gone", { type: "Scene" }));
  const actors = characters();
  const placer = placerIn(scene, dungeon, level);
  const party = [];
  for (const actor of actors.filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id))) {
    const token = await tokenOf(actor, scene, (size) => placer.nearEntrance(size));
    if (!token) throw new Error(t("play.full", { name: actor.name }));
    party.push({ ...token, _id: foundry.utils.randomID(), hidden: false, sight: { ...token.sight, enabled: true } });
  }
  await transaction.create(inScene(scene.id ?? "", "Token"), party);

  const sheet = journal.sheet as foundry.applications.api.ApplicationV2;
  const options: object = { pageId: OVERVIEW_PAGE_ID };
  transaction.onFailure(async () => sheet.close());
  // This form of the call also suits the older sheets that some game systems use.
  await sheet.render(true, options);

  const previous = game.scenes.active;
  transaction.onFailure(async () => previous && !previous.active && previous.activate());
  await scene.activate();
  if (!scene.active) throw new Error(t("play.inactive"));
  if (!actors.length) notify("warn", t("play.noCharacters"));
}

/** `startPlay` for a dungeon that was created earlier. */
export const playCreated = (dungeon: Dungeon, created: Created): Promise<void> =>
  inTransaction((transaction) => startPlay(transaction, dungeon, created));
