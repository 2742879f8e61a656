// The shape of a saved plan. A field that it does not list is let through, since a later release may have added it.
import * as v from "valibot";
import { CLUE_SUBJECTS, GOAL_KINDS, KEY_FORMS } from "../plan/adventure";
import type { Adventure, Clue, DoorKey, Goal, Hook, Prize, Sign } from "../plan/adventure";
import { ACTOR_KINDS, BUDGET_UNITS, DIFFICULTIES } from "../plan/party";
import type { Budget, Candidate, Casting, Loot, Party } from "../plan/party";
import { FATES, type Aftermath, type Boss, type Fate } from "../plan/stock";
import { PLACE_KINDS, type Country, type OverlandPlace } from "../plan/country";
import { HARMS, SAVES, SEVERITIES, type Danger } from "../plan/danger";
import { COVERS, FEATURE_KINDS, PROPS, SYMBOLS, type Feature } from "../plan/feature";
import type { Box } from "../plan/geometry";
import { ANIMATIONS, CONTENTS, DOORWAY_KINDS, DOORWAY_TYPES, MOUTHS, HEX_GRIDS, SCHEMA_VERSION } from "../plan/model";
import type { Doorway, Dungeon, Level, Lighting, Passage, Point, Room, UploadedPiece } from "../plan/model";
import type { Objective, Zone } from "../plan/skirmish/model";
import type { Conduct, Creatures, Entry, Faction, Find, Lore, Stock, Trap, Treasure } from "../plan/stock";
import { UUID } from "../stocking/sources/check";
import { DEPARTURES, type RollRecord, type Row, type Table } from "../tables/model";
import { MEASURE, RANGE, ROW_RULES, type Entries } from "../tables/schema";
import { MAX_NESTING, SOURCE_SLOTS, type Source, type SourceRow, type SourceTable } from "../tables/source";
import { isObject } from "../util/json";

/** Far beyond any map, yet small enough that nothing drawn from a damaged plan runs away. */
const MAX_CELLS = 2000;

const label = v.pipe(v.string(), v.regex(/\S/));
const integer = v.custom<number>(Number.isSafeInteger);
const ordinal = v.pipe(integer, v.minValue(1));
const size = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));
const isCoordinate = (at: unknown): boolean => typeof at === "number" && Math.abs(at) <= MAX_CELLS;
const isPoint = (at: unknown): boolean =>
  Array.isArray(at) && at.length === 2 && isCoordinate(at[0]) && isCoordinate(at[1]);
const coordinate = v.custom<number>(isCoordinate);
const [anything, pair] = [v.any(), v.strictTuple([coordinate, coordinate])];
// Once valibot has looped over a point, V8 stores every later point's numbers in a slower way. So only a bad point
// goes to the tuple, which names the bad coordinate.
const point = v.lazy((at): v.GenericSchema<Point> => (isPoint(at) ? anything : pair));
const line = v.pipe(v.array(point), v.minLength(2));
const segments = v.optional(v.array(v.strictTuple([point, point])));
const color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i));
const words = v.optional(v.string());

export const roll = v.object({
  table: v.string(),
  die: v.string(),
  total: integer,
  modifier: v.optional(integer),
  row: v.string(),
  departures: v.optional(v.array(v.picklist(DEPARTURES))),
} satisfies Entries<RollRecord>);

