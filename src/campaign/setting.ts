import * as v from "valibot";
import { totalsOf } from "../dice/totals";
import { LIST_SIZES, MAX_RANK, REGION_SYMBOLS, type Setting } from "../rulesets/solo/model";
import { InputError } from "../text/input-error";
import {
  checked,
  fault,
  faultsOf,
  fields,
  FLAG,
  listOf,
  maybe,
  NAME,
  oneOf,
  TEXT,
  whole,
  type FieldFault,
} from "./validation";

export const MAX_MR = 100_000;
export const MAX_MET = 100;
export const MAX_IDEAS = 100;
export const MAX_KINDS = 20;

export type SettingFault = FieldFault;

function isNumberMet(formula: string): boolean {
  try {
    return totalsOf(formula).every(([low, high]) => low >= 1 && high <= MAX_MET);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export const CREATURE = fields({ name: NAME, mr: whole(1, MAX_MR) });
export const IDEA = fields({ text: TEXT, daily: maybe(whole(0, 6)) });
export const REGION = fields({ name: NAME, rank: whole(1, MAX_RANK), symbol: oneOf(REGION_SYMBOLS) });
export const SPECIAL = fields({
  name: NAME,
  mr: whole(0, MAX_MR),
  once: maybe(FLAG),
  number: maybe(
    v.pipe(
      v.union([v.string(), v.number()], fault("text")),
      v.transform(String),
      v.trim(),
      v.check(isNumberMet, fault("dice", { max: MAX_MET })),
    ),
  ),
});
const ENCOUNTER = fields({
  ...CREATURE.entries,
  group: maybe(oneOf(["+", "-"])),
  kinds: maybe(listOf(CREATURE, 0, MAX_KINDS)),
});

export const SETTING = fields({
  name: NAME,
  description: maybe(TEXT),
  encounters: listOf(ENCOUNTER, LIST_SIZES.encounters, LIST_SIZES.encounters),
  specials: listOf(SPECIAL, LIST_SIZES.specials, LIST_SIZES.specials),
  regions: listOf(REGION, LIST_SIZES.regions, LIST_SIZES.regions),
  other: v.optional(listOf(IDEA, 0, MAX_IDEAS), []),
}) satisfies v.GenericSchema<unknown, Setting>;

/** Every fault. Numbers may be typed text, and blank optional fields count as left out. */
export const settingFaults = (value: unknown): SettingFault[] => faultsOf(v.safeParse(SETTING, value).issues);

/** The tidied setting, or an `InputError` with the first fault. */
export const checkSetting = (value: unknown): Setting => checked(SETTING, value);
