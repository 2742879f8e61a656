import { describe, expect, it } from "vitest";
import { TokenPlacer } from "../../src/documents/token-placer";
import { applyEdit } from "../../src/edit/edit";
import { addLevel } from "../../src/edit/reroll";
import { generate, rerollRoom, summaryOf, toDocuments } from "../../src/index";
import { areaOf, distance } from "../../src/plan/geometry";
import { checkDungeon } from "../../src/saved/check";
import { countUsable } from "../../src/systems/bestiary";
import { copyOf } from "../tables/copies";
import { actor, groupsOf, hasReal, ownBestiary, real } from "./bestiaries";

/** `CAST_SEEDS=100 npx vitest run test/systems/cast.test.js` is the full run. */
const SEEDS = Array.from({ length: Number(process.env.CAST_SEEDS ?? 6) }, (_, i) => i);
const DIFFICULTIES = ["low", "moderate", "high"];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const roll = (system, level, more = {}) =>
  generate({
    ruleset: "d100",
    seed: "cast",
    rooms: 12,
    party: { system, level, size: 4 },
    bestiary: ownBestiary(system),
    ...more,
  });

const rollMany = (system, level, bestiary, more) =>
  SEEDS.map((i) =>
    roll(system, level, { ruleset: ["d100", "d8", "station"][i % 3], seed: `${level} ${i}`, bestiary, ...more }),
  );

// Each system's sums for four characters, worked out apart from the source.
const byLevel = (strengthOf) => ({
  cost: strengthOf,
  budgets: (level) => [0.7, 1, 1.4].map((share) => Math.round(4 * level * share)),
});
const xpOf = (table) => (entry) => {
  const { cr } = entry.system.details;
  return cr < 1 ? Math.max(10, 200 * cr) : table[cr];
};
const SUMS = {
  dnd5e: {
    cost: xpOf([10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200]),
    budgets: (level) =>
      ({ 1: [200, 300, 400], 3: [600, 900, 1600], 5: [2000, 3000, 4400], 10: [6400, 9200, 12400] })[level],
  },
  pf2e: {
    cost: (entry, level) => [10, 15, 20, 30, 40, 60, 80, 120, 160][entry.system.details.level.value - level + 4],
    budgets: () => [60, 80, 120],
  },
  shadowdark: byLevel((entry) => Math.max(0.5, entry.system.level.value)),
  ose: byLevel((entry) => entry.facts.level),
};

function expectBudgetsKept(dungeons, bestiary, { cost, budgets }) {
  const entries = new Map(bestiary.map((entry) => [entry.uuid, entry]));
  const within = dungeons.flatMap((dungeon) =>
    groupsOf(dungeon).map((group) => {
      const { name, cast, count, difficulty, boss, space, level } = group;
      const where = `${dungeon.seed}: ${name}`;
      expect(cast, where).toBeDefined();
      const costs = cast.map(({ uuid }) => cost(entries.get(uuid), dungeon.party.level, dungeon));
      const spent = sum(cast.map((each, i) => each.count * costs[i]));
      const allowed = budgets(dungeon.party.level);
      expect(spent, where).toBeLessThanOrEqual(1.1 * allowed[2]);
      expect(group.budget, where).toMatchObject({ spent, allowed: allowed[DIFFICULTIES.indexOf(difficulty)] });
      expect(sum(cast.map((each) => each.count)), where).toBeLessThanOrEqual(12);
      expect(count, where).toBe(cast[0].count);
      if (/^(an?|one) /i.test(name) || boss) expect(count, where).toBe(1);
      if (boss) expect(Math.max(0, ...costs.slice(1)), where).toBeLessThan(costs[0]);

      const widths = cast.map(({ uuid }) => entries.get(uuid)).map((e) => e.facts?.width ?? e.prototypeToken.width);
      const ways = level.doorways.filter(({ from, to }) => [from, to].includes(space.id));
      const widest = Math.max(1, ...ways.map(({ near }) => distance(near[0], near.at(-1))));
      expect(Math.max(...widths), where).toBeLessThanOrEqual(widest + 1.2);
      const area = sum(cast.map((each, i) => each.count * widths[i] * widths[i]));
      expect(area, where).toBeLessThanOrEqual(Math.max(2, areaOf(space.outline) / 2));

      const share = spent / allowed[DIFFICULTIES.indexOf(difficulty)];
      return { kept: share >= 0.6 && share <= 1.1, isHigh: difficulty === "high", boss };
    }),
  );
  expect(within.filter(({ kept }) => kept).length / within.length).toBeGreaterThanOrEqual(0.9);
  expect(within.filter(({ boss, isHigh }) => boss && !isHigh)).toEqual([]);
}

