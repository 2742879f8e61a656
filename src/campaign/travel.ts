import { landAt, regionAt, visitLand } from "../rulesets/solo/overland";
import { t } from "../text/translate";
import { followAdventure } from "./adventure";
import { meetAnyone } from "./encounter";
import type { Way } from "./model";
import { MOVES_A_DAY, movesLeft, waysOpen } from "./open";
import { saveOrBeHurt, standing } from "./party";
import { rankOf, type Turn } from "./turn";

/** What the party finds on the overland square that it has come to. */
export function arrive(turn: Turn): void {
  const { campaign, dice } = turn;
  const { overland, at, day } = campaign;
  const land = landAt(overland, at);
  day.toughest = Math.max(day.toughest, rankOf(campaign));
  if (!land.visited && !land.feature) visitLand(dice, campaign.setting, overland, at);
  land.visited = true;
  if (land.feature) {
    const { kind, name, text = "", dwellers } = land.feature;
    turn.sayAndLog(dwellers ? `landmark.${kind}` : text ? "entry" : "named", {
      name,
      text,
      who: dwellers?.name ?? "",
      mr: dwellers?.mr ?? 0,
    });
  }
  turn.flushRolls();
  if (followAdventure(turn)) return;
  for (const { square, hidden, name } of campaign.sites)
    if (square === at && !hidden) turn.sayAndLog("siteHere", { name });
}

export function travel(turn: Turn, { direction, to, road }: Way): void {
  const { campaign } = turn;
  const { day } = campaign;
  const free = road && day.roadStep;
  if (!free) day.moves++;
  day.roadStep = Boolean(road && !free);
  campaign.at = to;
  const { name, rank } = regionAt(campaign.overland, to);
  turn.title("travel", { name, square: to });
  turn.sayAndLog(road ? "byRoad" : "offRoad", { direction: t(`solo.directions.${direction}`), rank });
  arrive(turn);
  const spent = day.pushed ? "exhausted" : "dayDone";
  turn.say(waysOpen(campaign).length ? (day.roadStep ? "movesAndRoad" : "moves") : spent, {
    moves: movesLeft(campaign),
  });
}

export function push(turn: Turn): void {
  turn.campaign.day.pushed = true;
  turn.title("push");
  turn.sayAndLog("push", { level: turn.campaign.day.toughest });
}

export function camp(turn: Turn): void {
  const { campaign, dice } = turn;
  const { number, moves, toughest } = campaign.day;
  const tomorrow = number + 1;
  turn.title("camp");
  for (const member of moves > MOVES_A_DAY ? standing(campaign) : []) {
    if (!saveOrBeHurt(turn, member, "CON", toughest, "pushed")) member.noHealingOn = tomorrow;
  }
  campaign.day = { number: tomorrow, moves: 0, roadStep: false, pushed: false, toughest: rankOf(campaign) };
  for (const member of campaign.party) {
    const amount = Math.min(campaign.rules.healing, member.attributes.CON - member.con);
    if (amount <= 0 || member.noHealingOn === tomorrow) continue;
    member.con += amount;
    turn.say("healed", { name: member.name, amount, con: member.con });
  }
  const inSix = (label: string, chance: number): boolean => dice.die(t(`solo.dice.${label}`, { chance }), 6) <= chance;
  for (const { text, daily } of campaign.setting.other)
    if (daily && inSix("idea", daily)) turn.sayAndLog("text", { text });
  if (inSix("daily", toughest)) meetAnyone(turn, toughest);
  else turn.sayAndLog("quiet");
  turn.say("dawn", { day: tomorrow });
}
