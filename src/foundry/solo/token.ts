import type { Campaign } from "../../campaign/model";
import { documentId } from "../../documents/ids";
import { pixelOfSquare, squareOfPixel } from "../../documents/squares";
import type { Dungeon } from "../../plan/model";
import type { Square } from "../../rulesets/solo/grid";
import { t } from "../../text/translate";
import { MODULE_ID, ourFlags } from "../module";
import type { OnFailure } from "../world/transaction";
import { mapId, mapsOf, OVERLAND, planOf, whereabouts } from "./scenes";

const TOKEN_ID = documentId("party");
const ICON = "icons/svg/mystery-man.svg";
const FRIENDLY = 1;
const CLOSED = 0 as CONST.WALL_DOOR_STATES;
/** Overland the token keeps to the top right of its square, and leaves the features in sight. */
const OVERLAND_SIZE = 0.5;
/** Screen pixels by which the overland map makes way for the play window. */
const ASIDE = 130;

export const tokenOn = (scene: Scene): TokenDocument | undefined => scene.tokens.get(TOKEN_ID);

const refusal = (action: string): Error => new Error(t(`world.refused.${action}`, { type: "Token", count: 1 }));

/** By its stored position, since `x` and `y` trail behind while it glides. */
export function squareUnder(token: TokenDocument, plan: Dungeon): Square | undefined {
  const [{ x, y }, { width, height }] = [token.toObject(), token.getSize()];
  return squareOfPixel(plan, [x + width / 2, y + height / 2]);
}

async function add(scene: Scene, data: object): Promise<void> {
  if (!tokenOn(scene)) await scene.createEmbeddedDocuments("Token", [data], { keepId: true });
  if (!tokenOn(scene)) throw refusal("create");
}

async function drop(scene: Scene): Promise<void> {
  if (tokenOn(scene)) await scene.deleteEmbeddedDocuments("Token", [TOKEN_ID]);
  if (tokenOn(scene)) throw refusal("delete");
}

/** Walls would stop an ordinary update. */
async function displace(token: TokenDocument, { x, y }: { x: number; y: number }): Promise<void> {
  const arrived = (): boolean => token.toObject().x === x && token.toObject().y === y;
  if (!arrived()) await token.move({ x, y, action: "displace" });
  if (!arrived()) throw refusal("update");
}

async function stand(scene: Scene, plan: Dungeon, square: Square, onFailure: OnFailure): Promise<void> {
  const token = tokenOn(scene);
  const [x, y] = pixelOfSquare(plan, square);
  const size = ourFlags(scene).site === OVERLAND ? OVERLAND_SIZE : 1;
  const corner = { x: Math.round(x + scene.grid.size * (0.5 - size)), y: Math.round(y - scene.grid.size / 2) };
  if (token) {
    if (squareUnder(token, plan) === square) return;
    const old = token.toObject();
    onFailure(() => displace(token, old));
    return displace(token, corner);
  }
  const { initialLevel } = scene.toObject() as { initialLevel?: string };
  onFailure(() => drop(scene));
  await add(scene, {
    ...corner,
    ...(initialLevel && { level: initialLevel }),
    _id: TOKEN_ID,
    name: t("soloPlay.party"),
    width: size,
    height: size,
    texture: { src: ICON },
    disposition: FRIENDLY,
    lockRotation: true,
    flags: { [MODULE_ID]: { role: "party" } },
  });
}

/** The party's token stands on the overland map, and on the level that the party is in, if any. */
export async function placeTokens(id: string, campaign: Campaign, onFailure: OnFailure): Promise<void> {
  const here = whereabouts(campaign);
  for (const scene of mapsOf(id)) {
    const { site = OVERLAND } = ourFlags(scene);
    const plan = (site === OVERLAND || scene.id === mapId(id, here.site, here.level)) && planOf(campaign, site);
    const token = tokenOn(scene)?.toObject();
    if (plan) await stand(scene, plan, site === OVERLAND ? campaign.at : here.square, onFailure);
    else if (token) {
      onFailure(() => add(scene, token));
      await drop(scene);
    }
  }
}

/** A door that was opened in vain, or by a step that was undone, is shut so that it can be opened again. */
export async function shutUnexplored(id: string): Promise<void> {
  for (const scene of mapsOf(id)) {
    const open = scene.walls.filter((wall) => ourFlags(wall).role === "unexplored" && wall.ds === 1);
    if (open.length)
      await scene.updateEmbeddedDocuments(
        "Wall",
        open.map((wall) => ({ _id: wall.id, ds: CLOSED })),
      );
  }
}

/** Shows the party to this user alone. */
export async function follow(id: string, campaign: Campaign): Promise<void> {
  const { site, level, square } = whereabouts(campaign);
  const [scene, plan] = [game.scenes.get(mapId(id, site, level)), planOf(campaign, site)];
  if (!scene || !plan) return;
  const arriving = !scene.isView;
  if (arriving) await scene.view();
  if (!canvas.ready || !scene.isView) return;
  if (site !== OVERLAND) {
    const [x, y] = pixelOfSquare(plan, square);
    return void canvas.animatePan({ x, y });
  }
  // The overland map fits the screen, so it holds still.
  const { x, y, scale } = scene.initial;
  if (arriving && x && y && scale) canvas.pan({ x: x - ASIDE / scale, y, scale });
}
