// What is created and changed is read back.
import { overlandPlan } from "../../../campaign/maps";
import { newCampaign } from "../../../campaign/start";
import { broodsOf, type DocumentSet, type TopType } from "../../../documents/difference";
import { kindOf } from "../../../plan/kind";
import type { Dungeon } from "../../../plan/model";
import type { Request } from "../../../rulesets/request";
import { rerollRoom } from "../../../edit/reroll";
import { fromFlags } from "../../../saved/flags";
import { journalOf } from "../../world/instance";
import { ourFlags } from "../../ui/module";
import { load } from "../../solo/save";
import { mapsOf } from "../../solo/scenes";
import { beginCampaign } from "../../solo/steps";
import { squareUnder, tokenOn } from "../../solo/token";
import { lookup } from "../../world/database";
import { isEdited } from "../../world/stamp";
import { needed, refuse, say } from "../check";
import { faultsIn } from "../compare";
import { campaignIdOf } from "../marks";
import { documentsOf, rollSample, write, type Sample } from "../samples";

/** One of Foundry's own, because an upload could not be deleted again. */
const PICTURE = "icons/svg/dice-target.svg";

/** Answers how many documents it read. */
function readBack({ dungeon, instance }: Sample, documents: DocumentSet): number {
  const pairs = (Object.keys(documents) as TopType[]).flatMap((type) =>
    (documents[type] ?? []).map((sent) => ({ type, sent, stored: lookup({ type }, sent._id) })),
  );
  refuse(pairs.flatMap(({ type, sent, stored }) => faultsIn(type, sent, stored)));
  const children = pairs
    .flatMap(({ type, stored }) => (stored ? broodsOf(type, stored) : []))
    .flatMap((b) => b.children);
  const count = children.filter(isEdited).length;
  refuse([count > 0 && say("create.edited", { count })]);
  refuse(faultsIn("plan", dungeon, fromFlags(ourFlags(journalOf(instance)))));
  return pairs.length + children.length;
}

/** The sample joins `samples` once it is in the world, even if it was stored wrongly. */
export async function checkCreate(request: Request, samples: Sample[]): Promise<string> {
  const sample = rollSample(request);
  const documents = documentsOf(sample);
  await write({}, documents);
  samples.push(sample);
  return say("create.passed", { count: readBack(sample, documents) });
}

async function thereAndBack(sample: Sample, dungeon: Dungeon): Promise<void> {
  const changed = { ...sample, dungeon };
  const [before, after] = [documentsOf(sample), documentsOf(changed)];
  await write(before, after);
  try {
    readBack(changed, after);
  } finally {
    await write(after, before);
  }
  readBack(sample, before);
}

export async function checkChange(samples: readonly Sample[]): Promise<string> {
  const [sample] = needed(samples.filter(({ dungeon }) => dungeon.rerolls !== undefined));
  const [room] = needed(sample.dungeon.levels.flatMap(({ rooms }) => rooms));
  await thereAndBack(sample, rerollRoom(sample.dungeon, room.id));
  return say("change.passed");
}

export async function checkPicture(samples: readonly Sample[]): Promise<string> {
  // The last, so that a failed change to the first does not fail this too.
  const [sample] = needed(samples.filter(({ dungeon }) => kindOf(dungeon).indoors).reverse());
  const levels = sample.dungeon.levels.map((level) => ({ ...level, painting: PICTURE }));
  await thereAndBack(sample, { ...sample.dungeon, levels });
  return say("picture.passed");
}

export async function checkCampaign(): Promise<string> {
  const name = say("title");
  const party = [{ name, attributes: { CON: 10, DEX: 10, LK: 10, CHR: 10 } }];
  const campaign = newCampaign({ name, seed: "self-check", party });
  const id = await beginCampaign(campaign, campaignIdOf(game.user.id));
  const [token] = mapsOf(id).map(tokenOn);
  refuse([
    ...faultsIn("campaign", campaign, load(id).campaign),
    (token && squareUnder(token, overlandPlan(campaign))) !== campaign.at &&
      say("campaign.astray", { square: campaign.at }),
  ]);
  return say("campaign.passed");
}
