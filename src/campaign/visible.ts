import type { MagicItem } from "../rulesets/solo/model";
import { regionAt } from "../rulesets/solo/overland";
import { t } from "../text/translate";
import { jsonCopy } from "../util/json";
import type { Campaign } from "./model";
import { insideOf } from "./turn";

function hideCurses(items: MagicItem[]): void {
  for (const item of items) if (!item.known) delete item.curse;
}

/** A copy for display, with no hidden site (so find sites by `id`), hidden link, unsearched note or unknown curse. */
export function visible(campaign: Campaign): Campaign {
  const copy = jsonCopy(campaign);
  copy.sites = copy.sites.filter(({ hidden }) => !hidden);
  hideCurses(copy.loot.items);
  for (const level of copy.sites.flatMap(({ maze }) => maze?.levels ?? [])) {
    level.links = level.links.filter(({ hidden }) => !hidden);
    for (const room of level.rooms) {
      if (!room.searched) delete room.note;
      for (const { treasure } of room.features) hideCurses(treasure?.items ?? []);
    }
  }
  return copy;
}

/** What the party should do next, in a sentence. */
export function goalOf(campaign: Campaign): string | undefined {
  const { adventure, sites } = campaign;
  const maze = insideOf(campaign)?.maze;
  if (maze?.goal && !maze.goal.found)
    return t("solo.goal.inside", { target: maze.goal.name, difficulty: maze.goal.difficulty });
  if (!adventure) return undefined;
  const { stage, target, start, guide } = adventure;
  const mission = t(`solo.missions.${adventure.mission}`, { target });
  if (stage === "start") return t("solo.goal.start", { mission, square: start });
  if (stage === "guide" && guide) return t("solo.goal.guide", { mission, guide: guide.name, square: guide.square });
  const site = sites.find(({ id }) => id === adventure.site);
  return t(`solo.goal.${stage}`, { mission, target, site: site?.name ?? "", square: site?.square ?? "" });
}

/** Where the party is, in a few words. */
export function placeOf(campaign: Campaign): string {
  const inside = insideOf(campaign);
  if (!inside) {
    const { name, rank } = regionAt(campaign.overland, campaign.at);
    return t("solo.place.overland", { name, rank, square: campaign.at });
  }
  const { maze, level, room } = inside;
  return t("solo.place.inside", { site: maze.name, level: level.number, room: room.name, square: room.square });
}