const anyFeature = v.object({
  id: label,
  kind: v.picklist(FEATURE_KINDS),
  corners: v.strictTuple([point, point, point, point]),
  way: v.optional(v.picklist(["up", "down"])),
  lands: v.optional(v.picklist(["room", "passage"])),
  link: v.optional(v.object({ level: ordinal, feature: label })),
  main: v.optional(v.boolean()),
  choked: v.optional(v.boolean()),
  unexplored: v.optional(v.boolean()),
  blocks: v.optional(v.picklist(["sight", "movement"])),
  prop: v.optional(v.picklist(PROPS)),
  lit: v.optional(v.boolean()),
  clutter: v.optional(v.boolean()),
  below: v.optional(v.string()),
  symbol: v.optional(v.picklist(SYMBOLS)),
  name: words,
  text: words,
  cover: v.optional(v.picklist(COVERS)),
  difficult: v.optional(v.boolean()),
  color: v.optional(color),
  walls: segments,
  doors: segments,
} satisfies Entries<Feature>);
// Nine features in ten are plain props, and valibot takes as long over a field that is missing as over one that is there.
const KNOWN_PROPS: ReadonlySet<unknown> = new Set(PROPS);
function isPlainProp(given: unknown): boolean {
  if (!isObject(given)) return false;
  const { id, kind, corners, prop, clutter } = given;
  if (kind !== "prop" || !KNOWN_PROPS.has(prop) || Object.keys(given).length !== (clutter === true ? 5 : 4))
    return false;
  if (typeof id !== "string" || !id.trim() || !Array.isArray(corners) || corners.length !== 4) return false;
  return isPoint(corners[0]) && isPoint(corners[1]) && isPoint(corners[2]) && isPoint(corners[3]);
}
const feature = v.lazy((given): v.GenericSchema<Feature> => (isPlainProp(given) ? anything : anyFeature));

const lighting = v.object({
  name: v.string(),
  text: words,
  lamps: v.array(point),
  bright: size,
  dim: size,
  color,
  animation: v.optional(v.picklist(ANIMATIONS)),
} satisfies Entries<Lighting>);

const entry = { name: v.string(), text: words, note: words, uuid: v.optional(UUID) } satisfies Entries<Entry>;
const conduct = { activity: v.string(), reaction: v.string() } satisfies Entries<Conduct>;

const creatures = v.object({
  ...entry,
  ...conduct,
  count: v.optional(ordinal),
  danger: v.optional(v.picklist([1, 2, 3, 4])),
  faction: v.optional(v.pipe(integer, v.minValue(0))),
  wandering: v.object(conduct),
  boss: v.optional(
    v.object({ name: v.string(), want: v.string(), tactics: v.string(), weakness: v.string() } satisfies Entries<Boss>),
  ),
  cast: v.optional(v.array(v.object({ name: v.string(), uuid: UUID, count: ordinal } satisfies Entries<Casting>))),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  budget: v.optional(
    v.object({ spent: size, allowed: size, unit: v.picklist(BUDGET_UNITS) } satisfies Entries<Budget>),
  ),
} satisfies Entries<Creatures>);

const danger = v.object({
  severity: v.picklist(SEVERITIES),
  save: v.optional(v.picklist(SAVES)),
  harm: v.optional(v.picklist(HARMS)),
} satisfies Entries<Danger>);

const amount = v.optional(v.pipe(v.number(), v.finite()));

const treasure = v.object({
  items: v.array(v.object(entry)),
  hidden: v.string(),
  kept: v.optional(v.picklist(["carried", "shown"])),
  worth: amount,
  xp: amount,
} satisfies Entries<Treasure>);

const loot = v.object({
  name: v.string(),
  uuid: UUID,
  isConsumable: v.boolean(),
  price: amount,
} satisfies Entries<Loot>);

const stock = v.object({
  title: words,
  use: words,
  readAloud: words,
  note: words,
  aftermath: v.optional(v.object({ text: words, difficult: v.optional(v.boolean()) } satisfies Entries<Aftermath>)),
  creatures: v.optional(creatures),
  trap: v.optional(v.object({ ...entry, danger: v.optional(danger) } satisfies Entries<Trap>)),
  treasure: v.optional(treasure),
  oddity: v.optional(v.object(entry)),
  finds: v.optional(v.array(v.object({ ...entry, heading: v.string() } satisfies Entries<Find>))),
  secret: words,
  rolls: v.array(roll),
} satisfies Entries<Stock>);

