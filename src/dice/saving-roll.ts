import { InputError, quote } from "../text/input-error";
import { Stream } from "./stream";

const [BASE_TARGET, TARGET_PER_LEVEL] = [15, 5];
const MAX_NUMBER = 1_000_000;

export interface SavingRoll {
  /** Every die, in the order thrown: two, and two more after each double. */
  dice: number[];
  /** The dice plus the attribute. */
  total: number;
  target: number;
  success: boolean;
}

export const targetAt = (level: number): number => BASE_TARGET + TARGET_PER_LEVEL * level;

/** 2d6 and an attribute against a target. Doubles add and roll on, and a first throw of 1 and 2 always fails. */
export function rollSave(stream: Stream, attribute: number, target: number): SavingRoll {
  const dice: number[] = [];
  do dice.push(stream.int(1, 6), stream.int(1, 6));
  while (dice.at(-1) === dice.at(-2));
  const thrown = dice.reduce((sum, die) => sum + die);
  return { dice, total: thrown + attribute, target, success: thrown > 3 && thrown + attribute >= target };
}

/** `value`, once it is known to be a whole number in range. */
function checkWhole(field: string, value: unknown, min: number, max = MAX_NUMBER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError("solo.whole", { field, min, max, value: quote(value) });
}

/** A Tunnels & Trolls saving roll. The same seed gives the same dice; with none, they are random. */
export function savingRoll(request: { attribute: number; level: number; seed?: string | number }): SavingRoll {
  if (typeof request !== "object" || !request) {
    throw new InputError("object", { field: "savingRoll", value: quote(request) });
  }
  const { attribute, level, seed = crypto.getRandomValues(new Uint32Array(2)).join(), ...rest } = request;
  const [stray] = Object.keys(rest);
  if (stray) throw new InputError("field", { field: quote(stray), known: "attribute, level, seed" });
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw new InputError("text", { field: "seed", value: quote(seed) });
  }
  const target = targetAt(checkWhole("level", level, 1));
  return rollSave(new Stream(seed, "saving roll"), checkWhole("attribute", attribute, 0), target);
}
