import { expect, test } from "vitest";
import { STOCKING, tablesOfPacks } from "../../../src/foundry/tables/shelf";
import { RULESETS } from "../../../src/rulesets/registry";
import { finished } from "../../../src/util/steps";

test.each(RULESETS)("an import of $id holds every table that it rolls on", (ruleset) => {
  const tables = new Map(tablesOfPacks([ruleset.id, STOCKING]).map((table) => [table.id, table]));
  const options = Object.fromEntries(
    ruleset.options.map(({ key, type, initial }) => [key, type === "boolean" || initial]),
  );
  for (const seed of ["a", "b", "c"]) {
    if (ruleset.counted === false) {
      expect(ruleset.rollWhole({ seed, levels: 1, options, tables }).levels).toHaveLength(1);
      continue;
    }
    const steps = ruleset.rollLevel({ seed, number: 1, rooms: 20, options, tables, deeper: false });
    expect(finished(steps).rooms).toHaveLength(20);
  }
});
