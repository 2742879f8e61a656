import type { Options, OptionValue } from "../plan/model";
import { checkSources } from "../stocking/sources/check";
import type { Source } from "../tables/source";
import { readEdited } from "../tables/edited";
import type { Table } from "../tables/model";
import { InputError, quote } from "../text/input-error";
import { RULESETS } from "./registry";
import type { OptionSpec, Ruleset } from "./ruleset";

export const MAX_ROOMS = 200;
export const MAX_LEVELS = 20;
export const MAX_OPTION_LENGTH = 40;
export const DEFAULT_ROOMS = 20;

/** What `generate` is asked for. Only `ruleset` is required. */
export interface Request {
  ruleset: string;
  /** Any text. A random one is chosen, and kept in the dungeon, when it is left out. */
  seed?: string;
  /** Any text. A blank name is filled in. */
  name?: string;
  rooms?: number;
  levels?: number;
  /** Hides all but the entrance, for `explore` to show a door at a time. */
  explore?: boolean;
  options?: Options;
  /** RollTable data: copies of our compendium tables, edited or not, to roll on instead. */
  tables?: readonly object[];
  /** The GM's own creatures, treasure, traps, oddities and dressing, for every level or for one. */
  sources?: readonly Source[];
  /** Has creatures that are Actors placed as hidden tokens when the dungeon is created in a world. */
  tokens?: boolean;
}

export interface CheckedRequest {
  ruleset: Ruleset;
  seed: string;
  name: string;
  rooms: number;
  levels: number;
  options: Options;
  edited: Table[];
  sources: Source[];
  tokens: boolean;
  explore: boolean;
}

const FIELDS: readonly string[] = [
  "ruleset",
  "seed",
  "name",
  "rooms",
  "levels",
  "explore",
  "options",
  "tables",
  "sources",
  "tokens",
] satisfies (keyof Request)[];
const SYLLABLES = ["bcdfghklmnprstvz", "aeiou"];

/** A fresh seed that is easy to read out, such as "kadomi-suvera". */
export function randomSeed(): string {
  const letters = [...crypto.getRandomValues(new Uint8Array(12))].map((byte, i) => {
    const choices = SYLLABLES[i % 2] ?? "";
    return choices.charAt(byte % choices.length);
  });
  return `${letters.slice(0, 6).join("")}-${letters.slice(6).join("")}`;
}

export function rulesetNamed(id: unknown): Ruleset {
  const ruleset = RULESETS.find((known) => known.id === id);
  if (ruleset) return ruleset;
  throw new InputError("ruleset", { value: quote(id), known: RULESETS.map((known) => known.id).join(", ") });
}

export function checkRecord(field: string, value: unknown): Record<string, unknown> {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  throw new InputError("object", { field, value: quote(value) });
}

function checkText(field: string, value: unknown): string {
  if (typeof value === "string") return value;
  if (Number.isFinite(value)) return String(value);
  throw new InputError("text", { field, value: quote(value) });
}

function checkFlag(field: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw new InputError("flag", { field, value: quote(value) });
}

/** The command line and forms give text, so "12" is as good as 12. */
function checkCount(field: string, value: unknown, max: number): number {
  const count = typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof count === "number" && Number.isInteger(count) && count >= 1 && count <= max) return count;
  throw new InputError("count", { field, max, value: quote(value) });
}

export function checkOption(spec: OptionSpec, value: unknown): OptionValue {
  if (spec.type === "text") {
    if (typeof value === "string" && value.length <= MAX_OPTION_LENGTH) return value.trim();
    throw new InputError("optionText", { key: spec.key, max: MAX_OPTION_LENGTH, value: quote(value) });
  }
  const choices = spec.type === "boolean" ? [true, false] : spec.choices;
  const choice = choices.find(
    (known) => known === value || String(known) === (typeof value === "number" ? String(value) : value),
  );
  if (choice !== undefined) return choice;
  throw new InputError("optionValue", { key: spec.key, known: choices.join(", "), value: quote(value) });
}

function checkOptions({ id, options: specs }: Ruleset, given: Record<string, unknown>): Options {
  const keys = specs.map(({ key }) => key);
  const stray = Object.keys(given).find((key) => !keys.includes(key));
  if (stray !== undefined) throw new InputError("option", { ruleset: id, key: quote(stray), known: keys.join(", ") });
  return Object.fromEntries(specs.map((spec) => [spec.key, checkOption(spec, given[spec.key] ?? spec.initial)]));
}

/** Refuses what a ruleset has no use for, rather than quietly giving something else. */
function checkSuits(ruleset: Ruleset, { rooms, levels, explore, sources }: Record<string, unknown>): void {
  if (ruleset.counted !== false) return;
  const values = { ruleset: ruleset.id };
  if (rooms !== undefined && rooms !== null) throw new InputError("uncounted", values);
  if (Array.isArray(sources) && sources.length) throw new InputError("sources.ruleset", values);
  if (ruleset.flat && checkCount("levels", levels ?? 1, MAX_LEVELS) > 1) throw new InputError("oneLevel", values);
  if (ruleset.flat && explore === true) throw new InputError("doorless", values);
}

/** Fills in defaults, and throws an `InputError` at the first field that is wrong. */
export function checkRequest(request: unknown): CheckedRequest {
  const given = checkRecord("request", request);
  const stray = Object.keys(given).find((field) => !FIELDS.includes(field) && given[field] !== undefined);
  if (stray !== undefined) throw new InputError("field", { field: quote(stray), known: FIELDS.join(", ") });
  const ruleset = rulesetNamed(given.ruleset);
  checkSuits(ruleset, given);
  const options = checkOptions(ruleset, checkRecord("options", given.options ?? {}));
  return {
    ruleset,
    seed: checkText("seed", given.seed ?? randomSeed()),
    name: checkText("name", given.name ?? "").trim(),
    rooms: checkCount("rooms", given.rooms ?? ruleset.usualRooms?.(options) ?? DEFAULT_ROOMS, MAX_ROOMS),
    levels: checkCount("levels", given.levels ?? 1, MAX_LEVELS),
    options,
    explore: checkFlag("explore", given.explore ?? false),
    edited: readEdited(given.tables ?? []),
    sources: checkSources(given.sources ?? []),
    tokens: checkFlag("tokens", given.tokens ?? false),
  };
}
