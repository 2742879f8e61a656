import * as v from "valibot";
import { rollSquare, type Square } from "../rulesets/solo/grid";
import { entryOf } from "../stocking/wording";
import { t } from "../text/translate";
import { MISSIONS, type Site } from "./model";
import type { ActionOf, Turn } from "./turn";
import { goalOf } from "./visible";

export const USUAL_DIFFICULTY = 4;
const MISSION = v.object({ mission: v.picklist(MISSIONS) });
const WHERE = v.object({ where: v.picklist(["start", "known", "unknown"]) });

/** Moves the adventure on if the party has come to its start or its guide. Says whether it did. */
export function followAdventure(turn: Turn): boolean {
  const { adventure, at, sites } = turn.campaign;
  const site = adventure && sites[adventure.site];
  if (!adventure || !site) return false;
  const { stage, guide } = adventure;
  if (stage === "start" && at === adventure.start) {
    adventure.stage = site.hidden ? "guide" : "goal";
    turn.say("started", {}, "good");
  }
  if (site.hidden && at === guide?.square) {
    delete site.hidden;
    adventure.stage = "goal";
    turn.say("guided", { guide: guide.name, site: site.name, square: site.square }, "good");
  }
  if (adventure.stage !== stage) turn.say("text", { text: goalOf(turn.campaign) ?? "" });
  return adventure.stage !== stage;
}

export function seedAdventure(turn: Turn, action: ActionOf<"seed">): void {
  const { campaign, dice } = turn;
  const d66 = (label: string): Square => {
    const total = rollSquare(dice);
    dice.note({ table: t(`solo.dice.${label}`), die: "d66", total, row: "" });
    return total;
  };
  const { mission } = dice.means("mission", MISSION);
  const earlier = campaign.sites.flatMap(({ maze }) => maze?.goal?.name ?? []);
  const { name: target, text: why = "" } = action.target
    ? { name: action.target }
    : entryOf(dice.fresh(`targets-${mission}`, earlier).record.row);
  const text = `${t(`solo.missions.${mission}`, { target })} ${why}`.trim();
  turn.title("seed");
  turn.sayAndLog("text", { text });

  const start = d66("start");
  const { where } = dice.means("target-location", WHERE);
  const names = campaign.sites.map(({ name }) => name);
  const place = (): Site => ({
    id: campaign.sites.length,
    square: where === "start" ? start : d66("site"),
    name: dice.fresh("names-dungeon", names).record.row,
  });
  const site = where === "unknown" ? { ...dice.secretly(place), hidden: true } : place();
  const guide = site.hidden ? { name: dice.step("guides").record.row, square: d66("guide") } : undefined;
  const { difficulty = USUAL_DIFFICULTY } = action;
  campaign.sites.push(site);
  campaign.adventure = {
    mission,
    target,
    text,
    start,
    site: site.id,
    ...(guide && { guide }),
    difficulty,
    stage: "start",
  };
  turn.sayAndLog(
    `seed.${where}`,
    guide ? { start, guide: guide.name, square: guide.square } : { start, site: site.name, square: site.square },
  );
  followAdventure(turn);
}
