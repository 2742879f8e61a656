import { MODULE_ID } from "../../documents/flags";
import type { Options } from "../../plan/model";
import { RULESETS } from "../../rulesets/registry";
import { checkRequest, DEFAULT_ROOMS, randomSeed, rulesetNamed, type Request } from "../../rulesets/request";
import { customSetting, fieldsFor, specsFor } from "./choices";
import { readBindings, type OwnTables, type Reading } from "./own-tables/bindings";
import { tablesFor } from "./source";

/** What the window's fields hold. The counts are text, because they may be wrong. */
export interface Draft {
  ruleset: string;
  name: string;
  seed: string;
  rooms: string;
  levels: string;
  options: Options;
  /** The options of the other rulesets, as the GM left them. */
  shelved: Partial<Record<string, Options>>;
  /** Whose tables to roll on: ours, or the copies in the world. */
  source: "module" | "world";
  explore: boolean;
  /** They belong to one world, so they are not remembered with the rest. */
  own: OwnTables;
}

/** The draft's own tables as they read at present, if its ruleset takes any. */
export const readingOf = ({ ruleset, own }: Draft): Promise<Reading> =>
  readBindings(fieldsFor(ruleset).own ? own.bindings : []);

/** For the whole dungeon, without a name. A blank count is an error, where a missing one would be the default. */
export function requestOf(draft: Draft): Request {
  const { ruleset, seed, rooms, levels } = draft;
  const has = fieldsFor(ruleset);
  const counts = { ...(has.rooms && { rooms }), ...(has.levels && { levels }) } as Pick<Request, "rooms" | "levels">;
  // A world's own setting is handed over beside the request.
  const options = customSetting(draft.options) ? { ...draft.options, setting: "default" } : draft.options;
  return { ruleset, seed, ...counts, options, tables: tablesFor(draft) };
}

/** The options of `ruleset`: those of `given` that it knows, and defaults for the rest. */
function optionsFor(ruleset: string, given: Partial<Options>): Options {
  return Object.fromEntries(
    specsFor(ruleset).map((spec) => {
      const value = given[spec.key];
      if (spec.type === "text") return [spec.key, typeof value === "string" ? value : spec.initial];
      const choices = spec.type === "boolean" ? [true, false] : spec.choices;
      return [spec.key, choices.find((choice) => choice === value) ?? spec.initial];
    }),
  );
}

/** A ruleset comes back as it was left, except for the options that it shares with the one that the GM leaves. */
export function withRuleset(draft: Draft, ruleset: string): Draft {
  // A station's styles are not a dungeon's, though the option has one name.
  const shared = rulesetNamed(draft.ruleset).options.filter((spec) => rulesetNamed(ruleset).options.includes(spec));
  const kept = Object.fromEntries(shared.map(({ key }) => [key, draft.options[key]]));
  const options = optionsFor(ruleset, { ...draft.shelved[ruleset], ...kept });
  return { ...draft, ruleset, options, shelved: { ...draft.shelved, [draft.ruleset]: draft.options } };
}

/** The last options with a new seed, or the defaults if they do not suit this release. */
export function freshDraft(): Draft {
  const blank = { name: "", seed: randomSeed(), own: { bindings: [], tokens: false } };
  try {
    const last = JSON.parse(game.settings.get(MODULE_ID, "lastOptions")) as Draft;
    const draft = { ...blank, ruleset: last.ruleset, options: optionsFor(last.ruleset, last.options) };
    // The counts are kept even for a ruleset that has no use for them.
    const { rooms, levels } = checkRequest({ ruleset: RULESETS[0]?.id, rooms: last.rooms, levels: last.levels });
    const source = last.source === "world" ? "world" : "module";
    const counts = { rooms: String(rooms), levels: String(levels) };
    return { ...draft, ...counts, shelved: { ...last.shelved }, source, explore: last.explore === true };
  } catch {
    const { id } = rulesetNamed(RULESETS[0]?.id);
    const counts = { rooms: String(DEFAULT_ROOMS), levels: "1" };
    return {
      ...blank,
      ...counts,
      ruleset: id,
      options: optionsFor(id, {}),
      shelved: {},
      source: "module",
      explore: false,
    };
  }
}

export function remember({ name: _name, seed: _seed, own: _own, ...kept }: Draft): void {
  // Full or blocked storage must not stop the GM rolling.
  game.settings.set(MODULE_ID, "lastOptions", JSON.stringify(kept)).catch(console.error);
}