/** The types of Actor that may play each faction that has a plain nature. */
const NATURES = [
  [/Late Court|Supper Club|Bloom/, ["undead"]],
  [/Spade Company|Night Shift|Receivers|Garrison|Free Lances|Last Shift/, ["humanoid"]],
  [/Clay Household|Procession|Empty Watch|Housekeeping|Empty Suits/, ["construct", "elemental"]],
];

function expectFittingKinds(dungeons, typeOf) {
  const played = dungeons.flatMap((dungeon) =>
    groupsOf(dungeon).flatMap(({ faction, cast, name, boss }) => {
      const types = NATURES.find(([names]) => names.test(dungeon.lore.factions[faction]?.name))?.[1];
      // A boss's row may name an ogre among people.
      return types ? cast.slice(boss ? 1 : 0).map((each) => ({ name, types, ...each })) : [];
    }),
  );
  expect(played.length).toBeGreaterThan(0);
  expect(played.filter(({ types, uuid }) => !types.includes(typeOf(uuid)))).toEqual([]);
}

describe.each(Object.keys(SUMS))("a cast for %s", (system) => {
  const bestiary = ownBestiary(system);

  it.each([1, 3, 5, 10])("keeps to the budget, the room and the kind at level %i", (level) => {
    const dungeons = rollMany(system, level, bestiary);
    expectBudgetsKept(dungeons, bestiary, SUMS[system]);
    expectFittingKinds(dungeons, (uuid) => bestiary.find((entry) => entry.uuid === uuid).facts.type);
  });

  it("has no sharks, characters or vehicles", () => {
    const others = ["character", "Player", "vehicle"].map((type) => ({ ...actor(system, `Guard ${type}`, 2), type }));
    const unfit = [actor(system, "Reef Shark", 2, "beast"), actor(system, "Conjured Wolf", 2, "beast"), ...others];
    expect(countUsable({ system }, unfit)).toBe(0);
    expect(countUsable({ system }, [...unfit, ...bestiary])).toBe(bestiary.length);
  });
});

describe.skipIf(!hasReal)("a cast from a real index", () => {
  const DND = ["dnd5e.monsters", "dnd5e.actors24"].flatMap((pack) => [1, 3, 5, 10, 15].map((level) => [pack, level]));

  it.each(DND)("%s keeps to the budget and the kind at level %i", (pack, level) => {
    const [{ index, folders }, { xp, budget }] = [real(pack), real("dnd5e.budgets")];
    const dungeons = rollMany("dnd5e", level, index);
    expectBudgetsKept(dungeons, index, { cost: xpOf(xp), budgets: () => budget[level].map((each) => 4 * each) });
    const entryOf = (uuid) => index.find((entry) => entry.uuid === uuid);
    expectFittingKinds(dungeons, (uuid) => entryOf(uuid).system.details.type.value);
    const made = folders.filter(({ name }) => /Summon|Conjur|Magic Items|Steeds|Insects|Objects/.test(name));
    const roster = dungeons.flatMap((dungeon) => dungeon.roster.map(({ uuid }) => entryOf(uuid)));
    expect(roster.filter(({ type, folder }) => type !== "npc" || made.some(({ _id }) => _id === folder))).toEqual([]);
    expect(roster.filter(({ name }) => /shark|whale|octopus|horse$|piranha|quipper/i.test(name))).toEqual([]);
  });

  it.each([1, 3, 5, 10])("shadowdark keeps to the budget at level %i", (level) => {
    const { index } = real("shadowdark.monsters");
    expectBudgetsKept(rollMany("shadowdark", level, index), index, SUMS.shadowdark);
  });

  it.each([1, 3, 5])("ose keeps to the budget at level %i", (level) => {
    const { index } = real("ose.monsters");
    const cost = ({ uuid, system }, _, { roster }) => {
      const { strength } = roster.find((each) => each.uuid === uuid);
      expect(strength).toBeGreaterThanOrEqual(parseInt(system.hp.hd) - 0.5);
      return strength;
    };
    expectBudgetsKept(rollMany("ose", level, index), index, byLevel(cost));
  });
});

