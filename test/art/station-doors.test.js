import { expect, it } from "vitest";
import { bulkheadFigures, doorMarksAt } from "../../src/art/station/doors";

// Half of the narrowest cell, less the fifth of a cell that must stay bare round a concealed hatch's middle.
const MOST = Math.sqrt(3) / 4 - 0.2;
// prettier-ignore
const SILL = [[0, 0], [1, 0]];
const depthOf = (parts) =>
  Math.max(
    ...parts
      .filter((part) => !part.pictureOnly && !part.gmOnly)
      .flatMap(({ points }) => points.map(([, y]) => Math.abs(y))),
  );

it.each(["door", "wide", "airlock", "secure", "sealed"])(
  "a %s in a corner stays clear of a hatch in the next wall",
  (type) => {
    expect(depthOf(doorMarksAt("d", type, SILL))).toBeLessThan(MOST);
  },
);

it("so does a welded bulkhead", () => {
  expect(depthOf(bulkheadFigures(0.5))).toBeLessThan(MOST);
});