const lore = v.object({
  theme: label,
  history: v.string(),
  factions: v.array(v.object({ ...entry, relation: words, theme: v.optional(label) } satisfies Entries<Faction>)),
  rolls: v.array(roll),
} satisfies Entries<Lore>);

const faction = v.pipe(integer, v.minValue(0));

const adventure = v.object({
  hook: v.object({
    patron: v.object(entry),
    task: v.string(),
    offer: v.string(),
    stakes: v.string(),
  } satisfies Entries<Hook>),
  goal: v.object({ ...entry, kind: v.picklist(GOAL_KINDS), room: label } satisfies Entries<Goal>),
  climaxes: v.array(label),
  keys: v.array(
    v.object({
      ...entry,
      room: label,
      doorways: v.array(label),
      gate: v.optional(v.boolean()),
      form: v.picklist(KEY_FORMS),
      lock: words,
    } satisfies Entries<DoorKey>),
  ),
  prizes: v.array(v.object({ ...entry, faction, room: label } satisfies Entries<Prize>)),
  signs: v.array(v.object({ faction, space: label } satisfies Entries<Sign>)),
  clues: v.array(
    v.object({
      about: v.picklist(CLUE_SUBJECTS),
      room: label,
      space: v.optional(label),
      text: words,
    } satisfies Entries<Clue>),
  ),
  rolls: v.array(roll),
} satisfies Entries<Adventure>);

export const party = v.object({
  system: label,
  level: ordinal,
  size: ordinal,
  strength: words,
} satisfies Entries<Party>);

const candidate = v.object({
  name: v.string(),
  uuid: UUID,
  kind: v.picklist(ACTOR_KINDS),
  strength: v.pipe(v.number(), v.finite()),
  span: ordinal,
  replaces: words,
} satisfies Entries<Candidate>);

const place = v.object({
  ...entry,
  kind: v.picklist(PLACE_KINDS),
  secret: v.optional(v.boolean()),
} satisfies Entries<OverlandPlace>);

const land = v.object({
  region: v.pipe(integer, v.minValue(0)),
  rank: ordinal,
  road: v.boolean(),
  places: v.array(place),
} satisfies Entries<Country>);

const floor = {
  id: label,
  outline: v.pipe(v.array(point), v.minLength(3)),
  centre: point,
  height: size,
  contents: v.array(v.picklist(CONTENTS)),
  features: v.array(feature),
  stock: v.optional(stock),
  cave: v.optional(v.literal(true)),
  rolledSize: v.optional(v.strictTuple([size, size])),
  fate: v.optional(
    v.object({ kind: v.optional(v.picklist(FATES)), name: v.string(), heart: label } satisfies Entries<Fate>),
  ),
  rolls: v.array(roll),
};

const room = v.object({
  ...floor,
  number: ordinal,
  kind: label,
  title: words,
  elevation: v.optional(integer),
  partitions: segments,
  notes: v.optional(v.array(v.string())),
  crawl: v.optional(v.boolean()),
  difficult: v.optional(v.boolean()),
  lighting: v.optional(lighting),
  land: v.optional(land),
} satisfies Entries<Room>);

const passage = v.object({
  ...floor,
  width: v.pipe(size, v.gtValue(0)),
  letter: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]+$/))),
} satisfies Entries<Passage>);

const doorway = v.object({
  id: label,
  kind: v.picklist(DOORWAY_KINDS),
  type: v.optional(v.picklist(DOORWAY_TYPES)),
  mouth: v.optional(v.picklist(MOUTHS)),
  from: label,
  to: label,
  heading: v.picklist([0, 1, 2, 3, 4, 5, 6, 7]),
  near: line,
  far: line,
  length: size,
  sill: v.strictTuple([point, point]),
  lock: v.optional(v.picklist(["locked", "barred"])),
  strength: v.optional(v.picklist(["weak", "strong"])),
  material: v.optional(v.string()),
  revealed: v.optional(v.boolean()),
  oneWay: v.optional(v.boolean()),
  unexplored: v.optional(v.boolean()),
} satisfies Entries<Doorway>);

