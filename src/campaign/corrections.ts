import { ATTRIBUTES, type Attribute } from "../rulesets/solo/model";
import { landAt, regionAt } from "../rulesets/solo/overland";
import { InputError } from "../text/input-error";
import { t } from "../text/translate";
import { MAX_PARTY } from "./actions";
import type { Member, Recruit } from "./model";
import { entryAt } from "./party";
import { MAX_IDEAS } from "./setting";
import { arrive } from "./travel";
import { rankOf, type ActionOf, type Turn } from "./turn";

const USUAL_SCORE = 10;

export function memberFrom({ name, attributes: typed }: Recruit): Member {
  const attributes = Object.fromEntries(ATTRIBUTES.map((key) => [key, typed[key] ?? USUAL_SCORE])) as Record<
    Attribute,
    number
  >;
  return { name, attributes, con: attributes.CON, points: 0 };
}

export function correct(turn: Turn, { member: index, name, con, points, attributes }: ActionOf<"correct">): void {
  const member = entryAt(turn.campaign.party, index, "member");
  const changes: string[] = [];
  const changed = <T extends string | number>(field: string, from: T, to: T = from): T => {
    if (to !== from) changes.push(t("solo.change", { field, from, to }));
    return to;
  };
  member.name = changed(t("solo.changes.name"), member.name, name);
  for (const key of ATTRIBUTES) {
    member.attributes[key] = changed(
      key === "CON" ? t("solo.changes.fullCon") : key,
      member.attributes[key],
      attributes?.[key],
    );
  }
  member.con = changed("CON", member.con, con ?? (attributes?.CON ? Math.min(member.con, attributes.CON) : undefined));
  member.points = changed(t("solo.fields.points"), member.points, points);
  turn.title("correct");
  turn.sayAndLog("entry", { name: member.name, text: `${changes.join(", ") || t("solo.changes.none")}.` });
}

export function correctLoot(turn: Turn, { coins, dropGem, dropItem }: ActionOf<"correctLoot">): void {
  const { loot } = turn.campaign;
  turn.title("correct");
  if (dropGem !== undefined) {
    turn.sayAndLog("gemGone", { worth: entryAt(loot.gems, dropGem, "gem") });
    loot.gems.splice(dropGem, 1);
  }
  if (dropItem !== undefined) {
    turn.sayAndLog("itemGone", { name: entryAt(loot.items, dropItem, "item").name });
    loot.items.splice(dropItem, 1);
  }
  loot.coins = coins ?? loot.coins;
  turn.sayAndLog("purse", { coins: loot.coins });
}

export function recruit(turn: Turn, action: ActionOf<"recruit">): void {
  if (turn.campaign.party.push(memberFrom(action.recruit)) > MAX_PARTY)
    throw new InputError("solo.partyFull", { max: MAX_PARTY });
  turn.title("party");
  turn.sayAndLog("joins", { name: action.recruit.name });
}

export function dismiss(turn: Turn, { member, follower }: ActionOf<"dismiss">): void {
  const { campaign } = turn;
  const { party, followers } = campaign;
  turn.title("party");
  if (member === undefined && follower === undefined) throw new InputError("solo.whom");
  if (follower !== undefined) {
    turn.sayAndLog("leaves", { name: entryAt(followers, follower, "follower").name });
    followers.splice(follower, 1);
  }
  if (member === undefined) return;
  turn.sayAndLog("leaves", { name: entryAt(party, member, "member").name });
  if (party.length === 1) throw new InputError("solo.lastMember");
  party.splice(member, 1);
  if (campaign.navigator >= member) campaign.navigator = Math.max(0, campaign.navigator - 1);
}

export function replaceSpecial(turn: Turn, action: ActionOf<"replaceSpecial">): void {
  const { campaign } = turn;
  const { name } = entryAt(campaign.setting.specials, action.special, "special");
  campaign.setting.specials[action.special] = action.with;
  campaign.spent = campaign.spent.filter((index) => index !== action.special);
  turn.title("setting");
  turn.sayAndLog("replaced", { old: name, name: action.with.name });
}

export function addIdea(turn: Turn, { text, daily }: ActionOf<"addIdea">): void {
  const { other } = turn.campaign.setting;
  const idea = other.find((each) => each.text === text) ?? { text };
  if (!other.includes(idea) && other.push(idea) > MAX_IDEAS) throw new InputError("solo.ideasFull", { max: MAX_IDEAS });
  if (daily) idea.daily = daily;
  else delete idea.daily;
  turn.title("setting");
  turn.sayAndLog(daily ? "dailyIdea" : "idea", { text, daily: daily ?? 0 });
}

export function houseRules(turn: Turn, action: ActionOf<"houseRules">): void {
  const { healing, pointsByLevel } = Object.assign(turn.campaign.rules, action.rules);
  turn.title("rules");
  turn.sayAndLog(pointsByLevel ? "rulesByLevel" : "rules", { healing });
}

export function setSquare(turn: Turn, { square, region, road, feature, party }: ActionOf<"setSquare">): void {
  const { campaign } = turn;
  const { overland, day } = campaign;
  if (party && (campaign.delve || campaign.encounter)) throw new InputError("solo.busy");
  const land = landAt(overland, square);
  if (region !== undefined) entryAt(overland.regions, region, "region");
  land.region = region ?? land.region;
  land.road = road ?? land.road;
  if (feature) land.feature = feature;
  else if (feature === null) delete land.feature;
  turn.title("map", { square });
  turn.sayAndLog(land.road ? "squareRoad" : "square", { ...regionAt(overland, square) });
  if (party) {
    campaign.at = square;
    day.roadStep = false;
    turn.sayAndLog("placed");
  }
  day.toughest = day.moves ? Math.max(day.toughest, rankOf(campaign)) : rankOf(campaign);
  if (party) arrive(turn);
  else if (feature) turn.sayAndLog("named", { name: feature.name });
}
