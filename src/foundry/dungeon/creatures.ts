// Hidden tokens for the creatures that are Actors.
import { frameOf } from "../../documents/frame";
import { documentId, sceneId } from "../../documents/ids";
import { tokenSpots } from "../../documents/token-spots";
import type { Box } from "../../plan/geometry";
import { spacesOf, type Dungeon, type Level, type Space } from "../../plan/model";
import { t } from "../../text/translate";
import { notify } from "../ui/notify";
import { hexOriginOf } from "../world/target";
import { addTokens, removeTokens, standingIn, type TokenData } from "../world/tokens";
import type { OnFailure } from "../world/transaction";
import { worldActor } from "../world/actors";
import { kindOf } from "../world/uuid";

/** An id changes with the Actor and with the floor, so a room that is rolled again gets new tokens. */
function tokenIds({ id, stock, outline, features }: Space): string[] {
  const { uuid, count = 1 } = stock?.creatures ?? {};
  if (!uuid || kindOf(uuid) !== "Actor") return [];
  const floor = JSON.stringify([outline, features.map(({ corners }) => corners)]);
  return Array.from({ length: count }, (_, i) => documentId("token", id, uuid, floor, i));
}

const idsOn = (dungeon: Dungeon | undefined, number: number): string[] =>
  (dungeon?.levels ?? [])
    .filter((level) => level.number === number)
    .flatMap((level) => spacesOf(level).flatMap(tokenIds));

function boxOfToken(token: TokenDocument): Box {
  const [{ x, y }, { width, height }] = [token.toObject(), token.getSize()];
  return [x, y, x + width, y + height];
}

/** As many of `ids` as fit. Each is asked of the Actor, which may pick its picture at random. */
async function tokensFor(
  actor: Actor,
  ids: readonly string[],
  at: { dungeon: Dungeon; level: Level; space: Space; scene: Scene },
): Promise<TokenData[]> {
  const { dungeon, level, space, scene } = at;
  const standing = standingIn(scene);
  const make = async (): Promise<TokenDocument.Source> =>
    (await actor.getTokenDocument({ hidden: true }, { parent: scene })).toObject();
  const { width, height } = await make();
  const frame = frameOf(dungeon, level, hexOriginOf(dungeon));
  const ground = { level, frame, grid: dungeon.grid, standing: scene.tokens.map(boxOfToken) };
  const tokens: TokenData[] = [];
  for (const [i, [x, y]] of tokenSpots(space, { count: ids.length, width, height }, ground).entries()) {
    tokens.push({ ...(await make()), ...standing, _id: ids[i], x, y } as TokenData);
  }
  return tokens;
}

/**
 * Within a transaction, gives the creatures that are new since `before` their tokens, and takes away those of creatures
 * that are gone. A token that the GM has shown stays, and one that the GM has deleted is not put back.
 */
export async function placeCreatures(
  instance: string,
  before: Dungeon | undefined,
  dungeon: Dungeon,
  onFailure: OnFailure,
): Promise<void> {
  if (!dungeon.tokens) return;
  const troubles = { actorsGone: new Set<string>(), crowded: new Set<string>() };
  for (const number of new Set([...(before?.levels ?? []), ...dungeon.levels].map((level) => level.number))) {
    const scene = game.scenes.get(sceneId(instance, number));
    if (!scene) continue;
    const [old, wanted] = [new Set(idsOn(before, number)), new Set(idsOn(dungeon, number))];
    const gone = scene.tokens
      .filter(({ id, hidden }) => hidden && old.has(id ?? "") && !wanted.has(id ?? ""))
      .map((token) => token.toObject() as TokenData);
    onFailure(() => addTokens(scene, gone));
    await removeTokens(scene, gone);

    const level = dungeon.levels.find((each) => each.number === number);
    if (!level) continue;
    const fresh: TokenData[] = [];
    for (const space of spacesOf(level)) {
      const ids = tokenIds(space).filter((id) => !old.has(id) && !scene.tokens.has(id));
      const { uuid = "", name = "" } = space.stock?.creatures ?? {};
      if (!ids.length) continue;
      const actor = await worldActor(uuid, onFailure);
      const tokens = actor ? await tokensFor(actor, ids, { dungeon, level, space, scene }) : [];
      if (tokens.length < ids.length) troubles[actor ? "crowded" : "actorsGone"].add(name);
      fresh.push(...tokens);
    }
    onFailure(() => removeTokens(scene, fresh));
    await addTokens(scene, fresh);
  }
  for (const [key, names] of Object.entries(troubles)) {
    if (names.size) notify("warn", t(`own.${key}`, { names: [...names].join(", ") }));
  }
}
