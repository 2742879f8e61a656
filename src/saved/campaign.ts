import * as v from "valibot";
import type { Campaign } from "../campaign/model";
import { insideOf } from "../campaign/turn";
import { directionTo, SQUARES } from "../rulesets/solo/grid";
import { roomAt } from "../rulesets/solo/maze";
import { InputError } from "../text/input-error";
import { CAMPAIGN } from "./campaign-schema";
import { CAMPAIGN_FORMAT, migrate } from "./migrate";

const FLAGS = v.object({ campaign: v.string() });

const damaged = (path: string): InputError => new InputError("solo.saved.damaged", { path });

/** What a schema cannot see: whether the parts of a campaign agree with each other. */
function checkReferences(campaign: Campaign): void {
  const { overland, sites, party, navigator, adventure, delve } = campaign;
  for (const [i, square] of SQUARES.entries()) {
    const land = overland.squares[i];
    if (land?.square !== square || !overland.regions[land.region]) throw damaged(`overland.squares.${i}`);
  }
  for (const [i, { id, maze }] of sites.entries()) {
    if (id !== i) throw damaged(`sites.${i}.id`);
    if (maze && !roomAt(maze.levels[0], maze.wayIn.square)) throw damaged(`sites.${i}.maze.wayIn`);
    for (const [j, level] of maze?.levels.entries() ?? []) {
      const loose = level.links.some(({ from, to }) => !roomAt(level, from) || !directionTo(from, to));
      if (loose || level.number !== j + 1) throw damaged(`sites.${i}.maze.levels.${j}`);
    }
  }
  if (!party[navigator]) throw damaged("navigator");
  if (adventure && !sites[adventure.site]) throw damaged("adventure.site");
  if (delve && !insideOf(campaign)) throw damaged("delve");
}

/** A campaign as it lies in a journal's `flags.tabledelve`. A string, because Foundry merges objects in flags. */
export const toCampaignFlags = (campaign: Campaign): { campaign: string } => ({ campaign: JSON.stringify(campaign) });

/** Throws an `InputError` if it is missing, damaged or newer. */
export function fromCampaignFlags(flags: unknown): Campaign {
  if (!v.is(FLAGS, flags)) throw new InputError("solo.saved.missing");
  let data: unknown;
  try {
    data = JSON.parse(flags.campaign);
  } catch {
    throw damaged("campaign");
  }
  const result = v.safeParse(CAMPAIGN, migrate(data, CAMPAIGN_FORMAT), { abortEarly: true });
  if (!result.success) throw damaged(v.getDotPath(result.issues[0]) ?? "campaign");
  checkReferences(result.output);
  return result.output;
}
