import { rollMazeGroup, rollOverlandGroup } from "../rulesets/solo/creatures";
import type { CreatureGroup } from "../rulesets/solo/model";
import { landAt } from "../rulesets/solo/overland";
import { InputError } from "../text/input-error";
import { t } from "../text/translate";
import type { Encounter } from "./model";
import { findTreasure, hurt, memberToRoll, save, standing, takeTreasure } from "./party";
import { insideOf, rankOf, type ActionOf, type Turn } from "./turn";

const OFFENDING_MISS = 10;

/** For actions that are open only in an encounter. */
const current = (turn: Turn): Encounter => turn.campaign.encounter as Encounter;

export function meet(turn: Turn, { name, mr, count }: CreatureGroup): void {
  if (!mr) return turn.sayAndLog("event", { name });
  const encounter = { name, mr, foes: Array<number>(count).fill(mr), killed: 0, moraleFailures: 0 };
  turn.campaign.encounter = encounter;
  turn.say(count > 1 ? "meetMany" : "meetOne", { ...foesOf(encounter), name, count, each: mr }, "bad");
}

/** Rolls who is met where the party is. */
export function meetAnyone(turn: Turn, rank: number): void {
  const { campaign, dice } = turn;
  const inside = insideOf(campaign);
  const spent = campaign.spent.length;
  meet(
    turn,
    inside ? rollMazeGroup(dice, campaign, inside.maze, inside.level.number) : rollOverlandGroup(dice, campaign, rank),
  );
  if (campaign.spent.length > spent) turn.say("spent");
}

export function startEncounter(turn: Turn, { name, mr, count = 1 }: ActionOf<"encounter">): void {
  const { campaign, dice } = turn;
  turn.title("encounter");
  if (mr !== undefined) return meet(turn, { name: name ?? t("solo.foes"), mr, count });
  if (name !== undefined) throw new InputError("solo.noRating", { name });
  const inside = insideOf(campaign);
  const dwellers = !inside && landAt(campaign.overland, campaign.at).feature?.dwellers;
  if (inside?.room.encounter) meet(turn, inside.room.encounter);
  else if (dwellers) meet(turn, rollOverlandGroup(dice, campaign, rankOf(campaign), dwellers));
  else meetAnyone(turn, rankOf(campaign));
}

/** The foes are dead, gone or won over, and what they had is the party's. */
function finish(turn: Turn): void {
  const { killed } = current(turn);
  delete turn.campaign.encounter;
  delete insideOf(turn.campaign)?.room.encounter;
  if (killed) findTreasure(turn, "loot");
  takeTreasure(turn);
}

function wound(turn: Turn, amount: number): void {
  const encounter = current(turn);
  const before = encounter.foes.length;
  let left = amount;
  encounter.foes = encounter.foes.flatMap((mr) => {
    const taken = Math.min(mr, left);
    left -= taken;
    return mr - taken || [];
  });
  const [killed, count] = [before - encounter.foes.length, encounter.foes.length];
  encounter.killed += killed;
  const points = killed * encounter.mr;
  for (const member of standing(turn.campaign)) member.points += points;
  if (killed) turn.say("killed", { killed, name: encounter.name, points }, "good");
  if (count) turn.say("remain", { ...foesOf(encounter), count });
}

/** By how much the party's side beats the foes in one round. */
function clash(turn: Turn, total: number, extraDice: number): number {
  const shown: string[] = [];
  const roll = (who: string, { dice, adds }: { dice: number; adds: number }): number => {
    const rolled = sum(Array.from({ length: dice }, () => turn.dice.int(1, 6))) + adds;
    if (dice)
      shown.push(t("solo.dice.plain", { table: who, die: adds ? `${dice}d6+${adds}` : `${dice}d6`, total: rolled }));
    return rolled;
  };
  const encounter = current(turn);
  encounter.lastTotal = total;
  const followers = roll(t("solo.dice.followers"), strengthOf(turn.campaign.followers.map(({ mr }) => mr)));
  const ours = total + followers + roll(t("solo.dice.pursuit"), { dice: extraDice, adds: 0 });
  const theirs = roll(encounter.name, foesOf(encounter));
  const key = ours > theirs ? "won" : ours < theirs ? "lost" : "tied";
  turn.sayAndLog(`round.${key}`, { ours, theirs, by: Math.abs(ours - theirs) }, shown);
  return ours - theirs;
}