describe("reading an index", () => {
  it("leaves out pf2e's uniques, minions and swimmers, whatever their names", () => {
    const withTraits = (traits) => {
      const entry = actor("pf2e", "Gorbag", 3);
      return { ...entry, system: { ...entry.system, traits: { rarity: "common", value: [], ...traits } } };
    };
    const usable = (traits) => countUsable({ system: "pf2e" }, [withTraits(traits)]);
    expect([{ rarity: "unique" }, { value: ["minion"] }, { value: ["aquatic"] }].map(usable)).toEqual([0, 0, 0]);
    expect([{ rarity: "rare" }, { value: ["aquatic", "amphibious"] }].map(usable)).toEqual([1, 1]);
  });

  it("leaves out dnd5e's summons and swimmers, whatever their names", () => {
    const usable = (cr, movement) =>
      countUsable({ system: "dnd5e" }, [
        { ...actor("dnd5e", "Gorbag", 3), system: { details: { cr }, attributes: { movement } } },
      ]);
    expect([usable(null), usable(0), usable(2, { walk: "5", swim: "40" })]).toEqual([0, 0, 0]);
    expect([usable("1/4"), usable(2, { walk: 30, swim: 40 })]).toEqual([1, 1]);
  });

  it.each(Object.keys(SUMS))("makes the dungeon from an empty or odd one, in %s", (system) => {
    const { type } = actor(system, "Guard", 1);
    const odd = [null, 7, {}, { name: "No uuid" }, { name: "Bad uuid", uuid: "]{" }];
    const broken = [null, "text", { details: [], level: null, hp: { hd: {} } }].map((data, i) => ({
      name: "Guard",
      uuid: `Actor.odd${i}`,
      type,
      system: data,
    }));
    const plain = groupsOf(roll(system, 3, { bestiary: [] }));
    const dungeon = roll(system, 3, { bestiary: [...odd, ...broken] });
    expect(groupsOf(dungeon)).toEqual(plain);
    expect(plain.length).toBeGreaterThan(0);
    expect(plain.filter(({ cast }) => cast)).toEqual([]);
    expect(dungeon.roster).toBeUndefined();
  });
});

