import * as v from "valibot";
import type { Dungeon } from "../plan/model";
import { seenAfter, wholeOf } from "../plan/seen";
import { InputError } from "../text/input-error";
import { mapInSteps, type Steps } from "../util/steps";
import { checkDungeon, damaged } from "./check";
import { checkNotNewer, migrate, PLAN_FORMAT } from "./migrate";

/** A plan as it lies in a journal's `flags.tabledelve`. Strings, because Foundry merges objects and expands dots. */
export interface PlanFlags {
  /** Everything but the levels, which it only counts. */
  plan: string;
  /** By level number, so that an update can send one level alone. */
  levels: Record<string, string>;
}

const FLAGS = v.object({ plan: v.string(), levels: v.optional(v.unknown()) });
const HEAD = v.looseObject({ levels: v.pipe(v.number(), v.safeInteger()) });
const OPENED = v.array(v.string());
const LEVELS = v.record(v.string(), v.string());

/** Of a dungeon that is being explored, only the whole levels are saved: what is seen follows from the exits opened. */
export function* flagsInSteps(dungeon: Dungeon): Steps<PlanFlags> {
  const whole = wholeOf(dungeon);
  return {
    plan: JSON.stringify({ ...whole, levels: whole.levels.length, opened: dungeon.exploration?.opened }),
    levels: Object.fromEntries(yield* mapInSteps(whole.levels, (level) => [level.number, JSON.stringify(level)])),
  };
}

function parse(json: string | undefined, path: string): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    throw damaged(path);
  }
}

/** The dungeon saved in a journal's `flags.tabledelve`. Throws an `InputError` if it is missing, damaged or newer. */
export function fromFlags(flags: unknown): Dungeon {
  if (!v.is(FLAGS, flags)) throw new InputError("plan.missing");
  const head = parse(flags.plan, "plan");
  // A newer release may store its levels in another way, and must be reported as newer, not as damaged.
  checkNotNewer(head, PLAN_FORMAT);
  if (!v.is(HEAD, head) || !v.is(LEVELS, flags.levels)) return checkDungeon(head);
  const levels: unknown[] = [];
  for (let i = 0; i < head.levels; i++) levels.push(parse(flags.levels[i + 1], `levels.${i}`));
  const { opened, ...plan } = migrate({ ...head, levels }, PLAN_FORMAT) as Record<string, unknown>;
  const whole = checkDungeon(plan);
  if (opened === undefined) return whole;
  if (!v.is(OPENED, opened)) throw damaged("opened");
  return seenAfter(whole, opened);
}
