import { plotOn, type Plot } from "../adventure/plot";
import { tell } from "../adventure/tell";
import { built } from "../plan/caves/build";
import { boundsOf } from "../plan/geometry";
import { SCHEMA_VERSION, type Dungeon, type Level, type Options } from "../plan/model";
import { seenAfter } from "../plan/seen";
import { castDungeon } from "../stocking/cast/cast";
import { Deck } from "../stocking/deck";
import { furnishInSteps } from "../stocking/furnish/furnish";
import { levelThemes } from "../stocking/level-themes";
import { remembering, type Memory } from "../stocking/memory";
import { stockInSteps } from "../stocking/stock";
import { inSystemTerms } from "../stocking/terms/terms";
import { tablesWith } from "../tables/edited";
import type { Tables } from "../tables/model";
import { t } from "../text/translate";
import { jsonCopy } from "../util/json";
import { eachInSteps, finished, scaled, type Steps } from "../util/steps";
import { withinFit } from "./capacity";
import { checkRequest, type CheckedRequest, type Request } from "./request";
import type { Setting } from "./solo/model";

/** What the passes have made so far. */
type RolledDungeon = Pick<Dungeon, "levels" | "lore" | "adventure" | "roster"> & { name?: string; plot?: Plot };

interface PassRequest extends CheckedRequest {
  tables: Tables;
  setting?: Setting;
  /** One for each level. None for a ruleset that stocks its own rooms. */
  themes: readonly string[];
  /** It is dealt from by every pass. */
  deck: Deck;
  /** A level that players have built, in place of a rolled layout. */
  placed?: Level;
}

