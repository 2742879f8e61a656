// Foundry starts every client on the active scene, though a player's token may be on another level.
import { ourFlags } from "../../documents/flags";
import { scenesOf } from "../world/instance";

const isOwn = ({ hidden, actor }: TokenDocument): boolean =>
  !hidden && actor?.testUserPermission(game.user, "OWNER") === true;

const isCharacter = (token: TokenDocument): boolean => isOwn(token) && token.actorId === game.user.character?.id;

/** Shows a player the level of the active dungeon where their character is, or else any token of theirs. */
export async function rejoin(active: Scene): Promise<void> {
  const levels = scenesOf(ourFlags(active).instance ?? "");
  if (!levels.includes(active)) return;
  const [home] = [isCharacter, isOwn].flatMap((test) => [active, ...levels].filter(({ tokens }) => tokens.some(test)));
  if (home && home !== active) await home.view();
}
