import { expect } from "vitest";
import { newCampaign } from "../../src/campaign/start";
import { step } from "../../src/campaign/step";
import { SETTINGS } from "../../src/rulesets/solo/settings";

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** That about `chance` of the results are truthy, within four standard errors. */
export function expectShare(results, chance) {
  const share = results.filter(Boolean).length / results.length;
  expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / results.length));
}

export const PARTY = [
  { name: "Kessler", attributes: { CON: 20, DEX: 12, LK: 16, CHR: 9 } },
  { name: "Ida", attributes: { CON: 14, DEX: 15, LK: 10, CHR: 17 } },
];

const START = newCampaign({ seed: "start", setting: SETTINGS.krull, party: PARTY, at: 11 });

/** A campaign at square 11 of a Krull that is all one rank, with roads on the squares given. */
export function begin(seed, { rank = 1, roads = [] } = {}) {
  const campaign = { ...structuredClone(START), seed: `${seed}` };
  const region = campaign.overland.regions.findIndex((each) => each.rank === rank);
  for (const land of campaign.overland.squares) Object.assign(land, { region, road: roads.includes(land.square) });
  campaign.day.toughest = rank;
  return campaign;
}

/** The outcome of the last of some actions. A bare word is an action with no fields, or a direction to move in. */
export function play(campaign, ...actions) {
  const read = (word) => (/^(north|east|south|west)$/.test(word) ? { type: "move", direction: word } : { type: word });
  return actions.reduce((last, action) => step(last.campaign, typeof action === "string" ? read(action) : action), {
    campaign,
  });
}

export const wordsOf = ({ report }) => JSON.stringify(report);

/** The first saving roll on a card. */
export function saveIn(outcome) {
  const [, name, ...numbers] = /(\w+): dice [^"]+ (\d+) make (\d+) against (\d+)/.exec(wordsOf(outcome));
  const [score, total, target] = numbers.map(Number);
  return { name, thrown: total - score, total, target, success: total >= target && total - score > 3 };
}