interface Pass {
  run(request: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon>;
  /** The share of all the time that has gone by when it ends, for a progress bar. */
  endsAt: number;
}

/** Rooms, passages and doors. A ruleset that takes no room count also says what its rooms hold. */
function* layOut({
  ruleset,
  seed,
  rooms,
  levels: depth,
  options,
  tables,
  setting,
  themes,
  placed,
}: PassRequest): Steps<RolledDungeon> {
  if (placed) return { levels: [jsonCopy(placed)] };
  if (ruleset.counted === false) return ruleset.rollWhole({ seed, levels: depth, options, tables, setting });
  const levels = yield* withinFit(ruleset, options, rooms, function* (count) {
    const stack: Level[] = [];
    for (let number = 1; number <= depth; number++) {
      const place = { number, above: stack.at(-1), deeper: number < depth };
      const steps = ruleset.rollLevel({ seed, rooms: count, options, tables, ...place });
      stack.push(yield* scaled(steps, (placed) => (number - 1 + placed / count) / depth));
    }
    return stack;
  });
  for (const [i, level] of levels.entries()) if (themes[i] !== themes[0]) level.theme = themes[i];
  return { levels };
}

/** Natural rock in place of masonry. */
function* caves({ seed, options, themes }: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon> {
  const levels = yield* eachInSteps(rolled.levels, (level, i) => built(level, options, themes[i] ?? "", seed));
  return { ...rolled, levels };
}

/** A skirmish's cover, zones and objectives. It comes before the stock, since it empties the zones' rooms. */
function* battle({ ruleset, seed, options, tables, placed }: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon> {
  if (!options.skirmish) return rolled;
  yield 0;
  ruleset.layBattle?.(rolled.levels, { seed, tables, grid: ruleset.planKind?.(options).grid, isRolled: !placed });
  return rolled;
}

/** The goal, the locks and the fights. A skirmish is no adventure. */
function* plot({ seed, options, tables }: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon> {
  yield 0;
  if (!options.adventure || options.skirmish) return rolled;
  return { ...rolled, plot: yield* plotOn(rolled.levels, seed, tables) };
}

/** The name, the lore, and what each space holds. */
function* stock({ ruleset, options, deck }: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon> {
  if (ruleset.counted === false) return rolled;
  yield 0;
  return {
    ...rolled,
    ...(yield* stockInSteps(rolled.levels, deck, { roles: rolled.plot, isSkirmish: !!options.skirmish })),
  };
}

/** The hook, the keys and the clues. */
function* words({ deck }: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon> {
  yield 0;
  const { levels, lore } = rolled;
  if (!lore || !rolled.plot) return rolled;
  return { ...rolled, adventure: yield* tell(levels, lore, rolled.plot, deck) };
}

/** The props that each room's stock calls for. */
function* furnish({ deck }: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon> {
  yield 0;
  if (!rolled.lore) return rolled;
  return {
    ...rolled,
    levels: yield* eachInSteps(rolled.levels, (level) => furnishInSteps(level, deck, !!rolled.plot)),
  };
}

/** The Actors that play the inhabitants. It follows the props, which leave less floor to stand on. */
function* cast({ deck, party, bestiary }: PassRequest, rolled: RolledDungeon): Steps<RolledDungeon> {
  const { lore } = rolled;
  const roster = lore && party && bestiary.length ? castDungeon({ ...rolled, lore, party }, bestiary, deck) : undefined;
  yield 1;
  return { ...rolled, roster };
}

/**
 * No pass shares a random stream with another. Each makes its own from the seed and a name, such as "stock" or "props"
 * and a room's id, so a pass can be added or changed without moving the dice of the rest.
 */
const PASSES: readonly Pass[] = [
  { run: layOut, endsAt: 0.5 },
  { run: caves, endsAt: 0.6 },
  { run: battle, endsAt: 0.6 },
  { run: plot, endsAt: 0.62 },
  { run: stock, endsAt: 0.78 },
  { run: words, endsAt: 0.8 },
  { run: furnish, endsAt: 0.98 },
  { run: cast, endsAt: 1 },
];

function* runPasses(request: PassRequest): Steps<RolledDungeon> {
  let rolled: RolledDungeon = { levels: [] };
  for (const [i, { run, endsAt }] of PASSES.entries()) {
    const startsAt = PASSES[i - 1]?.endsAt ?? 0;
    rolled = yield* scaled(run(request, rolled), (done) => startsAt + (endsAt - startsAt) * done);
  }
  return rolled;
}

/** Options that do nothing are left out, so that such a plan is the same as in releases without them. */
function savedOptions(options: Options, setting?: Setting): Options {
  const saved = { ...options };
  if (!saved.fit) delete saved.fit;
  if (!saved.oneScene) delete saved.oneScene;
  if (!saved.skirmish) delete saved.wanderers;
  if (setting && "setting" in saved) saved.setting = setting.name;
  return saved;
}

/** The theme of each level that a request will have, and so the tables that it needs. `memory` includes its `avoid`. */
export function themesFor({ ruleset, seed, levels, options }: CheckedRequest, memory: Memory): string[] {
  if (ruleset.counted === false) return [];
  const { theme, lowerTheme } = options;
  return levelThemes({ seed, levels, theme: ruleset.theme ?? theme, lowerTheme, memory });
}

function* planOf(request: Request, given: Pick<PassRequest, "setting" | "placed">, memory?: Memory): Steps<Dungeon> {
  const checked = checkRequest(request);
  const { ruleset, seed, name, options, edited, explore, sources, tokens, party } = checked;
  const tables = tablesWith(edited);
  const used = remembering(checked.avoid, memory);
  const themes = themesFor(checked, used);
  const deck = new Deck(tables, themes[0] ?? "", seed, sources, used);
  const rolled = yield* runPasses({ ...checked, ...given, tables, themes, deck });
  const bounds = boundsOf(rolled.levels);
  const plan: Dungeon = {
    schemaVersion: SCHEMA_VERSION,
    ruleset: ruleset.id,
    seed,
    name: name || rolled.name || t("dungeon.unnamed"),
    options: savedOptions(options, given.setting),
    ...ruleset.planKind?.(options),
    ...(rolled.lore && { lore: rolled.lore }),
    ...(rolled.adventure && { adventure: rolled.adventure }),
    ...(party && { party }),
    ...(rolled.roster?.length ? { roster: rolled.roster } : {}),
    ...(ruleset.refit && { rerolls: 0 }),
    levels: rolled.levels.map((level) => ({ ...level, bounds: level.bounds ?? [...bounds] })),
    ...(edited.length ? { tables: edited } : {}),
    ...(sources.length ? { sources } : {}),
    ...(tokens && { tokens }),
  };
  const whole = inSystemTerms(plan, tables, seed, checked.items);
  return explore ? seenAfter(whole, []) : whole;
}

/**
 * `generate` a little at a time. Yields the share that is done, from 0 to 1; stop iterating to cancel. `setting` is a
 * checked custom setting, which stands in for the option of that name. `memory` is of more dungeons to avoid.
 */
export const generateInSteps = (request: Request, setting?: Setting, memory?: Memory): Steps<Dungeon> =>
  planOf(request, { setting }, memory);

/** Names and stocks one level that players have laid out. */
export const generateOn = (request: Request, placed: Level): Dungeon => finished(planOf(request, { placed }));

/** Rolls a dungeon. The same request gives the same dungeon on every machine. */
export const generate = (request: Request): Dungeon => finished(generateInSteps(request));