describe("a dungeon's encounters", () => {
  const dungeons = SEEDS.map((i) => roll("dnd5e", 3, { seed: `deep ${i}`, levels: 3 }));
  const groups = dungeons.flatMap(groupsOf);

  it("vary from low to high, are harder deeper down, and are hard at each climax", () => {
    const climaxes = dungeons.flatMap((dungeon) =>
      groupsOf(dungeon).filter(({ space }) => dungeon.adventure.climaxes.includes(space.id)),
    );
    const mean = (some) => sum(some.map(({ budget }) => budget.spent)) / some.length;
    const usual = (number) =>
      groups.filter((g) => g.level.number === number && !g.boss && !climaxes.some(({ space }) => space === g.space));
    expect(new Set(groups.map(({ difficulty }) => difficulty))).toEqual(new Set(DIFFICULTIES));
    expect(mean(usual(3))).toBeGreaterThan(1.15 * mean(usual(1)));
    expect(mean(climaxes)).toBeGreaterThan(1.15 * mean(usual(2)));
  });

  it("have a place for nearly every token", () => {
    const widthOf = (uuid) => ownBestiary("dnd5e").find((entry) => entry.uuid === uuid).facts.width;
    const placed = rollMany("dnd5e", 10, ownBestiary("dnd5e")).flatMap((dungeon) =>
      groupsOf(dungeon).map(({ level, space, cast }) => {
        const placer = new TokenPlacer(dungeon, level);
        const widths = cast.flatMap(({ uuid, count }) => Array(count).fill(widthOf(uuid))).sort((a, b) => b - a);
        return widths.every((width) => placer.inSpace(space, { width, height: width }));
      }),
    );
    expect(placed.filter(Boolean).length / placed.length).toBeGreaterThan(0.95);
  });

  it("mostly give one row one Actor", () => {
    const again = dungeons.map(groupsOf).flatMap((all) =>
      all.flatMap((group, i) => {
        const earlier = all.slice(0, i).filter((g) => g.name === group.name && g.difficulty === group.difficulty);
        return earlier.length ? [earlier.some(({ cast }) => cast[0].uuid === group.cast[0].uuid)] : [];
      }),
    );
    expect(again.filter(Boolean).length / again.length).toBeGreaterThan(0.8);
  });

  it("keep the names, words and factions that they have without a bestiary", () => {
    const words = (dungeon) => groupsOf(dungeon).map(({ name, text, faction }) => [name, text, faction]);
    expect(words(dungeons[0])).toEqual(words(roll("dnd5e", 3, { seed: "deep 0", levels: 3, bestiary: [] })));
  });

  it("are cast after rerolls and new levels, from a small roster that is saved", () => {
    const later = SEEDS.map((i) => {
      let dungeon = JSON.parse(JSON.stringify(roll("dnd5e", 5, { seed: `again ${i}`, rooms: 8 })));
      for (const { id } of dungeon.levels[0].rooms) dungeon = rerollRoom(dungeon, id);
      return checkDungeon(addLevel(dungeon));
    });
    expectBudgetsKept(later, ownBestiary("dnd5e"), SUMS.dnd5e);
    const many = Array.from({ length: 40 }, (_, i) => ownBestiary("dnd5e").map((e) => ({ ...e, uuid: e.uuid + i })));
    expect(roll("dnd5e", 5, { bestiary: many.flat() }).roster.length).toBeLessThan(60);
  });

  it("are linked in the key and the wandering table, with names as text", () => {
    const bestiary = ownBestiary("dnd5e").map((entry) => ({ ...entry, name: `${entry.name} <img>}` }));
    const dungeon = roll("dnd5e", 3, { bestiary });
    const { journal, tables } = toDocuments(dungeon);
    const key = journal.pages.map(({ text }) => text?.content).join("");
    const wandering = JSON.stringify(tables.find(({ flags }) => flags.tabledelve.kind === "wandering"));
    expect(key + wandering).not.toContain("<img>");
    for (const { name, count, cast, difficulty, budget, boss } of groupsOf(dungeon)) {
      if (count > 1) expect(key).toContain(`${count} ${name}</strong> (as @UUID[${cast[0].uuid}]{`);
      if (cast[1]) expect(key).toContain(`with ${cast[1].count} × @UUID[${cast[1].uuid}]{`);
      expect(key.toLowerCase()).toContain(`${difficulty} (${budget.spent.toLocaleString("en-US")} xp`);
      if (!boss) expect(wandering).toContain(`@UUID[${cast[0].uuid}]`);
    }
  });
});

describe("a swap", () => {
  const dungeon = roll("dnd5e", 3, { rooms: 20, explore: true });
  const from = groupsOf(dungeon).find(({ count }) => count > 1).cast[0].uuid;
  const { facts } = ownBestiary("dnd5e").find(({ uuid }) => uuid === from);
  const swapped = (entry, on = dungeon) => applyEdit(on, { action: "swap", from, actor: entry }).dungeon;
  const castOf = (of) => groupsOf(of).flatMap(({ cast }) => cast);

  it("changes every part that the Actor played, seen or not, and no number", () => {
    const frogman = actor("dnd5e", "Frogman", facts.level);
    const { name, uuid } = frogman;
    const expected = castOf(dungeon).map((each) => (each.uuid === from ? { ...each, name, uuid } : each));
    expect(castOf(checkDungeon(swapped(frogman)))).toEqual(expected);
    expect(castOf(dungeon).some((each) => each.uuid === from)).toBe(true);
  });

  it("holds for later rolls", () => {
    const frogman = actor("dnd5e", "Frogman", facts.level);
    const later = groupsOf(addLevel(addLevel(addLevel(swapped(frogman))))).filter(({ level }) => level.number > 1);
    const uuids = later.flatMap(({ cast }) => cast.map(({ uuid }) => uuid));
    expect(uuids).toContain(frogman.uuid);
    expect(uuids).not.toContain(from);
  });

  it("says when it makes a fight too hard", () => {
    const after = swapped(actor("dnd5e", "Dragon", 13), roll("dnd5e", 3, { rooms: 20 }));
    expect(JSON.stringify(toDocuments(after).journal)).toContain("Beyond high");
  });

  it("refuses what is no Actor, and an Actor that is not there", () => {
    expect(() => swapped({ name: "Frogman" })).toThrow(/must be an Actor with a name and a uuid/);
    const absent = { action: "swap", from: "Actor.nobody", actor: actor("dnd5e", "Frogman", 1) };
    expect(() => applyEdit(dungeon, absent)).toThrow(/No creature in this dungeon is the Actor "Actor.nobody"/);
  });
});

