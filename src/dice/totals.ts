import { parseFormula, type Term } from "./formula";

type TotalRange = [low: number, high: number];

// Past this, a formula is taken to reach everything between its least and its most.
const MAX_RUNS = 10_000;

function merged(runs: TotalRange[]): TotalRange[] {
  const result: TotalRange[] = [];
  for (const [low, high] of runs.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else result.push([low, high]);
  }
  return result;
}

const sizeOf = (runs: TotalRange[]): number => runs.reduce((size, [low, high]) => size + high - low + 1, 0);
const hullOf = (runs: TotalRange[]): TotalRange[] => [[runs[0]?.[0] ?? 0, runs.at(-1)?.[1] ?? 0]];
const singlesOf = (runs: TotalRange[]): TotalRange[] =>
  runs.flatMap(([low, high]) => Array.from({ length: high - low + 1 }, (_, i): TotalRange => [low + i, low + i]));

function combine(operator: string, [a, b]: TotalRange, [c, d]: TotalRange): TotalRange {
  if (operator === "+") return [a + c, b + d];
  if (operator === "-") return [a - d, b - c];
  const products = [a * c, a * d, b * c, b * d];
  return [Math.min(...products), Math.max(...products)];
}

function runsOf(term: Term): TotalRange[] {
  if (typeof term === "number") return [[term, term]];
  if ("faces" in term) return [[term.count, term.count * term.faces]];
  let [left, right] = [runsOf(term.left), runsOf(term.right)];
  if (term.operator === "*" && sizeOf(left) * sizeOf(right) <= MAX_RUNS) {
    [left, right] = [singlesOf(left), singlesOf(right)];
  } else if (left.length * right.length > MAX_RUNS) [left, right] = [hullOf(left), hullOf(right)];
  return merged(left.flatMap((a) => right.map((b) => combine(term.operator, a, b))));
}

/** The totals that a formula can give, as ascending runs: 1d8*10+1d8 has eight. */
export function totalsOf(formula: string): TotalRange[] {
  return runsOf(parseFormula(formula));
}
