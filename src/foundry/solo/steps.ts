// Each change to a campaign in the world, all of it or nothing.
import type { Action, Campaign } from "../../campaign/model";
import { step } from "../../campaign/step";
import { placeOf } from "../../campaign/visible";
import { difference, type DocumentData } from "../../documents/difference";
import { journalId } from "../../documents/ids";
import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { MODULE_ID } from "../ui/module";
import { reportFailure } from "../ui/notify";
import { apply } from "../world/apply";
import { transaction, type OnFailure } from "../world/transaction";
import { dropCard, postCard } from "./card";
import { addLine, dropLine, FIRST_LINE, nextLine } from "./log";
import { flagsOf, load, type Save } from "./save";
import { folderOf, mapChanges, mapsOf } from "./scenes";
import { follow, placeTokens, shutUnexplored } from "./token";

const NO_ACCESS = 0;

function journalData(save: Save): DocumentData {
  const data = {
    _id: journalId(save.id),
    name: save.campaign.name,
    ownership: { default: NO_ACCESS },
    flags: { [MODULE_ID]: flagsOf(save) },
  };
  return data;
}

async function write(before: Save | undefined, after: Save, onFailure: OnFailure): Promise<void> {
  const journal = difference({ JournalEntry: before && [journalData(before)] }, { JournalEntry: [journalData(after)] });
  const maps = mapChanges(after.id, before?.campaign, after.campaign);
  // A map that should be new but is there already was left half made by a reload.
  const fresh = maps.filter((change) => change.place.type === "Scene" && !change.before);
  await apply(difference({ Scene: fresh.map(({ id }) => ({ _id: id })) }, {}), onFailure);
  await apply([...journal, ...maps], onFailure);
  await placeTokens(after.id, after.campaign, onFailure);
}

/** The step stands, whether or not the canvas can show it. */
async function shown(save: Save): Promise<Save> {
  try {
    await shutUnexplored(save.id);
    await follow(save.id, save.campaign);
  } catch (error) {
    reportFailure("soloPlay.failed.map", error);
  }
  return save;
}

/** Resolves to the new campaign's id. */
export function beginCampaign(campaign: Campaign, id = foundry.utils.randomID()): Promise<string> {
  return transaction(async (onFailure) => {
    const { party, setting, seed } = campaign;
    await write(undefined, { id, campaign, bookmark: FIRST_LINE }, onFailure);
    const values = {
      party: party.map(({ name }) => name).join(", "),
      place: placeOf(campaign),
      setting: setting.name,
      seed,
    };
    await addLine(id, FIRST_LINE, t("soloPlay.began", values), onFailure);
    return id;
  });
}

/** `choose` sees the campaign as it is once earlier steps are over, and may decide on no step. */
export async function takeStep(id: string, choose: (campaign: Campaign) => Action | undefined): Promise<Save> {
  const { save, taken } = await transaction(async (onFailure) => {
    const before = load(id);
    const action = choose(before.campaign);
    if (!action) return { save: before, taken: false };
    const { campaign, report } = step(before.campaign, action);
    const bookmark = nextLine(before.bookmark, before.campaign.day.number);
    const previous = { campaign: before.campaign, bookmark: before.bookmark, report: before.report };
    const after = { id, campaign, bookmark, report, previous };
    await write(before, after, onFailure);
    await addLine(id, bookmark, report.log, onFailure);
    await postCard(after, report, onFailure);
    return { save: load(id), taken: true };
  });
  return taken ? shown(save) : save;
}

export function undoStep(id: string): Promise<Save> {
  return transaction(async (onFailure) => {
    const before = load(id);
    if (!before.previous || !before.report) throw new InputError("soloPlay.nothingToUndo");
    await write(before, { id, ...before.previous }, onFailure);
    await dropLine(id, before.bookmark, before.report.log, onFailure);
    // Last, because a card cannot be put back where it was.
    await dropCard(before);
    return load(id);
  }).then(shown);
}

/** Puts the party's map, its token and the unexplored doors as the campaign has them, and goes there. */
export function showMap(id: string): Promise<Save> {
  return transaction(async (onFailure) => {
    const save = load(id);
    await write(save, save, onFailure);
    return save;
  }).then(shown);
}

/** It needs no readable save. The cards stay in the chat. */
export function deleteCampaign(id: string): Promise<void> {
  return transaction(async (onFailure) => {
    const maps = mapsOf(id).map((scene) => ({ _id: scene.id ?? "" }));
    await apply(difference({ Scene: maps, JournalEntry: [{ _id: journalId(id) }] }, {}), onFailure);
    if ([...game.scenes, ...game.folders].some(({ folder }) => folder?.id === folderOf(id))) return;
    await apply(difference({ Folder: [{ _id: folderOf(id) }] }, {}), onFailure);
  });
}
