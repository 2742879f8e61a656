import { describe, expect, it } from "vitest";
import { LEVEL_WAYS } from "../../src/plan/feature";
import { boxOf, contains, midpoint } from "../../src/plan/geometry";
import { spacesOf } from "../../src/plan/model";
import { reachWithoutSecrets } from "../../src/plan/reach";
import { generate } from "../../src/rulesets/generate";

const waysOf = (level) =>
  spacesOf(level).flatMap((space) =>
    space.features.filter(({ kind, link }) => link || LEVEL_WAYS.includes(kind)).map((way) => ({ ...way, space })),
  );

describe.each(["d100", "d8"])("levels of %s", (ruleset) => {
  const dungeons = [1, 2, 5, 20].flatMap((rooms) =>
    [0, 1, 2, 3, 4].map((i) => generate({ ruleset, seed: `stack ${i}`, rooms, levels: 3 })),
  );

  it("have ways whose two ends lie on the same cells, on floor", () => {
    for (const { levels } of dungeons) {
      for (const level of levels) {
        for (const { id, link, way, corners, space, kind } of waysOf(level).filter(({ link }) => link)) {
          const twin = waysOf(levels[link.level - 1]).find((other) => other.id === link.feature);
          expect(link.level - level.number).toBe(way === "down" ? 1 : -1);
          expect(twin.link).toEqual({ level: level.number, feature: id });
          expect(boxOf(twin.corners)).toEqual(boxOf(corners));
          expect(twin.kind === "landing").toBe(kind === "chute");
          expect(contains(space.outline, midpoint(corners[0], corners[2]))).toBe(true);
          expect(space.number ?? space.letter).toBeDefined();
        }
      }
    }
  });

  it("can each be reached and left again without a secret door or a chute", () => {
    for (const { levels } of dungeons) {
      for (const [i, lower] of levels.slice(1).entries()) {
        const isOpen = (level, { space }) => reachWithoutSecrets(level).includes(space.id);
        const down = waysOf(levels[i]).filter(
          (way) =>
            way.link?.level === lower.number && !["chute", "landing"].includes(way.kind) && isOpen(levels[i], way),
        );
        expect(
          down.some(({ link }) =>
            isOpen(
              lower,
              waysOf(lower).find(({ id }) => id === link.feature),
            ),
          ),
        ).toBe(true);
      }
    }
  });

  it("leave a way unlinked only past the top or the bottom, or choked", () => {
    for (const level of dungeons.flatMap(({ levels }) => levels)) {
      for (const { link, choked, way } of waysOf(level)) {
        expect(!link && !choked).toBe(level.number === (way === "up" ? 1 : 3));
      }
    }
  });

  it("go twenty deep", () => {
    const { levels } = generate({ ruleset, seed: "deep", rooms: 2, levels: 20 });
    expect(levels.map(({ rooms }) => rooms.length)).toEqual(Array(20).fill(2));
  });
});
