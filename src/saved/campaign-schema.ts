import * as v from "valibot";
import { CAMPAIGN_VERSION, MISSIONS, type Campaign } from "../campaign/model";
import { MAX_MR, REGION, SETTING } from "../campaign/setting";
import { DIRECTIONS, SQUARES } from "../rulesets/solo/grid";
import { ATTRIBUTES, FEATURE_KINDS, LANDMARK_KINDS, LINK_KINDS, MAZE_KINDS } from "../rulesets/solo/model";

/** Far more than any table gives. Every foe is listed, and rolls dice by its rating, so neither may run away. */
const MAX_FOES = 10_000;

const text = v.string();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(count, v.minValue(1));
const rating = v.pipe(positive, v.maxValue(MAX_MR));
const flag = v.optional(v.boolean());
const square = v.picklist(SQUARES);
const direction = v.picklist(DIRECTIONS);

const creature = v.object({ name: text, mr: rating });
const treasure = v.object({
  coins: count,
  gems: v.array(count),
  items: v.array(v.object({ name: text, text, curse: v.optional(text), known: flag })),
});

const feature = v.object({
  kind: v.picklist(FEATURE_KINDS),
  name: text,
  text: v.optional(text),
  attribute: v.optional(v.picklist(ATTRIBUTES)),
  treasure: v.optional(treasure),
  done: flag,
});
const room = v.object({
  square,
  facing: direction,
  name: text,
  text: v.optional(text),
  note: v.optional(text),
  searched: flag,
  features: v.array(feature),
  forcedStairs: flag,
  stairsUp: flag,
  encounter: v.optional(v.object({ ...creature.entries, count: v.pipe(positive, v.maxValue(MAX_FOES)) })),
  goal: flag,
  rolls: v.strictTuple([]),
});
const link = v.object({ from: square, to: square, kind: v.picklist(LINK_KINDS), hidden: flag });
const maze = v.object({
  kind: v.picklist(MAZE_KINDS),
  name: text,
  wayIn: v.object({ square, side: direction }),
  rank: positive,
  common: creature,
  unusual: creature,
  goal: v.optional(v.object({ name: text, difficulty: positive, found: v.boolean() })),
  levels: v.array(v.object({ number: positive, rooms: v.pipe(v.array(room), v.nonEmpty()), links: v.array(link) })),
});

const landmark = v.object({
  kind: v.picklist(LANDMARK_KINDS),
  name: text,
  text: v.optional(text),
  dwellers: v.optional(creature),
});
const land = v.object({
  square,
  region: count,
  road: v.boolean(),
  visited: v.boolean(),
  feature: v.optional(landmark),
});
const member = v.object({
  name: text,
  attributes: v.object(v.entriesFromList(ATTRIBUTES, count)),
  con: count,
  points: count,
  noHealingOn: v.optional(count),
});
const adventure = v.object({
  mission: v.picklist(MISSIONS),
  target: text,
  text,
  start: square,
  site: count,
  guide: v.optional(v.object({ name: text, square })),
  difficulty: positive,
  stage: v.picklist(["start", "guide", "goal", "done"]),
});
const encounter = v.object({
  ...creature.entries,
  foes: v.pipe(v.array(rating), v.nonEmpty(), v.maxLength(MAX_FOES)),
  killed: count,
  moraleFailures: count,
  fleeing: flag,
  hostile: flag,
  lastTotal: v.optional(count),
});

export const CAMPAIGN = v.object({
  schemaVersion: v.literal(CAMPAIGN_VERSION),
  name: text,
  seed: text,
  steps: count,
  setting: SETTING,
  spent: v.array(count),
  rules: v.object({ healing: count, pointsByLevel: v.boolean() }),
  party: v.pipe(v.array(member), v.nonEmpty()),
  navigator: count,
  followers: v.array(creature),
  loot: treasure,
  overland: v.object({ regions: v.array(REGION), squares: v.array(land) }),
  at: square,
  day: v.object({ number: positive, moves: count, roadStep: v.boolean(), pushed: v.boolean(), toughest: positive }),
  sites: v.array(v.object({ id: count, square, name: text, hidden: flag, maze: v.optional(maze) })),
  delve: v.optional(v.object({ site: count, level: positive, square, facing: direction })),
  adventure: v.optional(adventure),
  encounter: v.optional(encounter),
}) satisfies v.GenericSchema<unknown, Campaign>;
