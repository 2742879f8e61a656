import { frameOf } from "../../documents/frame";
import { OVERVIEW_PAGE_ID } from "../../documents/ids";
import type { Dungeon, Level, Point } from "../../plan/model";
import { t } from "../../text/translate";
import { levelOf, type Created } from "../world/instance";
import { marchingOrder, middleOf, type Size } from "./marching-order";
import { notify } from "../ui/notify";
import { hexOriginOf } from "../world/target";
import { addTokens, removeTokens, standingIn, type TokenData } from "../world/tokens";
import { transaction, type OnFailure } from "../world/transaction";

/** Each player's assigned character, whether or not they are logged in. */
function characters(): Actor[] {
  return [...new Set(game.users.filter((user) => !user.isGM).flatMap((user) => user.character ?? []))];
}

const sizeOf = ({ width, height }: TokenDocument): Size => [width ?? 1, height ?? 1];

/** A token's `x` and `y` are the top left of its box, which on hexes is no corner of the grid. */
function positionOf(token: TokenDocument, cell: Point, dungeon: Dungeon, level: Level): Point {
  const frame = frameOf(dungeon, dungeon.levels[0], hexOriginOf(dungeon));
  if (!dungeon.grid) return frame.pixel(cell);
  const [x, y] = frame.centre(middleOf(level, cell, sizeOf(token)));
  const { width, height } = token.getSize();
  return [Math.round(x - width / 2), Math.round(y - height / 2)];
}

async function tokensFor(actors: readonly Actor[], dungeon: Dungeon, level: Level, scene: Scene): Promise<TokenData[]> {
  const tokens = await Promise.all(actors.map((actor) => actor.getTokenDocument({}, { parent: scene })));
  const cells = marchingOrder(level, tokens.map(sizeOf));
  const standing = standingIn(scene);
  return tokens.map((token, i) => {
    const cell = cells[i];
    if (!cell) throw new Error(t("play.full", { name: token.name ?? "" }));
    const [x, y] = positionOf(token, cell, dungeon, level);
    const data = token.toObject();
    return {
      ...data,
      ...standing,
      _id: foundry.utils.randomID(),
      x,
      y,
      hidden: false,
      sight: { ...data.sight, enabled: true },
    };
  });
}

/** Puts the party at the entrance of a dungeon, opens its key and, last of all, shows it to the players. */
export async function startPlay(dungeon: Dungeon, { scenes, journal }: Created, onFailure: OnFailure): Promise<void> {
  const [[scene], [level]] = [scenes, dungeon.levels];
  if (!scene || !level || levelOf(scene) !== level.number) throw new Error(t("world.gone", { type: "Scene" }));
  const actors = characters();
  const absent = actors.filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id));
  const party = absent.length ? await tokensFor(absent, dungeon, level, scene) : [];
  onFailure(() => removeTokens(scene, party));
  await addTokens(scene, party);

  const sheet = journal.sheet as foundry.applications.api.ApplicationV2;
  const options: object = { pageId: OVERVIEW_PAGE_ID };
  onFailure(async () => sheet.close());
  // This form of the call also suits the older sheets that some game systems use.
  await sheet.render(true, options);

  const previous = game.scenes.active;
  onFailure(async () => previous && !previous.active && previous.activate());
  await scene.activate();
  if (!scene.active) throw new Error(t("play.inactive"));
  if (!actors.length) notify("warn", t("play.noCharacters"));
}

/** `startPlay` for a dungeon that was created earlier. */
export const playCreated = (dungeon: Dungeon, created: Created): Promise<void> =>
  transaction((onFailure) => startPlay(dungeon, created, onFailure));
