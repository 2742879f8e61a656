import { expect, test } from "vitest";
import { bearingOf } from "../../src/campaign/bearing";
import { rollParty } from "../../src/campaign/recruits";
import { newCampaign } from "../../src/campaign/start";
import { step } from "../../src/campaign/step";
import { notesOf, visible } from "../../src/campaign/visible";
import { DIRECTIONS } from "../../src/rulesets/solo/grid";

/** In 27 and 31, the level below runs out while the goal is still easier to find there. */
const SEEDS = [...Array(process.env.FULL ? 200 : 10).keys(), 27, 31];

function actionFor(campaign) {
  if (campaign.encounter) return { type: campaign.party.some(({ con }) => con) ? "fight" : "disengage", total: 9000 };
  const { press } = bearingOf(visible(campaign));
  if (DIRECTIONS.includes(press)) return { type: "move", direction: press };
  if (press !== "face") return { type: press };
  const group = notesOf(campaign).waiting.findIndex(({ name }) => name === campaign.adventure.target);
  return { type: "encounter", group };
}

test("following the bearing finishes an adventure, kills what is to be killed, and leads out again", () => {
  const missions = new Set();
  for (const i of SEEDS) {
    const seed = `bearing ${i}`;
    let { campaign } = step(newCampaign({ seed, party: rollParty(seed) }), { type: "seed" });
    const log = [];
    while (campaign.adventure.stage !== "done" || campaign.delve) {
      const taken = step(campaign, actionFor(campaign));
      campaign = taken.campaign;
      expect(log.push(taken.report.log), seed).toBeLessThan(400);
    }
    const { mission, target } = campaign.adventure;
    missions.add(mission);
    expect(log.join().includes(`the end of ${target}`), seed).toBe(mission === "kill");
  }
  expect(missions.size).toBe(3);
});
