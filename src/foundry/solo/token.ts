import type { Campaign } from "../../campaign/model";
import { documentId } from "../../documents/ids";
import { pixelOfSquare, squareOfPixel } from "../../documents/squares";
import type { Dungeon } from "../../plan/model";
import type { Square } from "../../rulesets/solo/grid";
import { t } from "../../text/translate";
import { MODULE_ID, ourFlags } from "../ui/module";
import { addTokens, displace, removeTokens, standingIn, type TokenData } from "../world/tokens";
import type { OnFailure } from "../world/transaction";
import { mapId, mapsOf, OVERLAND, planOf, whereabouts } from "./scenes";

const TOKEN_ID = documentId("party");
const ICON = "icons/svg/mystery-man.svg";
const FRIENDLY = 1 as CONST.TOKEN_DISPOSITIONS;
const CLOSED = 0 as CONST.WALL_DOOR_STATES;
const OPEN = 1;
/** Overland the token keeps to the top right of its square, and leaves the features in sight. */
const OVERLAND_SIZE = 0.5;
/** Screen pixels by which the overland map makes way for the play window. */
const ASIDE = 130;

export const tokenOn = (scene: Scene): TokenDocument | undefined => scene.tokens.get(TOKEN_ID);

/** By its stored position, since `x` and `y` trail behind while it glides. */
export function squareUnder(token: TokenDocument, plan: Dungeon): Square | undefined {
  const [{ x, y }, { width, height }] = [token.toObject(), token.getSize()];
  return squareOfPixel(plan, [x + width / 2, y + height / 2]);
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
  const party = {
    ...corner,
    ...standingIn(scene),
    _id: TOKEN_ID,
    name: t("soloPlay.party"),
    width: size,
    height: size,
    texture: { src: ICON },
    disposition: FRIENDLY,
    lockRotation: true,
    flags: { [MODULE_ID]: { role: "party" } },
  };
  onFailure(() => removeTokens(scene, [party]));
  await addTokens(scene, [party as TokenData]);
}

/** The party's token stands on the overland map, and on the level that the party is in, if any. */
export async function placeTokens(id: string, campaign: Campaign, onFailure: OnFailure): Promise<void> {
  const here = whereabouts(campaign);
  for (const scene of mapsOf(id)) {
    const { site = OVERLAND } = ourFlags(scene);
    const plan = (site === OVERLAND || scene.id === mapId(id, here.site, here.level)) && planOf(campaign, site);
    const token = tokenOn(scene)?.toObject() as TokenData | undefined;
    if (plan) await stand(scene, plan, site === OVERLAND ? campaign.at : here.square, onFailure);
    else if (token) {
      onFailure(() => addTokens(scene, [token]));
      await removeTokens(scene, [token]);
    }
  }
}

/** A door that was opened in vain, or by a step that was undone, is shut so that it can be opened again. */
export async function shutUnexplored(id: string): Promise<void> {
  for (const scene of mapsOf(id)) {
    const open = scene.walls.filter((wall) => ourFlags(wall).role === "unexplored" && wall.ds === OPEN);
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
