import { expect, it } from "vitest";
import { OVERVIEW_PAGE_ID } from "../../src/documents/ids";
import { generate, toDocuments } from "../../src/index";
import { spacesOf } from "../../src/plan/model";
import { exploreAll } from "../../src/edit/explore";
import { textOf } from "./reading";

it.each(["d100", "station"])("keeps the factions of %s out of the overview until they are met", (ruleset) => {
  const dungeon = generate({ ruleset, seed: "a", rooms: 30, explore: true });
  const met = dungeon.levels.flatMap(spacesOf).map(({ stock }) => stock?.creatures?.faction);
  const unmet = dungeon.lore.factions.filter((_, i) => !met.includes(i));
  const [hidden, shown] = [dungeon, exploreAll(dungeon)].map((plan) =>
    textOf(toDocuments(plan).journal, OVERVIEW_PAGE_ID),
  );
  expect(unmet).not.toHaveLength(0);
  for (const { name } of unmet) {
    expect(hidden).not.toContain(name);
    expect(shown).toContain(name);
  }
  expect(shown).toContain(dungeon.lore.rolls[0].table);
});
