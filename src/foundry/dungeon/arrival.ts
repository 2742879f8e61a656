// Foundry sets a token down anywhere on the far end of a stair, even on top of the one that came before it.
import { ourFlags } from "../../documents/flags";
import { elevationsOf } from "../../documents/layout";
import { frameOf } from "../../art/frame";
import { boxOf, cellsOf, centreOfCell, grownBox, outward, overlap, type Box } from "../../plan/geometry";
import { featuresOf } from "../../plan/model";
import { receives } from "../../plan/stack/ends";
import { isOriginal, planIn } from "../../sync/dungeon/instance";
import { layoutIn } from "../../sync/dungeon/layout";
import { inScene } from "../../sync/world";
import { hexOriginOf, world } from "../world/database";
import { floorUnder, tokensOn, type Floor } from "../world/floors";
import { journalOf } from "../world/instance";
import { inTransaction } from "../world/transaction";
import { boxOfToken, placerAmong } from "./tokens";

/** In cells. The boxes of tokens on neighbouring hexes overlap, and do not once they have lost this much all round. */
const RIM = 0.2;

const bodyOf = (token: TokenDocument, scene: Scene): Box => grownBox(boxOfToken(token), -RIM * scene.grid.size);

type Place = { x: number; y: number; elevation?: number };

/** In the one Scene a teleport keeps a token as high as it can, so a chute leaves it under the next floor's ceiling. */
function floorBelow(token: TokenDocument, { scene, number, levelId }: Floor): Pick<Place, "elevation"> | undefined {
  if (!levelId) return undefined;
  const { bottom } = elevationsOf(layoutIn(world, ourFlags(scene).instance ?? ""), number);
  return token._source.elevation === bottom ? undefined : { elevation: bottom };
}

/** Where a token belongs, if it is in the air or on another where a way from another level comes out. */
function placeFor(token: TokenDocument, scene: Scene): Place | undefined {
  const floor = floorUnder(token);
  if (!floor) return undefined;
  const [body, others] = [bodyOf(token, scene), tokensOn(floor).filter((other) => other !== token)];
  const [isCrowded, ground] = [others.some((other) => overlap(body, bodyOf(other, scene))), floorBelow(token, floor)];
  const journal = journalOf(ourFlags(scene).instance ?? "");
  if (!journal || !(isCrowded || ground)) return undefined;
  const dungeon = planIn(journal);
  const level = dungeon.levels.find(({ number }) => number === floor.number);
  if (!level) return undefined;
  const { centre } = frameOf(dungeon, level, hexOriginOf(dungeon));
  const cell = featuresOf(level)
    .filter(receives)
    .flatMap(({ corners }) => cellsOf(outward(...boxOf(corners))))
    .find((each) => overlap(boxOfToken(token), boxOf([centre(each)])));
  if (!cell) return undefined;
  const [x, y] = isCrowded ? placerAmong(others, dungeon, level).near(centreOfCell(cell), token) : boxOfToken(token);
  return { x, y, ...ground };
}

export async function stepAside(token: TokenDocument): Promise<void> {
  const { id: _id, parent: scene } = token;
  if (!_id || !scene || !isOriginal("Scene", scene)) return;
  try {
    // In turn, so that two who arrive at once are not given one place.
    await inTransaction(async (transaction) => {
      const place = scene.tokens.has(_id) && placeFor(token, scene);
      if (place) await transaction.update(inScene(scene.id ?? "", "Token"), [{ _id, ...place }]);
    });
  } catch (error) {
    // The token has arrived all the same, and can be moved by hand.
    console.warn(error);
  }
}
