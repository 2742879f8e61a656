import { InputError, quote } from "../text/input-error";
import { BoundedMap, memoize } from "../util/memoize";
import type { Stream } from "./stream";

const MAX_DICE = 1000;
const MAX_LENGTH = 200;
const MAX_NUMBER = 1_000_000;

export type Term = number | { count: number; faces: number } | { operator: "+" | "-" | "*"; left: Term; right: Term };

function diceIn(term: Term): number {
  if (typeof term === "number") return 0;
  return "faces" in term ? term.count : diceIn(term.left) + diceIn(term.right);
}

function read(formula: string): Term {
  const refuse = (): never => {
    throw new InputError("formula", { formula: quote(formula) });
  };
  const refuseOver = (limit: string, max: number): never => {
    throw new InputError(limit, { formula: quote(formula), max });
  };
  if (formula.length > MAX_LENGTH) refuseOver("longFormula", MAX_LENGTH);
  const tokens: string[] = formula.toLowerCase().match(/\d*d\d+|\d+|\S/g) ?? [];

  const factor = (): Term => {
    const token = tokens.shift() ?? "";
    if (token === "(") {
      const inner = sum();
      return tokens.shift() === ")" ? inner : refuse();
    }
    const [, count, digits] = /^(?:(\d*)d)?(\d+)$/.exec(token) ?? refuse();
    const value = Number(digits);
    if (value > MAX_NUMBER) refuseOver("largeNumber", MAX_NUMBER);
    if (count === undefined) return value;
    return value > 0 && Number(count || 1) > 0 ? { count: Number(count || 1), faces: value } : refuse();
  };
  const product = (): Term => {
    let left = factor();
    while (tokens[0] === "*") {
      tokens.shift();
      left = { operator: "*", left, right: factor() };
    }
    return left;
  };
  const sum = (): Term => {
    let left = product();
    for (let operator = tokens[0]; operator === "+" || operator === "-"; operator = tokens[0]) {
      tokens.shift();
      left = { operator, left, right: product() };
    }
    return left;
  };

  const term = sum();
  if (tokens.length) refuse();
  if (diceIn(term) > MAX_DICE) refuseOver("tooManyDice", MAX_DICE);
  return term;
}

/** Reads dice, whole numbers, +, -, * and brackets: the part of Foundry's notation that tables use. */
export const parseFormula = memoize(read, new BoundedMap());

export function rollTerm(term: Term, stream: Stream): number {
  if (typeof term === "number") return term;
  if ("faces" in term) {
    let total = 0;
    for (let i = 0; i < term.count; i++) total += stream.int(1, term.faces);
    return total;
  }
  const left = rollTerm(term.left, stream);
  const right = rollTerm(term.right, stream);
  return term.operator === "*" ? left * right : term.operator === "+" ? left + right : left - right;
}

export function rollFormula(formula: string, stream: Stream): number {
  return rollTerm(parseFormula(formula), stream);
}
