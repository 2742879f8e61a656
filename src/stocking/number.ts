// How many creatures a row or "Number met" asks for.
import { rollFormula } from "../dice/formula";
import type { Stream } from "../dice/stream";
import type { Entry } from "../plan/stock";
import { InputError } from "../text/input-error";

const MAX_MET = 999;
const RANGE = String.raw`(\d+)\s*(?:[-‐-―−]|to)\s*(\d+)`;
const DICE = String.raw`\d*d\d+(?:\s*[-+*x×]\s*(?:\d*d)?\d+)*`;
const AMOUNT = String.raw`(?<amount>${DICE}|${RANGE}|-?\d{1,3})`;
const pattern = (source: string): RegExp => new RegExp(source, "i");

const ONLY_RANGE = pattern(String.raw`^\s*${RANGE}\s*$`);
const ONLY_AMOUNT = pattern(String.raw`^\(?${AMOUNT}\)?\.?$`);
/** Where a number may stand in a name: "2d6 bandits", "Bandits (2d6)", "Bandit x 3" and "Bandits 2d6". */
const PLACES = [
  String.raw`^${AMOUNT}(?:\s?[x×])? (?=\S)`,
  String.raw` \((?:[x×] ?)?${AMOUNT}\)`,
  String.raw` [x×] ?${AMOUNT}\.?$`,
  String.raw`,? (?<amount>${DICE})\.?$`,
].map(pattern);
/** A bare number at the end counts only if dice gave it, since "Guard 2" is a name. */
const ROLLED_LAST = /,? (?<amount>-?\d+)\.?$/;

/** "2-8" is a range, and not a sum. */
export function formulaFor(amount: string): string {
  const ends = ONLY_RANGE.exec(amount)?.slice(1).map(Number);
  if (!ends) return amount.replace(/(?<=\d\s*)[x×](?=\s*\d)/gi, "*").replace(/^(?=-\d+$)/, "0");
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  return `1d${high - low + 1}${low ? `+${low - 1}` : "-1"}`;
}

export const rollNumber = (amount: string, stream: Stream): number =>
  Math.min(MAX_MET, Math.max(1, rollFormula(formulaFor(amount), stream)));

function numberIn(entry: Entry, endsInDice: boolean): { amount?: string; rest: Entry } {
  const { name, text = "" } = entry;
  for (const place of endsInDice ? [...PLACES, ROLLED_LAST] : PLACES) {
    const amount = place.exec(name)?.groups?.amount;
    if (amount) return { amount, rest: { ...entry, name: name.replace(place, "") } };
  }
  const amount = ONLY_AMOUNT.exec(text)?.groups?.amount;
  return amount ? { amount, rest: { ...entry, text: undefined } } : { rest: entry };
}

/**
 * Takes the number out of an entry: "4 grave robbers", or "A barrow wight". `written` is its row before the [[dice]] were
 * rolled. Dice that we cannot roll stay in the name.
 */
export function counted(entry: Entry, written: string, stream: Stream): Entry & { count?: number } {
  const { amount, rest } = numberIn(entry, /^[^:]*\]\]\.?(?::|$)/.test(written));
  if (!amount) return /^(an?|one) /i.test(entry.name) ? { ...entry, count: 1 } : entry;
  try {
    return { ...rest, count: rollNumber(amount, stream) };
  } catch (error) {
    if (error instanceof InputError) return entry;
    throw error;
  }
}
