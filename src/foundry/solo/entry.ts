// The ways into solo play: its button, and moves made on the map.
import { exitOf } from "../../campaign/maps";
import type { Action, Campaign } from "../../campaign/model";
import { ourFlags } from "../../documents/flags";
import type { Dungeon } from "../../plan/model";
import { directionTo, type Direction } from "../../rulesets/solo/grid";
import type { Save } from "../../sync/campaign/save";
import { mapId, mapsOf, OVERLAND, planOf, whereabouts } from "../../sync/campaign/scenes";
import { squareUnderToken } from "../../sync/campaign/token";
import { InputError } from "../../text/input-error";
import { notify, reportFailure } from "../ui/notify";
import { world } from "../world/database";
import { journalOf } from "../world/instance";
import { StartWindow } from "./start";
import { showMap, takeStep } from "./steps";
import { PlayWindow } from "./window";

let start: StartWindow | undefined;
let playing: PlayWindow | undefined;

async function openWindow(save: Save): Promise<void> {
  if (playing?.rendered && playing.campaignId === save.id) return;
  await playing?.close();
  playing = new PlayWindow(save, openSolo);
  await playing.render({ force: true });
}

async function resume(id: string): Promise<void> {
  const save = await showMap(id);
  await start?.close();
  await openWindow(save);
  await playing?.maximize();
}

export async function openSolo(): Promise<void> {
  if (!start?.rendered) start = new StartWindow(resume);
  await start.present();
}

/** `wayOf` reads a move from the map. If it is refused, the token and the door are put back. */
async function moveOn(
  scene: Scene,
  wayOf: (campaign: Campaign, plan: Dungeon) => Direction | undefined,
): Promise<void> {
  const { solo: id = "", site = OVERLAND } = ourFlags(scene);
  if (!journalOf(id) || !mapsOf(world, id).some(({ _id }) => _id === scene.id)) return;
  let moved = false;
  try {
    const save = await takeStep(id, (campaign): Action | undefined => {
      const plan = planOf(campaign, site);
      const direction = plan && wayOf(campaign, plan);
      if (!direction) return undefined;
      const here = whereabouts(campaign);
      if (scene.id !== mapId(id, here.site, here.level)) throw new InputError("soloPlay.elsewhere");
      moved = true;
      return { type: "move", direction };
    });
    if (moved) await openWindow(save);
  } catch (error) {
    if (error instanceof InputError) notify("warn", error.message);
    else reportFailure("soloPlay.failed.step", error);
    // The refusal has been told already, and a damaged save would only repeat it.
    await showMap(id).catch(
      (failure: unknown) => failure instanceof InputError || reportFailure("soloPlay.failed.map", failure),
    );
  }
}

/** Our own moves of the token come here too, and find it on the party's square. */
export function followToken(scene: Scene): Promise<void> {
  return moveOn(scene, (campaign, plan) => {
    const from = ourFlags(scene).site === OVERLAND ? campaign.at : campaign.delve?.square;
    const to = squareUnderToken(world, scene.id ?? "", plan);
    if (to === undefined || !from || to === from) return undefined;
    const direction = to && directionTo(from, to);
    if (!direction) throw new InputError("soloPlay.oneSquare");
    return direction;
  });
}

export function followDoor(scene: Scene, doorway: string): Promise<void> {
  return moveOn(scene, ({ delve }, plan) => {
    const exit = exitOf(plan, doorway);
    if (!exit || exit.square !== delve?.square) throw new InputError("soloPlay.farDoor");
    return exit.direction;
  });
}