export function fight(turn: Turn, { total, member }: ActionOf<"fight">): void {
  const { campaign } = turn;
  const exposed = member === undefined ? standing(campaign) : [memberToRoll(campaign, "CON", member)];
  turn.title("fight", { name: current(turn).name });
  const lead = clash(turn, total, 0);
  if (lead > 0) wound(turn, lead);
  // The sturdiest take the odd points.
  for (const [i, victim] of exposed.toSorted((a, b) => b.con - a.con).entries()) {
    const share = Math.ceil((-lead - i) / exposed.length);
    if (share > 0) hurt(turn, victim, share);
  }
  if (!current(turn).foes.length) finish(turn);
}

export function damage(turn: Turn, { amount }: ActionOf<"damage">): void {
  turn.title("fight", { name: current(turn).name });
  turn.sayAndLog("damage", { amount });
  wound(turn, amount);
  if (!current(turn).foes.length) finish(turn);
}

export function morale(turn: Turn): void {
  const encounter = current(turn);
  const member = memberToRoll(turn.campaign, "CHR");
  const { success, shown } = save(turn, member, "CHR", { target: foesOf(encounter).morale });
  turn.title("morale", { name: encounter.name });
  if (success) encounter.fleeing = true;
  else encounter.moraleFailures++;
  turn.say(
    success ? "broken" : "steady",
    { name: member.name, target: foesOf(encounter).morale },
    success ? "good" : "bad",
    shown,
  );
}

export function cutDown(turn: Turn, { total }: ActionOf<"cutDown">): void {
  const encounter = current(turn);
  turn.title("cutDown", { name: encounter.name });
  const lead = clash(turn, total, standing(turn.campaign).length);
  if (lead > 0) wound(turn, lead);
  if (encounter.foes.length) turn.sayAndLog("fled", { count: encounter.foes.length });
  finish(turn);
}

export function entice(turn: Turn, action: ActionOf<"entice">): void {
  const encounter = current(turn);
  const { name, mr } = encounter;
  const member = memberToRoll(turn.campaign, "CHR", action.member);
  const { success, margin, shown } = save(turn, member, "CHR", { target: foesOf(encounter).entice });
  turn.title("entice", { name });
  if (!success) {
    if (margin < OFFENDING_MISS) return turn.say("unmoved", { name: member.name }, undefined, shown);
    encounter.hostile = true;
    return turn.say("offended", { name: member.name }, "bad", shown);
  }
  turn.campaign.followers.push({ name, mr });
  encounter.foes.pop();
  turn.say("enticed", { member: member.name, name, mr }, "good", shown);
  if (encounter.foes.length) turn.say("remain", { ...foesOf(encounter), count: encounter.foes.length });
  else finish(turn);
}

export function disengage(turn: Turn): void {
  const { name, mr, foes, fleeing } = current(turn);
  turn.title("disengage", { name });
  if (fleeing) {
    turn.sayAndLog("fled", { count: foes.length });
    return finish(turn);
  }
  const room = insideOf(turn.campaign)?.room;
  if (room) room.encounter = { name, mr, count: foes.length };
  delete turn.campaign.encounter;
  turn.sayAndLog(room ? "leftInRoom" : "parted");
}

const MR_PER_DIE = 10;
const MORALE_PER_FAILURE = 10;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

/** What creatures with these ratings roll together. */
const strengthOf = (ratings: readonly number[]): { dice: number; adds: number } => ({
  dice: sum(ratings.map((mr) => Math.floor(mr / MR_PER_DIE) + 1)),
  adds: sum(ratings.map((mr) => Math.ceil(mr / 2))),
});

/** The foes' remaining MR, their dice and adds, and the targets of morale and enticing. */
export function foesOf(encounter: Encounter): {
  mr: number;
  dice: number;
  adds: number;
  morale: number;
  entice: number;
} {
  const mr = sum(encounter.foes);
  return {
    mr,
    ...strengthOf(encounter.foes),
    morale: mr + MORALE_PER_FAILURE * encounter.moraleFailures,
    entice: encounter.mr + 1,
  };
}
