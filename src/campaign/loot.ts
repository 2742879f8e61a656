import type { Treasure } from "../rulesets/solo/model";
import { rollTreasure, treasureInWords } from "../rulesets/solo/treasure";
import { insideOf, rankOf } from "./place";
import type { Turn } from "./turn";

export function gain(turn: Turn, treasure: Treasure, key: string): void {
  const { loot } = turn.campaign;
  const { coins, gems, items } = treasure;
  loot.coins += coins;
  loot.gems.push(...gems);
  loot.items.push(...items.map((item) => ({ ...item })));
  turn.say(key, { treasure: treasureInWords(treasure) }, coins || gems.length || items.length ? "good" : undefined);
  for (const { name, text } of items) turn.say("entry", { name, text });
}

/** A roll for treasure where the party is. */
export function findTreasure(turn: Turn, key: string): void {
  gain(turn, rollTreasure(turn.dice, rankOf(turn.campaign) + (turn.campaign.delve?.level ?? 0)), key);
}

/** Takes whatever treasure lies in the party's room. */
export function takeTreasure(turn: Turn): void {
  for (const feature of insideOf(turn.campaign)?.room.features ?? []) {
    if (!feature.treasure || feature.done) continue;
    feature.done = true;
    gain(turn, feature.treasure, "treasure");
  }
}