describe("another system", () => {
  const bestiary = ownBestiary("homebrew");
  const rollFor = (level, strength) =>
    roll("homebrew", level, { party: { system: "homebrew", level, size: 4, strength } });

  it("is cast by rank of the field that the GM names", () => {
    const levelOf = ({ uuid }) => bestiary.find((entry) => entry.uuid === uuid).facts.level;
    const might = (level) =>
      sum(groupsOf(rollFor(level, "system.might")).flatMap(({ cast }) => cast.map((c) => c.count * levelOf(c))));
    expect(might(6)).toBeGreaterThan(2 * might(2));
  });

  it("reads as it does with no party if there is no such field", () => {
    const plain = summaryOf(generate({ ruleset: "d100", seed: "cast", rooms: 12 }));
    expect(summaryOf(rollFor(3))).toEqual(plain);
    expect(summaryOf(rollFor(3, "system.nothing"))).toEqual(plain);
  });
});

describe("the GM's own tables", () => {
  const sourceOf = (row, more) => [
    { slot: "creatures", name: "Mine", formula: "1d1", rows: [{ range: [1, 1], ...row }], ...more },
  ];

  it("keep their own Actors, and our factions only if asked", () => {
    const row = { text: "3 Frogman", name: "Frogman", uuid: "Actor.frogman" };
    const [kept, dropped] = [true, undefined].map((keepFactions) =>
      roll("dnd5e", 3, { sources: sourceOf(row, { keepFactions }) }),
    );
    for (const group of groupsOf(kept)) {
      expect(group).toMatchObject({ uuid: "Actor.frogman", count: 3 });
      expect(group.cast).toBeUndefined();
      expect(kept.lore.factions[group.faction]).toBeDefined();
    }
    expect(dropped.lore.factions).toEqual([]);
  });

  it("have rows of plain words cast by those words", () => {
    const groups = groupsOf(roll("dnd5e", 3, { sources: sourceOf({ text: "[[1d3+2]] hungry ghouls" }) }));
    const names = groups.map(({ cast }) => cast[0].name);
    expect(names.filter((name) => name === "Ghoul").length).toBeGreaterThan(names.length / 2);
    expect(names.filter((name) => !/Skeleton|Zombie|Gh|Wight|Vampire/.test(name))).toEqual([]);
  });

  it("are cast alike from a copy of ours that was made before rows had kinds", () => {
    const copy = copyOf("stocking.tomb-inhabitants");
    for (const { flags } of copy.results) {
      const { faction, rank, props } = flags.tabledelve.means;
      flags.tabledelve.means = { faction, rank, ...(props && { props }) };
    }
    const options = { theme: "tomb" };
    const casts = (more) => groupsOf(roll("dnd5e", 3, { options, ...more })).map(({ cast }) => cast);
    expect(casts({ tables: [copy] })).toEqual(casts());
  });
});

describe("a request's party", () => {
  const party = { system: "dnd5e", level: 3, size: 4 };

  it.each([
    [{ party: "dnd5e" }, /party must be an object/],
    [{ party: { ...party, system: "" } }, /party.system must be a game system's id/],
    [{ party: { ...party, level: 21 } }, /party.level must be a whole number from 1 to 20, not 21/],
    [{ party: { ...party, size: 0 } }, /party.size must be a whole number from 1 to 12/],
    [{ party: { ...party, levle: 2 } }, /There is no field "levle"/],
    [{ party: { ...party, strength: "a b" } }, /party.strength must be the path of a field/],
    [{ party, bestiary: { index: [] } }, /bestiary must be a list/],
    [{ bestiary: ownBestiary("dnd5e") }, /need a party/],
    [{ party, ruleset: "overland" }, /takes no party/],
  ])("is refused when it is wrong: %#", (more, message) => {
    expect(() => generate({ ruleset: "d100", ...more })).toThrow(message);
  });

  it.each([1, 12])("of %i gets fights that it can face", (size) => {
    const groups = groupsOf(roll("dnd5e", 1, { party: { system: "dnd5e", level: 1, size } }));
    for (const { budget } of groups) expect(budget.spent).toBeLessThanOrEqual(110 * size);
  });
});
