import type { Options } from "../../plan/model";
import { RULESETS } from "../../rulesets/registry";
import { checkRequest, DEFAULT_ROOMS, randomSeed, rulesetNamed, type Request } from "../../rulesets/request";
import { MODULE_ID } from "../module";
import { tablesFor } from "./source";

/** What the window's fields hold. The room count is text, because it may be wrong. */
export interface Draft {
  ruleset: string;
  name: string;
  seed: string;
  rooms: string;
  options: Options;
  /** Whose tables to roll on: ours, or the copies in the world. */
  source: "module" | "world";
}

/** A blank count is an error, where a missing one would be the default. */
export function requestOf(draft: Draft): Request {
  const { ruleset, name, seed, rooms, options } = draft;
  return { ruleset, name, seed, rooms: rooms as unknown as number, options, tables: tablesFor(draft) };
}

/** The options of `ruleset`: those of `given` that it knows, and defaults for the rest. */
export function optionsFor(ruleset: string, given: Partial<Options>): Options {
  return Object.fromEntries(
    rulesetNamed(ruleset).options.map((spec) => {
      const choices = spec.type === "boolean" ? [true, false] : spec.choices;
      return [spec.key, choices.find((choice) => choice === given[spec.key]) ?? spec.initial];
    }),
  );
}

/** The last options with a new seed, or the defaults if they do not suit this release. */
export function freshDraft(): Draft {
  const blank = { name: "", seed: randomSeed() };
  try {
    const last = JSON.parse(game.settings.get(MODULE_ID, "lastOptions")) as Draft;
    const draft = { ...blank, ruleset: last.ruleset, options: optionsFor(last.ruleset, last.options) };
    const { rooms } = checkRequest({ ...draft, rooms: last.rooms });
    return { ...draft, rooms: String(rooms), source: last.source === "world" ? "world" : "module" };
  } catch {
    const { id } = rulesetNamed(RULESETS[0]?.id);
    return { ...blank, ruleset: id, rooms: String(DEFAULT_ROOMS), options: optionsFor(id, {}), source: "module" };
  }
}

export function remember({ ruleset, rooms, options, source }: Draft): void {
  // Full or blocked storage must not stop the GM rolling.
  game.settings.set(MODULE_ID, "lastOptions", JSON.stringify({ ruleset, rooms, options, source })).catch(console.error);
}