const isBox = (box: unknown): box is Box => Array.isArray(box) && box.length === 4 && [...box].every(isCoordinate);
/** No zone is wider or deeper, in cells. */
const MAX_ZONE = 40;
const isZoneSide = (cells: number): boolean => cells > 0 && cells <= MAX_ZONE;

const zone = v.object({
  side: v.picklist([1, 2]),
  room: label,
  box: v.custom<Box>((box) => isBox(box) && isZoneSide(box[2] - box[0]) && isZoneSide(box[3] - box[1])),
} satisfies Entries<Zone>);

const objective = v.object({
  number: v.picklist([1, 2, 3]),
  room: label,
  at: point,
  name: v.string(),
  text: words,
  symbol: v.picklist(SYMBOLS),
  rolls: v.array(roll),
} satisfies Entries<Objective>);

const level = v.object({
  number: ordinal,
  entrance: point,
  theme: v.optional(label),
  history: words,
  rooms: v.array(room),
  passages: v.array(passage),
  doorways: v.array(doorway),
  zones: v.optional(v.array(zone)),
  objectives: v.optional(v.array(objective)),
  bounds: v.optional(v.custom<Box>(isBox)),
  breaks: v.optional(v.array(point)),
  painting: v.optional(label),
} satisfies Entries<Level>);

const levels = v.pipe(v.array(level), v.minLength(1));

export const table = v.object({
  id: v.string(),
  name: v.string(),
  description: v.string(),
  icon: v.string(),
  formula: v.string(),
  measure: MEASURE,
  original: v.optional(v.boolean()),
  rows: v.array(v.object({ range: RANGE, text: v.string(), ...ROW_RULES } satisfies Entries<Row>)),
} satisfies Entries<Table>);

function sourceTable(nesting: number): Entries<SourceTable> {
  const table = v.optional(nesting ? v.object(sourceTable(nesting - 1)) : v.never());
  const row = v.object({
    range: RANGE,
    text: v.string(),
    uuid: v.optional(UUID),
    name: words,
    table,
    times: words,
    secret: v.optional(v.boolean()),
  } satisfies Entries<SourceRow>);
  return { name: v.string(), formula: v.string(), rows: v.array(row) };
}

const source = v.object({
  ...sourceTable(MAX_NESTING),
  slot: v.picklist(SOURCE_SLOTS),
  level: v.optional(ordinal),
  number: words,
  keepFactions: v.optional(v.boolean()),
} satisfies Entries<Source>);

const pixels = v.pipe(integer, v.minValue(0));
const piece = v.object({
  id: label,
  name: label,
  path: label,
  place: v.optional(v.strictTuple([pixels, pixels, ordinal, ordinal])),
} satisfies Entries<UploadedPiece>);

export const PIECES = v.record(v.string(), v.array(piece));

export const DUNGEON = v.object({
  schemaVersion: v.literal(SCHEMA_VERSION),
  ruleset: label,
  seed: v.string(),
  name: label,
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  style: v.optional(v.picklist(["station", "overland"])),
  grid: v.optional(v.picklist(HEX_GRIDS)),
  lore: v.optional(lore),
  adventure: v.optional(adventure),
  loot: v.optional(v.array(loot)),
  party: v.optional(party),
  roster: v.optional(v.array(candidate)),
  rerolls: v.optional(v.pipe(integer, v.minValue(0))),
  levels,
  exploration: v.optional(v.object({ levels, opened: v.array(label) })),
  tables: v.optional(v.array(table)),
  sources: v.optional(v.array(source)),
  tokens: v.optional(v.boolean()),
  pieces: v.optional(PIECES),
} satisfies Entries<Dungeon>);
